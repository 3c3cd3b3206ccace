#include "games/common/sheets/muster-sheet-units.h"

#include "core/muster-unit-label.h"

#include <glib/gi18n.h>

/* Beyond this many units, each row shows its first few only. */
#define MAX_TRACKS 100
#define MAX_TRACKS_OF_CUT_ROW 20

gboolean
muster_sheet_has_units (const MusterRoster *roster, guint slot)
{
  return muster_slot_is_unit (muster_list_get_slot (roster->list, slot)) &&
         roster->lines[slot].count > 0;
}

gboolean
muster_sheet_is_option (const MusterSlot *slot)
{
  return (slot->kind == MUSTER_SLOT_SWITCH || slot->kind == MUSTER_SLOT_CHOICE) &&
         slot->extra == NULL && !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

const char *
muster_sheet_format_label (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  return muster_sheet_take (
      sheet, muster_unit_label_new (roster->lines[slot].profile.type->id,
                                    muster_roster_get_first_number (roster, slot) + unit));
}

const char *
muster_sheet_format_labels (MusterSheet *sheet, const MusterRoster *roster, guint slot)
{
  const char *first = muster_sheet_format_label (sheet, roster, slot, 0);
  int count = roster->lines[slot].count;

  if (count == 1)
    return first;
  return muster_sheet_printf (sheet, "%s–%d", first,
                              muster_roster_get_first_number (roster, slot) + count - 1);
}

int
muster_sheet_limit_units_per_row (const MusterRoster *roster, guint n_rows)
{
  if (muster_roster_count_units (roster) <= MAX_TRACKS)
    return MAX_TRACKS;

  return CLAMP (MAX_TRACKS / MAX ((int) n_rows, 1), 1, MAX_TRACKS_OF_CUT_ROW);
}

GPtrArray *
muster_sheet_list_lines (const MusterRoster *roster)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_sheet_has_units (roster, i))
      g_ptr_array_add (lines, &roster->lines[i]);

  return lines;
}

const char *
muster_sheet_name_line (MusterSheet *sheet, const MusterRoster *roster, guint slot)
{
  MusterSlot current = *muster_list_get_slot (roster->list, slot);

  current.profile = roster->lines[slot].profile;
  return muster_sheet_keep (sheet, muster_slot_get_name (&current));
}

const char *
muster_sheet_word_limit (MusterSheet *sheet, int limit)
{
  return muster_sheet_printf (
      sheet,
      ngettext ("This army is so large that only %d unit of each row has hit boxes.",
                "This army is so large that only the first %d units of each row have hit boxes.",
                limit),
      limit);
}
