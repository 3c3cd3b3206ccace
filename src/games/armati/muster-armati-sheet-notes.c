/* The sheet's sentences: findings, what the umpire should know, notes and the foot. */

#include "games/armati/muster-armati-sheet-private.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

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

static MusterPhrase
word_finding (MusterSheet *sheet, const MusterFinding *finding, const MusterRoster *roster)
{
  MusterPhrase phrase = { muster_sheet_take (sheet, muster_finding_dup_message (finding, roster)) };
  g_auto (MusterWording) wording = { 0 };

  if (finding->severity == MUSTER_SEVERITY_WARNING)
    return phrase;

  muster_finding_word (finding, roster, &wording);
  phrase.strong = muster_sheet_keep (sheet, wording.title);
  phrase.glyph = muster_standing_get_glyph (finding->severity == MUSTER_SEVERITY_ERROR
                                                ? MUSTER_STANDING_ILLEGAL
                                                : MUSTER_STANDING_BY_HAND);

  return phrase;
}

void
muster_armati_sheet_add_alert (MusterSheet *sheet, const MusterVerdict *verdict)
{
  MusterNotes alert;

  if (verdict->standing == MUSTER_STANDING_LEGAL)
    return;

  alert = new_notes (sheet, verdict->standing == MUSTER_STANDING_ILLEGAL
                                ? _ ("This army is illegal")
                                : _ ("This army must be checked by hand"));
  alert.title.glyph = muster_standing_get_glyph (verdict->standing);
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity > MUSTER_SEVERITY_WARNING)
        append (alert.items, word_finding (sheet, finding, &verdict->roster));
    }

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_ALERT, .notes = alert });
}

void
muster_armati_sheet_add_remarks (MusterSheet *sheet, const MusterVerdict *verdict)
{
  MusterNotes notes = new_notes (sheet, _ ("For the umpire"));

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_WARNING)
        append (notes.items, word_finding (sheet, finding, &verdict->roster));
    }

  if (notes.items->len > 0)
    muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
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
  append (
      notes->legend,
      (MusterPhrase){ _ ("FV is front [flank] special. Fill a circle for each round of melee.") });
}

/* Rows of which the same is said share a note: “HC1–2, HC7: Must charge.” */
static void
describe_rows (MusterSheet *sheet, const MusterRoster *roster, MusterNotes *notes)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      g_autofree char *text = muster_armati_sheet_has_units (roster, i)
                                  ? muster_armati_describe_row (&roster->lines[i].profile)
                                  : NULL;
      const char *units =
          text != NULL ? muster_armati_sheet_format_labels (sheet, roster, i) : NULL;
      guint same;

      if (text == NULL)
        continue;
      if (g_ptr_array_find_with_equal_func (texts, text, g_str_equal, &same))
        labels->pdata[same] = (gpointer) muster_sheet_printf (
            sheet, "%s, %s", (const char *) labels->pdata[same], units);
      else
        {
          g_ptr_array_add (texts, (gpointer) muster_sheet_keep (sheet, text));
          g_ptr_array_add (labels, (gpointer) units);
        }
    }

  for (guint i = 0; i < texts->len; i++)
    append (
        notes->items,
        /* Translators: the labels of some units, and a note on them. */
        (MusterPhrase){ muster_sheet_printf (sheet, _ ("%s: %s"), (const char *) labels->pdata[i],
                                             (const char *) texts->pdata[i]),
                        labels->pdata[i] });
}

void
muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  g_autoptr (GPtrArray) texts = muster_list_collect_notes (roster->list);
  const GPtrArray *gaps = roster->list->gaps;
  MusterNotes notes =
      new_notes (sheet, texts->len + gaps->len > 0 ? _ ("List notes") : _ ("Notes"));

  for (guint i = 0; i < texts->len; i++)
    append (notes.items, (MusterPhrase){ muster_sheet_keep (sheet, texts->pdata[i]) });
  for (guint i = 0; i < gaps->len; i++)
    append (notes.items, (MusterPhrase){ muster_sheet_printf (sheet, _ ("Gap in this copy: %s"),
                                                              (const char *) gaps->pdata[i]) });
  describe_rows (sheet, roster, &notes);
  explain_marks (sheet, roster, &notes);

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

static MusterPhrase
word_assumptions (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const char *lead = _ ("Assumed, not yet confirmed:");
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint i = 0; i < verdict->assumed->len; i++)
    {
      const MusterRule *rule = verdict->assumed->pdata[i];
      g_autofree char *value =
          muster_rule_format (rule, muster_rule_values_get (verdict->rules, rule));

      g_string_append_printf (values, "%s%s = %s", i > 0 ? "; " : "", _ (rule->title), value);
    }

  return (MusterPhrase){ muster_sheet_printf (sheet, "%s %s.", lead, values->str), lead,
                         "assumed" };
}

static const char *
format_source (MusterSheet *sheet, const MusterList *list)
{
  g_autofree char *book = muster_list_format_source (list);
  const char *name = book != NULL ? book : _ ("an unnamed source");
  g_autoptr (GUri) uri = NULL;

  if (!muster_text_is_empty (list->source_url))
    uri = g_uri_parse (list->source_url, G_URI_FLAGS_ENCODED, NULL);
  if (uri == NULL || muster_text_is_empty (g_uri_get_host (uri)))
    return muster_sheet_printf (sheet, "%s", name);

  return muster_sheet_printf (sheet, "%s (%s)", name, g_uri_get_host (uri));
}

void
muster_armati_sheet_add_foot (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterList *list = verdict->army->list;

  if (verdict->assumed->len > 0)
    append (sheet->foot, word_assumptions (sheet, verdict));

  /* Translators: a status such as “Draft list”, where the list was published, and its version. */
  append (sheet->foot,
          (MusterPhrase){ muster_sheet_printf (
              sheet, _ ("%s from %s, version %s. Made with Muster, an unofficial aid."),
              _ (muster_list_statuses[list->status].name), format_source (sheet, list),
              list->version) });
}
