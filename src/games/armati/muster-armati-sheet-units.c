/* An army's units one by one: their labels, their order and their tracks. */

#include "games/armati/muster-armati-sheet-private.h"

#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* Beyond this many units, each row gets tracks for its first few only. */
#define MAX_TRACKS 100
#define MAX_TRACKS_OF_CUT_ROW 20

const MusterSlot *
muster_armati_sheet_get_veteran (const MusterRoster *roster)
{
  return muster_roster_get_picked (
      roster, muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index);
}

const char *
muster_armati_sheet_format_label (MusterSheet *sheet,
                                  const MusterRoster *roster,
                                  guint slot,
                                  int unit)
{
  return muster_sheet_printf (sheet, "%s%d", roster->lines[slot].profile.type->id,
                              muster_roster_get_first_number (roster, slot) + unit);
}

const char *
muster_armati_sheet_format_labels (MusterSheet *sheet, const MusterRoster *roster, guint slot)
{
  const char *first = muster_armati_sheet_format_label (sheet, roster, slot, 0);
  int count = roster->lines[slot].count;

  if (count == 1)
    return first;
  return muster_sheet_printf (sheet, "%s–%d", first,
                              muster_roster_get_first_number (roster, slot) + count - 1);
}

static void
append_tracks (
    MusterSheet *sheet, const MusterRoster *roster, guint slot, int count, GArray *tracks)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  MusterSlot current = *muster_list_get_slot (roster->list, slot);
  const MusterSlot *veteran = muster_armati_sheet_get_veteran (roster);
  MusterTrack track = {
    .glyph = muster_sheet_keep (sheet, profile->type->glyph),
    .marks[1] = profile->stats[MUSTER_ARMATI_KEY] ? "key" : NULL,
    .figure = muster_sheet_take (sheet, muster_armati_format_fv (profile)),
    .boxes_mark = muster_armati_sheet_assumes_bp (roster, slot) ? "assumed" : NULL,
  };

  current.profile = *profile;
  track.name = muster_sheet_keep (sheet, muster_slot_get_name (&current));

  for (int i = 0; i < count; i++)
    {
      gboolean is_bought_veteran = i == 0 && veteran != NULL && veteran->index == slot;

      track.label = muster_armati_sheet_format_label (sheet, roster, slot, i);
      track.marks[0] =
          is_bought_veteran || profile->stats[MUSTER_ARMATI_VETERAN] ? "veteran" : NULL;
      /* A unit tires after as many rounds of melee as it has BP. */
      track.n_boxes = track.n_circles =
          muster_armati_get_unit_bp (roster, slot) + is_bought_veteran;
      g_array_append_val (tracks, track);
    }
}

static GArray *
make_counters (MusterSheet *sheet, const MusterRoster *roster)
{
  int break_point = roster->ratings[MUSTER_ARMATI_BREAK_POINT];
  const MusterCounter counters[] = {
    { _ ("Key units lost"), MIN (1, break_point), break_point, .stresses_last = TRUE },
    { _ ("Initiative"), roster->ratings[MUSTER_ARMATI_INITIATIVE], 0 },
  };

  return g_array_append_vals (muster_sheet_new_array (sheet, sizeof *counters), counters,
                              G_N_ELEMENTS (counters));
}

int
muster_armati_sheet_limit_units_per_row (const MusterRoster *roster, guint n_rows)
{
  if (muster_armati_sheet_count_units (roster) <= MAX_TRACKS)
    return MAX_TRACKS;

  return CLAMP (MAX_TRACKS / MAX ((int) n_rows, 1), 1, MAX_TRACKS_OF_CUT_ROW);
}

/* Heavy troops come first, and then each type's units together, so that their labels run in order.
 */
static int
compare_lines (gconstpointer a, gconstpointer b, gpointer rules)
{
  const MusterProfile *first = &(*(const MusterLine *const *) a)->profile;
  const MusterProfile *second = &(*(const MusterLine *const *) b)->profile;
  int order = muster_armati_is_light (first, rules) - muster_armati_is_light (second, rules);

  return order != 0 ? order : strcmp (first->type->id, second->type->id);
}

GPtrArray *
muster_armati_sheet_sort_lines (const MusterRoster *roster)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_armati_sheet_has_units (roster, i))
      g_ptr_array_add (lines, &roster->lines[i]);
  g_ptr_array_sort_with_data (lines, compare_lines, (gpointer) roster->rules);

  return lines;
}

void
muster_armati_sheet_add_tracks (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection horse = { _ ("Mounted"), NULL,
                          muster_sheet_new_array (sheet, sizeof (MusterTrack)) };
  MusterSection foot = { _ ("Foot"), NULL, muster_sheet_new_array (sheet, sizeof (MusterTrack)) };
  MusterTracks tracks = { "FV", _ ("Hits"), _ ("Fatigue") };
  g_autoptr (GPtrArray) lines = muster_armati_sheet_sort_lines (roster);
  int limit = muster_armati_sheet_limit_units_per_row (roster, lines->len);

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLine *line = lines->pdata[i];

      append_tracks (sheet, roster, (guint) (line - roster->lines), MIN (line->count, limit),
                     muster_armati_is_mounted (line->profile.type) ? horse.items : foot.items);
      if (line->count > limit && tracks.remark == NULL)
        tracks.remark = muster_sheet_printf (
            sheet,
            ngettext (
                "This army is so large that only %d unit of each row has hit boxes.",
                "This army is so large that only the first %d units of each row have hit boxes.",
                limit),
            limit);
    }

  tracks.sections = muster_armati_sheet_keep_filled (sheet, (MusterSection[]){ horse, foot }, 2);
  tracks.counters = make_counters (sheet, roster);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TRACKS, .tracks = tracks });
}

int
muster_armati_sheet_count_units (const MusterRoster *roster)
{
  return muster_roster_count_kind (roster, MUSTER_SLOT_CORE) +
         muster_roster_count_kind (roster, MUSTER_SLOT_BONUS);
}

gboolean
muster_armati_sheet_has_units (const MusterRoster *roster, guint slot)
{
  return muster_slot_is_unit (muster_list_get_slot (roster->list, slot)) &&
         roster->lines[slot].count > 0;
}

gboolean
muster_armati_sheet_assumes_bp (const MusterRoster *roster, guint slot)
{
  const MusterRule *rule = muster_armati_get_bp_rule (roster, slot);

  return rule != NULL && muster_rule_values_is_unconfirmed (roster->rules, rule);
}

MusterPhrase
muster_armati_sheet_mark_assumed (const char *text)
{
  return (MusterPhrase){ text, .glyph = "assumed", .alt = "*", .is_quiet = TRUE };
}

GArray *
muster_armati_sheet_keep_filled (MusterSheet *sheet,
                                 const MusterSection *sections,
                                 guint n_sections)
{
  GArray *filled = muster_sheet_new_array (sheet, sizeof (MusterSection));

  for (guint i = 0; i < n_sections; i++)
    if (sections[i].items->len > 0)
      g_array_append_val (filled, sections[i]);

  return filled;
}
