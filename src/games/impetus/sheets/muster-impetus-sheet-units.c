/* An army's units one by one, and what they add up to. */

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

const MusterSlot *
muster_impetus_sheet_get_led (const MusterRoster *roster)
{
  const MusterSlot *led = muster_roster_get_picked (
      roster, muster_list_find_slot (roster->list, MUSTER_IMPETUS_GENERAL_SLOT)->index);

  return led != NULL && muster_sheet_has_units (roster, led->index) ? led : NULL;
}

MusterImpetusSheetUnit
muster_impetus_sheet_get_unit (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *led = muster_impetus_sheet_get_led (roster);
  gboolean has_general = unit == 0 && led != NULL && led->index == slot;

  return (MusterImpetusSheetUnit){ profile, muster_sheet_format_label (sheet, roster, slot, unit),
                                   has_general, muster_impetus_get_vd (profile, has_general) };
}

MusterTracks
muster_impetus_sheet_title_tracks (void)
{
  return (MusterTracks){ "I", "VBU", _ ("Disorder"), .second_figure_title = "VD",
                         .counts_down = TRUE };
}

static MusterTrack
make_track (MusterSheet *sheet, const MusterImpetusSheetUnit *unit, const char *name)
{
  const int *stats = unit->profile->stats;

  return (MusterTrack){
    .glyph = muster_sheet_keep (sheet, unit->profile->type->glyph),
    .label = unit->label,
    .name = name,
    .marks[1] = unit->has_general ? "general" : NULL,
    .figure = muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_BONUS]),
    .second_figure = muster_sheet_printf (sheet, "%d", unit->vd),
    .n_boxes = stats[MUSTER_IMPETUS_VBU],
    .n_circles = 1,
  };
}

/* In little room a weapon says more than the name of the type, which the label gives. */
static const char *
name_track (MusterSheet *sheet, const MusterRoster *roster, guint slot, gboolean is_brief)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  g_autoptr (GString) name = g_string_new (is_brief && profile->weapon != NULL
                                               ? profile->name
                                               : muster_sheet_name_line (sheet, roster, slot));

  muster_text_join (name, " · ", profile->weapon);

  return muster_sheet_keep (sheet, name->str);
}

const char *
muster_impetus_sheet_append_tracks (MusterSheet *sheet,
                                    const MusterRoster *roster,
                                    gboolean is_brief,
                                    GArray *tracks)
{
  g_autoptr (GPtrArray) lines = muster_sheet_list_lines (roster);
  int limit = muster_sheet_limit_units_per_row (roster, lines->len);
  gboolean is_cut = FALSE;

  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLine *line = lines->pdata[i];
      guint slot = (guint) (line - roster->lines);
      const char *name = name_track (sheet, roster, slot, is_brief);

      for (int j = 0; j < MIN (line->count, limit); j++)
        {
          MusterImpetusSheetUnit unit = muster_impetus_sheet_get_unit (sheet, roster, slot, j);
          MusterTrack track = make_track (sheet, &unit, name);

          g_array_append_val (tracks, track);
        }
      is_cut |= line->count > limit;
    }

  return is_cut ? muster_sheet_word_limit (sheet, limit) : NULL;
}

MusterCounter
muster_impetus_sheet_count_losses (const MusterRoster *roster)
{
  int break_point = roster->ratings[MUSTER_IMPETUS_BREAK_POINT];
  int last = break_point != MUSTER_UNKNOWN ? break_point : roster->ratings[MUSTER_IMPETUS_VDT];

  return (MusterCounter){ _ ("VD routed"), MIN (1, last), last,
                          .stresses_last = break_point != MUSTER_UNKNOWN };
}

/* The caption gives way to what the list prints, where that is something else. */
static void
add_badge (MusterSheet *sheet, MusterBadge badge, int computed, int misprint)
{
  badge.value = muster_sheet_printf (sheet, "%d", computed);
  badge.is_stressed = misprint != 0;
  if (badge.is_stressed)
    badge.caption = muster_sheet_printf (sheet, _ ("printed: %d"), misprint);
  g_array_append_val (sheet->heading.badges, badge);
}

void
muster_impetus_sheet_add_badges (MusterSheet *sheet, const MusterRoster *roster)
{
  const int *ratings = roster->ratings;

  add_badge (sheet, (MusterBadge){ _ ("Units"), .is_worded = TRUE },
             muster_roster_count_units (roster), 0);
  add_badge (sheet, (MusterBadge){ "VDT", .caption = _ ("total VD"), .is_worded = TRUE },
             ratings[MUSTER_IMPETUS_VDT], muster_roster_get_misprint (roster, MUSTER_IMPETUS_VDT));
  if (muster_roster_has_figure (roster, MUSTER_IMPETUS_BREAK_POINT))
    add_badge (sheet,
               (MusterBadge){ _ ("Breaks at"), .caption = _ ("VD routed"), .is_worded = TRUE },
               ratings[MUSTER_IMPETUS_BREAK_POINT],
               muster_roster_get_misprint (roster, MUSTER_IMPETUS_BREAK_POINT));
}
