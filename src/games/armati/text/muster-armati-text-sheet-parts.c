/* What a sheet says that an entry has no words for. */

#include "core/muster-unit-label.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-text-sheet.h"

#include <glib/gi18n.h>

void
muster_armati_sheets_announce (const GArray *sheets,
                               MusterReading *reading,
                               guint first_line,
                               guint last_line)
{
  MusterAnswer answer = { reading->parts->len, MUSTER_ANSWER_KIND, MUSTER_PART_ENTRY };

  for (guint i = 0; i < sheets->len; i++)
    if (g_array_index (sheets, Sheet, i).first_line >= first_line &&
        g_array_index (sheets, Sheet, i).first_line <= last_line)
      g_array_prepend_val (reading->answers, answer);
}

/* Units are numbered within their type, from the top. */
static int
find_unit (const MusterList *list, const char *label)
{
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      g_autofree char *first = NULL;
      int number = 1;

      if (!muster_slot_is_unit (slot))
        continue;

      for (guint j = 0; j < i; j++)
        if (muster_list_get_slot (list, j)->profile.type == slot->profile.type)
          number += muster_list_get_slot (list, j)->profile.count;
      first = muster_unit_label_new (slot->profile.type->id, number);
      if (g_ascii_strcasecmp (first, label) == 0)
        return MUSTER_PICK_FIRST_SLOT + (int) i;
    }

  return MUSTER_PICK_UNNAMED;
}

static void
apply (const Sheet *sheet, MusterPart *part)
{
  guint veteran = muster_list_find_slot (part->list, MUSTER_ARMATI_VETERAN_SLOT)->index;

  part->name = sheet->name;
  part->budget = MAX (sheet->budget, 0);
  part->options = g_ptr_array_ref (sheet->options);
  if (sheet->core_terrain != NULL)
    part->list->core_terrain = sheet->core_terrain;
  part->says_illegal = sheet->says_illegal;
  if (sheet->veteran != NULL && part->purchases[veteran] != MUSTER_PICK_NONE)
    part->purchases[veteran] = find_unit (part->list, sheet->veteran);
}

static void
check_terrain (const Sheet *sheet, const MusterPart *part, MusterReading *reading)
{
  int pieces = 0;

  for (guint i = 0; i < part->list->slots->len; i++)
    if (muster_list_get_slot (part->list, i)->kind == MUSTER_SLOT_TERRAIN)
      pieces += part->purchases[i];

  if (sheet->n_bonus_terrain != MUSTER_UNKNOWN && sheet->n_bonus_terrain != pieces)
    muster_reading_doubt (
        reading, sheet->bonus_terrain_line, MUSTER_DOUBT_WARNING, "sheet-terrain",
        _ ("This line gives the pieces of bonus terrain as %d, and the rows buy %d."),
        sheet->n_bonus_terrain, pieces)
        ->needs_checker = TRUE;
}

/* Part of an illegal army is often a legal one. Only the totals show that no row is missing. */
static void
check_whole (const Sheet *sheet, MusterReading *reading)
{
  if (sheet->is_markdown)
    muster_reading_doubt (
        reading, sheet->first_line, MUSTER_DOUBT_FATAL, "sheet-markdown",
        _ ("A sheet in Markdown cannot be opened. Ask for its PDF, its plain text or its code."));
  else if (sheet->is_opponents_copy)
    muster_reading_doubt (reading, sheet->first_line, MUSTER_DOUBT_WARNING, "sheet-opponent",
                          _ ("This is an opponent’s copy, which shows neither the budget nor "
                             "whether a veteran was bought."))
        ->needs_checker = TRUE;
  else if (sheet->budget == MUSTER_UNKNOWN)
    muster_reading_doubt (reading, sheet->first_line, MUSTER_DOUBT_WARNING, "sheet-cut-off",
                          _ ("This sheet breaks off before its totals, so purchases may be "
                             "missing. Copy the whole text again."))
        ->needs_checker = TRUE;
}

void
muster_armati_sheets_apply (const GArray *sheets, MusterReading *reading)
{
  guint next = 0;

  for (guint i = 0; i < reading->items->len && next < sheets->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);
      const Sheet *sheet = &g_array_index (sheets, Sheet, next);
      MusterPart *part = &g_array_index (reading->parts, MusterPart, item->part);

      if (item->role != MUSTER_ITEM_ROW || item->first_line < sheet->first_line)
        continue;

      if (item->first_line < sheet->end_line && part->options == NULL)
        {
          apply (sheet, part);
          check_terrain (sheet, part, reading);
          check_whole (sheet, reading);
        }
      next++;
    }
}
