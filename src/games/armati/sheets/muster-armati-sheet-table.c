#include "games/armati/sheets/muster-armati-sheet-table.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* A row's name, with its variant or its region. */
static const char *
format_name (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  g_autofree char *name = muster_roster_dup_name (roster, slot->index);
  g_autoptr (GString) text = g_string_new (name);

  muster_text_join (text, " · ", slot->text);
  if (muster_slot_is_unit (slot) && roster->lines[slot->index].profile.stats[MUSTER_ARMATI_VETERAN])
    muster_text_join (text, " · ", _ ("veteran"));

  return muster_sheet_keep (sheet, text->str);
}

static const char *
format_veteran (MusterSheet *sheet, const MusterRoster *roster)
{
  const MusterSlot *slot = muster_armati_get_veteran (roster);
  const char *label;
  const char *name;

  if (slot == NULL)
    return _ ("Veteran: not yet named");

  name = format_name (sheet, roster, slot);
  if (roster->lines[slot->index].count == 0)
    return muster_sheet_printf (sheet, _ ("Veteran: %s, of which the army has none"), name);

  label = muster_sheet_format_label (sheet, roster, slot->index, 0);
  /* Translators: a unit's label, such as HC1, and its name. */
  return muster_sheet_printf (sheet,
                              slot->kind == MUSTER_SLOT_CORE ? _ ("Veteran: %s, core %s")
                                                             : _ ("Veteran: %s, bonus %s"),
                              label, name);
}

static void
fill_profile (MusterSheet *sheet, const MusterRoster *roster, guint slot, MusterPhrase *cells)
{
  const MusterProfile *profile = &roster->lines[slot].profile;

  if (profile->stats[MUSTER_ARMATI_KEY])
    cells[KEY] = (MusterPhrase){ .glyph = "key", .alt = _ ("Key") };
  cells[FV] = muster_phrase_strong (muster_sheet_take (sheet, muster_armati_format_fv (profile)));
  cells[PROT].text = muster_sheet_take (sheet, muster_armati_format_prot (profile));
  cells[BP].text = muster_sheet_printf (sheet, "%d", muster_armati_get_unit_bp (roster, slot));
  if (muster_armati_sheet_assumes_bp (roster, slot))
    cells[BP] = muster_phrase_assumed (cells[BP].text);
  cells[WEAPON].text = muster_sheet_keep (sheet, profile->weapon);
  cells[LABELS].text = muster_sheet_format_labels (sheet, roster, slot);
}

MusterTableRow
muster_armati_sheet_make_row (MusterSheet *sheet,
                              const MusterRoster *roster,
                              const MusterSlot *slot)
{
  const MusterLine *line = &roster->lines[slot->index];
  const MusterType *type = line->profile.type;
  MusterTableRow row = { .runs_on = !muster_slot_is_unit (slot) };
  MusterPhrase *cells = row.cells;

  cells[COUNT] = muster_phrase_strong (muster_sheet_printf (sheet, "%d", line->count));
  cells[PICTURE].glyph =
      muster_sheet_keep (sheet, type != NULL ? type->glyph : muster_slot_get_glyph (slot));
  if (type != NULL)
    cells[TYPE] = muster_phrase_strong (muster_sheet_keep (sheet, type->id));
  cells[NAME].text = slot->kind == MUSTER_SLOT_UNIT_PICK ? format_veteran (sheet, roster)
                                                         : format_name (sheet, roster, slot);
  if (muster_slot_is_unit (slot))
    fill_profile (sheet, roster, slot->index, cells);

  if (slot->kind != MUSTER_SLOT_CORE || line->price != 0)
    {
      cells[COST].text = muster_sheet_printf (sheet, "%d", line->price);
      cells[POINTS] =
          muster_phrase_strong (muster_sheet_printf (sheet, "%d", line->count * line->price));
    }

  return row;
}

GArray *
muster_armati_sheet_make_columns (MusterSheet *sheet)
{
  const MusterTableColumn columns[N_COLUMNS] = {
    /* Translators: a number of units. */
    [COUNT] = { NULL, MUSTER_COLUMN_NUMBER, .name = _ ("Count") },
    [PICTURE] = { NULL, MUSTER_COLUMN_PICTURE },
    [TYPE] = { NULL, MUSTER_COLUMN_WORD, .name = _ ("Type") },
    [NAME] = { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    [KEY] = { _ ("Key"), MUSTER_COLUMN_CENTRED },
    [FV] = { "FV", MUSTER_COLUMN_CENTRED },
    [PROT] = { "PROT", MUSTER_COLUMN_CENTRED },
    [BP] = { "BP", MUSTER_COLUMN_NUMBER },
    [WEAPON] = { _ ("Weapon"), MUSTER_COLUMN_PROSE },
    [LABELS] = { _ ("Units"), MUSTER_COLUMN_WORD, .is_paper_only = TRUE },
    [COST] = { _ ("Cost"), MUSTER_COLUMN_NUMBER },
    [POINTS] = { _ ("Points"), MUSTER_COLUMN_NUMBER },
  };

  return g_array_append_vals (muster_sheet_new_array (sheet, sizeof *columns), columns, N_COLUMNS);
}

static void
add_table (MusterSheet *sheet, const MusterRoster *roster, gboolean has_points)
{
  MusterSection core = { _ ("Core"), has_points ? C_ ("of cost", "free") : NULL,
                         muster_sheet_new_array (sheet, sizeof (MusterTableRow)) };
  MusterSection bonus = { _ ("Bonus"), NULL,
                          muster_sheet_new_array (sheet, sizeof (MusterTableRow)) };
  MusterTable table = { muster_armati_sheet_make_columns (sheet) };

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      MusterTableRow row;

      if (roster->lines[i].count == 0 || g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
        continue;

      row = muster_armati_sheet_make_row (sheet, roster, slot);
      if (!has_points)
        row.cells[COST] = row.cells[POINTS] = (MusterPhrase){ NULL };
      else if (slot->kind == MUSTER_SLOT_CORE && roster->lines[i].price != 0)
        core.remark = _ ("free, but for changes");
      g_array_append_val (slot->kind == MUSTER_SLOT_CORE ? core.items : bonus.items, row);
    }

  if (!has_points)
    g_array_set_size (table.columns, COST);
  table.sections = muster_sheet_keep_filled (sheet, (MusterSection[]){ core, bonus }, 2);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
}

void
muster_armati_sheet_add_purchases (MusterSheet *sheet, const MusterRoster *roster)
{
  add_table (sheet, roster, TRUE);
}

void
muster_armati_sheet_add_troops (MusterSheet *sheet, const MusterRoster *roster)
{
  add_table (sheet, roster, FALSE);
}
