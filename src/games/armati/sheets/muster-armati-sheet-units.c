/* An army's units one by one: their order and their tracks. */

#include "games/armati/sheets/muster-armati-sheet-private.h"

#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

static void
append_tracks (
    MusterSheet *sheet, const MusterRoster *roster, guint slot, int count, GArray *tracks)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *veteran = muster_armati_get_veteran (roster);
  MusterTrack track = {
    .glyph = muster_sheet_keep (sheet, profile->type->glyph),
    .name = muster_sheet_name_line (sheet, roster, slot),
    .marks[1] = profile->stats[MUSTER_ARMATI_KEY] ? "key" : NULL,
    .figure = muster_sheet_take (sheet, muster_armati_format_fv (profile)),
    .boxes_mark = muster_armati_sheet_assumes_bp (roster, slot) ? "assumed" : NULL,
  };

  for (int i = 0; i < count; i++)
    {
      gboolean is_bought_veteran = i == 0 && veteran != NULL && veteran->index == slot;

      track.label = muster_sheet_format_label (sheet, roster, slot, i);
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
  GPtrArray *lines = muster_sheet_list_lines (roster);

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
  int limit = muster_sheet_limit_units_per_row (roster, lines->len);

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLine *line = lines->pdata[i];

      append_tracks (sheet, roster, (guint) (line - roster->lines), MIN (line->count, limit),
                     muster_armati_is_mounted (line->profile.type) ? horse.items : foot.items);
      if (line->count > limit && tracks.remark == NULL)
        tracks.remark = muster_sheet_word_limit (sheet, limit);
    }

  tracks.sections = muster_sheet_keep_filled (sheet, (MusterSection[]){ horse, foot }, 2);
  tracks.counters = make_counters (sheet, roster);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TRACKS, .tracks = tracks });
}

gboolean
muster_armati_sheet_assumes_bp (const MusterRoster *roster, guint slot)
{
  const MusterRule *rule = muster_armati_get_bp_rule (roster, slot);

  return rule != NULL && muster_rule_values_is_unconfirmed (roster->rules, rule);
}
