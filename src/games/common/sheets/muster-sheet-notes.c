#include "games/common/sheets/muster-sheet-notes.h"

#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-units.h"

#include <glib/gi18n.h>

const char *
muster_sheet_format_runs (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots)
{
  g_autoptr (GArray) left = g_array_copy ((GArray *) slots);
  g_autoptr (GString) text = g_string_new (NULL);

  while (left->len > 0)
    {
      guint slot = g_array_index (left, guint, 0);
      const MusterType *type = roster->lines[slot].profile.type;
      int first = muster_roster_get_first_number (roster, slot);
      int end = first;

      for (guint i = 0; i < left->len;)
        {
          guint other = g_array_index (left, guint, i);

          if (roster->lines[other].profile.type != type ||
              muster_roster_get_first_number (roster, other) != end)
            i++;
          else
            {
              end += roster->lines[other].count;
              g_array_remove_index (left, i);
            }
        }

      muster_text_join (text, ", ", muster_sheet_format_label (sheet, roster, slot, 0));
      if (end - first > 1)
        g_string_append_printf (text, "–%d", end - 1);
    }

  return muster_sheet_keep (sheet, text->str);
}

const char *
muster_sheet_format_names (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < slots->len; i++)
    {
      guint slot = g_array_index (slots, guint, i);
      g_autofree char *name = muster_slot_dup_label (muster_list_get_slot (roster->list, slot));

      if (g_hash_table_add (seen, g_strdup (name)))
        muster_text_join (text, ", ", name);
    }

  return muster_sheet_keep (sheet, text->str);
}

static void
add_slot (GPtrArray *texts, GPtrArray *groups, const char *text, guint slot)
{
  guint same = texts->len;

  if (text == NULL)
    return;
  if (!g_ptr_array_find_with_equal_func (texts, text, g_str_equal, &same))
    {
      g_ptr_array_add (texts, (gpointer) text);
      g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (guint)));
    }
  g_array_append_val ((GArray *) groups->pdata[same], slot);
}

void
muster_sheet_describe_rows (MusterSheet *sheet,
                            const MusterRoster *roster,
                            const char *const *said,
                            MusterFormatRows format,
                            MusterNotes *notes)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < roster->list->slots->len; i++)
    add_slot (texts, groups, said[i], i);

  for (guint i = 0; i < texts->len; i++)
    {
      const char *rows = format (sheet, roster, groups->pdata[i]);

      /* Translators: the labels of some units, and a note on them. */
      muster_phrases_add (notes->items,
                          (MusterPhrase){ muster_sheet_printf (sheet, _ ("%s: %s"), rows,
                                                               (const char *) texts->pdata[i]),
                                          rows });
    }
}

MusterNotes
muster_sheet_collect_notes (MusterSheet *sheet, const MusterList *list)
{
  g_autoptr (GPtrArray) texts = muster_list_collect_notes (list);
  const GPtrArray *gaps = list->gaps;
  MusterNotes notes =
      muster_sheet_new_notes (sheet, texts->len + gaps->len > 0 ? _ ("List notes") : _ ("Notes"));

  for (guint i = 0; i < texts->len; i++)
    muster_phrases_add (notes.items, (MusterPhrase){ muster_sheet_keep (sheet, texts->pdata[i]) });
  for (guint i = 0; i < gaps->len; i++)
    muster_phrases_add (notes.items,
                        (MusterPhrase){ muster_sheet_printf (sheet, _ ("Gap in this copy: %s"),
                                                             (const char *) gaps->pdata[i]) });

  return notes;
}

void
muster_sheet_add_doubts (MusterSheet *sheet, const MusterList *list, MusterNotes *notes)
{
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (restriction->unsure)
        muster_phrases_add (
            notes->items,
            (MusterPhrase){ muster_sheet_printf (sheet, _ ("Check by hand: %s"), restriction->text),
                            .glyph = "by-hand" });
    }

  if (list->amendment != NULL)
    muster_phrases_add (
        notes->items,
        (MusterPhrase){ muster_sheet_printf (sheet, _ ("This copy lacks an amendment: %s"),
                                             list->amendment->text),
                        .glyph = "by-hand" });
}

static gboolean
has_variants (const MusterList *list)
{
  for (guint i = 0; i < list->slots->len; i++)
    if (muster_slot_is_variant (muster_list_get_slot (list, i)))
      return TRUE;

  return FALSE;
}

void
muster_sheet_explain_variants (const MusterList *list, MusterNotes *notes)
{
  if (has_variants (list))
    muster_phrases_add (notes->items,
                        (MusterPhrase){ _ ("A unit marked “or” takes the place of one of its row, "
                                           "and counts towards that row’s number.") });
}
