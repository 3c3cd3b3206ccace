#include "games/impetus/sheets/muster-impetus-sheet-table.h"

#include <glib/gi18n.h>

MusterTableRow
muster_impetus_sheet_make_row (MusterSheet *sheet, const MusterRoster *roster, guint slot)
{
  const MusterLine *line = &roster->lines[slot];
  const int *stats = line->profile.stats;

  return (MusterTableRow){ {
      [COUNT] = muster_phrase_strong (muster_sheet_printf (sheet, "%d", line->count)),
      [PICTURE] = { .glyph = muster_sheet_keep (sheet, line->profile.type->glyph) },
      [TYPE] = muster_phrase_strong (muster_sheet_keep (sheet, line->profile.type->id)),
      [NAME] = { muster_sheet_take (sheet, muster_roster_dup_name (roster, slot)) },
      [MOVE] = { muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_MOVE]) },
      [VBU] = muster_phrase_strong (muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_VBU])),
      [BONUS] = { muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_BONUS]) },
      [VD] = { muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_VD]) },
      [WEAPON] = { muster_sheet_keep (sheet, line->profile.weapon) },
  } };
}

void
muster_impetus_sheet_add_table (MusterSheet *sheet,
                                MusterTableColumn last,
                                const MusterSection *sections,
                                guint n_sections)
{
  const MusterTableColumn columns[N_COLUMNS] = {
    [COUNT] = { NULL, MUSTER_COLUMN_NUMBER, .name = _ ("Count") },
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [TYPE] = { NULL, MUSTER_COLUMN_WORD, .name = _ ("Type") },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    [MOVE] = { "M", MUSTER_COLUMN_NUMBER },
    [VBU] = { "VBU", MUSTER_COLUMN_CENTRED },
    [BONUS] = { "I", MUSTER_COLUMN_CENTRED },
    [VD] = { "VD", MUSTER_COLUMN_CENTRED },
    [WEAPON] = { _ ("Weapon"), MUSTER_COLUMN_PROSE },
    [LAST] = last,
  };

  muster_sheet_add_table (sheet, columns, N_COLUMNS, sections, n_sections);
}

static void
add_legend (MusterSheet *sheet, MusterNotes *notes)
{
  notes->legend = muster_sheet_new_array (sheet, sizeof (MusterPhrase));
  muster_phrases_add (
      notes->legend,
      (MusterPhrase){
          _ ("M is the move in U, VBU the fighting and staying power, I the impetus bonus and VD "
             "the demoralisation value. The general may join a unit marked (*).") });
}

MusterNotes
muster_impetus_sheet_collect_notes (MusterSheet *sheet,
                                    const MusterRoster *roster,
                                    MusterFormatRows format)
{
  MusterNotes notes = muster_sheet_collect_notes (sheet, roster->list);
  g_autofree const char **said = g_new0 (const char *, roster->list->slots->len);

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_sheet_has_units (roster, i))
      said[i] = muster_sheet_take (sheet, muster_impetus.describe_row (&roster->lines[i].profile));
  muster_sheet_describe_rows (sheet, roster, said, format, &notes);
  add_legend (sheet, &notes);

  return notes;
}
