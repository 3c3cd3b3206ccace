/* What a list says in words, and what the marks on a sheet mean. */

#include "games/armati/muster-armati-sheet-private.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* Says which rows a note is about. */
typedef const char *(*FormatRows) (MusterSheet *sheet,
                                   const MusterRoster *roster,
                                   const GArray *slots);

static MusterNotes
new_notes (MusterSheet *sheet, const char *title)
{
  return (MusterNotes){ { title }, muster_sheet_new_array (sheet, sizeof (MusterPhrase)) };
}

static void
append (GArray *phrases, MusterPhrase phrase)
{
  g_array_append_val (phrases, phrase);
}

/* Explains those of the sheet's marks that this army has. */
static void
explain_marks (MusterSheet *sheet, const MusterRoster *roster, MusterNotes *notes)
{
  guint veteran_slot = muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index;
  gboolean has_veteran = roster->lines[veteran_slot].count > 0;
  gboolean dismounts = FALSE;
  gboolean assumes_bp = FALSE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_armati_sheet_has_units (roster, i))
      {
        has_veteran |= roster->lines[i].profile.stats[MUSTER_ARMATI_VETERAN] != 0;
        dismounts |= roster->lines[i].profile.stats[MUSTER_ARMATI_DISMOUNT] != 0;
        assumes_bp |= muster_armati_sheet_assumes_bp (roster, i);
      }

  if (dismounts)
    append (notes->items, (MusterPhrase){ _ ("(d) and (d!) may dismount at deployment.") });
  if (assumes_bp)
    append (notes->items,
            muster_armati_sheet_mark_assumed (_ ("Usual BP for the type; see the rulebook.")));

  notes->legend = muster_sheet_new_array (sheet, sizeof (MusterPhrase));
  append (notes->legend,
          (MusterPhrase){ _ ("Key unit: its loss counts towards the army’s break point."),
                          .glyph = "key" });
  if (has_veteran)
    append (notes->legend, (MusterPhrase){ _ ("Veteran: +1 unit BP, and tires one round later."),
                                           .glyph = "veteran" });
}

/* Labels that follow on make one run: “HC1–10, KN2”. */
static const char *
format_runs (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots)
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

      muster_text_join (text, ", ", muster_armati_sheet_format_label (sheet, roster, slot, 0));
      if (end - first > 1)
        g_string_append_printf (text, "–%d", end - 1);
    }

  return muster_sheet_keep (sheet, text->str);
}

/* Each name once: “HC Skilpors, KN Barons”. */
static const char *
format_names (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots)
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

/* The list's own sentence on who must charge, or NULL. Lists are content, and never translated. */
static MusterPhrase *
find_charge_note (const MusterNotes *notes)
{
  for (guint i = 0; i < notes->items->len; i++)
    {
      MusterPhrase *note = &g_array_index (notes->items, MusterPhrase, i);

      if (note->text != NULL && strstr (note->text, "must charge") != NULL)
        return note;
    }

  return NULL;
}

/* Rows of which the same is said share a note: “HC1–2, HC7: Has impetus.” Where the list says who
 * must charge, its own sentence gains their labels and nothing is said twice. */
static void
describe_rows (MusterSheet *sheet,
               const MusterRoster *roster,
               FormatRows format,
               MusterNotes *notes)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) chargers = g_array_new (FALSE, FALSE, sizeof (guint));
  MusterPhrase *charge_note = find_charge_note (notes);

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      MusterProfile profile = roster->lines[i].profile;

      if (!muster_armati_sheet_has_units (roster, i))
        continue;
      if (charge_note != NULL && profile.stats[MUSTER_ARMATI_MUST_CHARGE])
        {
          g_array_append_val (chargers, i);
          profile.stats[MUSTER_ARMATI_MUST_CHARGE] = FALSE;
        }
      add_slot (texts, groups, muster_sheet_take (sheet, muster_armati_describe_row (&profile)), i);
    }

  if (charge_note != NULL && chargers->len > 0)
    {
      charge_note->strong = format (sheet, roster, chargers);
      /* Translators: a list's note, and the units that it concerns. */
      charge_note->text =
          muster_sheet_printf (sheet, _ ("%s (%s)"), charge_note->text, charge_note->strong);
    }

  for (guint i = 0; i < texts->len; i++)
    {
      const char *rows = format (sheet, roster, groups->pdata[i]);

      /* Translators: the labels of some units, and a note on them. */
      append (notes->items, (MusterPhrase){ muster_sheet_printf (sheet, _ ("%s: %s"), rows,
                                                                 (const char *) texts->pdata[i]),
                                            rows });
    }
}

static MusterNotes
collect_notes (MusterSheet *sheet, const MusterList *list)
{
  g_autoptr (GPtrArray) texts = muster_list_collect_notes (list);
  const GPtrArray *gaps = list->gaps;
  MusterNotes notes =
      new_notes (sheet, texts->len + gaps->len > 0 ? _ ("List notes") : _ ("Notes"));

  for (guint i = 0; i < texts->len; i++)
    append (notes.items, (MusterPhrase){ muster_sheet_keep (sheet, texts->pdata[i]) });
  for (guint i = 0; i < gaps->len; i++)
    append (notes.items, (MusterPhrase){ muster_sheet_printf (sheet, _ ("Gap in this copy: %s"),
                                                              (const char *) gaps->pdata[i]) });

  return notes;
}

void
muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterNotes notes = collect_notes (sheet, roster->list);

  describe_rows (sheet, roster, format_runs, &notes);
  explain_marks (sheet, roster, &notes);
  append (
      notes.legend,
      (MusterPhrase){ _ ("FV is front [flank] special. Fill a circle for each round of melee.") });

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

/* What an army's sheet leaves to its verdict. */
static void
add_doubts (MusterSheet *sheet, const MusterList *list, MusterNotes *notes)
{
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (restriction->unsure)
        append (notes->items, (MusterPhrase){ muster_sheet_printf (sheet, _ ("Check by hand: %s"),
                                                                   restriction->text),
                                              .glyph = "by-hand" });
    }

  if (list->amendment != NULL)
    append (notes->items,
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
muster_armati_sheet_add_list_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterNotes notes = collect_notes (sheet, roster->list);

  describe_rows (sheet, roster, format_names, &notes);
  add_doubts (sheet, roster->list, &notes);
  if (has_variants (roster->list))
    append (notes.items, (MusterPhrase){ _ ("A unit marked “or” takes the place of one of its row, "
                                            "and counts towards that row’s number.") });
  explain_marks (sheet, roster, &notes);
  append (notes.legend, (MusterPhrase){ _ ("FV is front [flank] special.") });

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}
