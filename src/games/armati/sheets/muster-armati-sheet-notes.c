/* What a list says in words, and what the marks on a sheet mean. */

#include "games/armati/sheets/muster-armati-sheet-private.h"

#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati.h"
#include "games/common/sheets/muster-sheet-notes.h"

#include <glib/gi18n.h>

/* Explains those of the sheet's marks that this army has. */
static void
explain_marks (MusterSheet *sheet, const MusterRoster *roster, MusterNotes *notes)
{
  guint veteran_slot = muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index;
  gboolean has_veteran = roster->lines[veteran_slot].count > 0;
  gboolean dismounts = FALSE;
  gboolean assumes_bp = FALSE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_sheet_has_units (roster, i))
      {
        has_veteran |= roster->lines[i].profile.stats[MUSTER_ARMATI_VETERAN] != 0;
        dismounts |= roster->lines[i].profile.stats[MUSTER_ARMATI_DISMOUNT] != 0;
        assumes_bp |= muster_armati_sheet_assumes_bp (roster, i);
      }

  if (dismounts)
    muster_phrases_add (notes->items,
                        (MusterPhrase){ _ ("(d) and (d!) may dismount at deployment.") });
  if (assumes_bp)
    muster_phrases_add (notes->items,
                        muster_phrase_assumed (_ ("Usual BP for the type; see the rulebook.")));

  notes->legend = muster_sheet_new_array (sheet, sizeof (MusterPhrase));
  muster_phrases_add (
      notes->legend,
      (MusterPhrase){ _ ("Key unit: its loss counts towards the army’s break point."),
                      .glyph = "key" });
  if (has_veteran)
    muster_phrases_add (notes->legend,
                        (MusterPhrase){ _ ("Veteran: +1 unit BP, and tires one round later."),
                                        .glyph = "veteran" });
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

/* Where the list says who must charge, its own sentence gains their labels and nothing is said
 * twice. */
static void
describe_rows (MusterSheet *sheet,
               const MusterRoster *roster,
               MusterFormatRows format,
               MusterNotes *notes)
{
  g_autofree const char **said = g_new0 (const char *, roster->list->slots->len);
  g_autoptr (GArray) chargers = g_array_new (FALSE, FALSE, sizeof (guint));
  MusterPhrase *charge_note = find_charge_note (notes);

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      MusterProfile profile = roster->lines[i].profile;

      if (!muster_sheet_has_units (roster, i))
        continue;
      if (charge_note != NULL && profile.stats[MUSTER_ARMATI_MUST_CHARGE])
        {
          g_array_append_val (chargers, i);
          profile.stats[MUSTER_ARMATI_MUST_CHARGE] = FALSE;
        }
      said[i] = muster_sheet_take (sheet, muster_armati_describe_row (&profile));
    }

  if (charge_note != NULL && chargers->len > 0)
    {
      charge_note->strong = format (sheet, roster, chargers);
      /* Translators: a list's note, and the units that it concerns. */
      charge_note->text =
          muster_sheet_printf (sheet, _ ("%s (%s)"), charge_note->text, charge_note->strong);
    }

  muster_sheet_describe_rows (sheet, roster, said, format, notes);
}

void
muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterNotes notes = muster_sheet_collect_notes (sheet, roster->list);

  describe_rows (sheet, roster, muster_sheet_format_runs, &notes);
  explain_marks (sheet, roster, &notes);
  muster_phrases_add (
      notes.legend,
      (MusterPhrase){ _ ("FV is front [flank] special. Fill a circle for each round of melee.") });

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

void
muster_armati_sheet_add_list_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterNotes notes = muster_sheet_collect_notes (sheet, roster->list);

  describe_rows (sheet, roster, muster_sheet_format_names, &notes);
  muster_sheet_add_doubts (sheet, roster->list, &notes);
  muster_sheet_explain_variants (roster->list, &notes);
  explain_marks (sheet, roster, &notes);
  muster_phrases_add (notes.legend, (MusterPhrase){ _ ("FV is front [flank] special.") });

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}
