/* The roster: the whole army, with the boxes to play it by. */

#include "games/impetus/sheets/muster-impetus-sheet-table.h"

#include "core/muster-figures.h"

#include <glib/gi18n.h>

static void
add_troops (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection troops = muster_sheet_new_section (sheet, _ ("Troops"), sizeof (MusterTableRow));

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_sheet_has_units (roster, i))
      {
        MusterTableRow row = muster_impetus_sheet_make_row (sheet, roster, i);

        row.cells[LAST].text = muster_sheet_format_labels (sheet, roster, i);
        g_array_append_val (troops.items, row);
      }

  muster_impetus_sheet_add_table (sheet, (MusterTableColumn){ _ ("Units"), MUSTER_COLUMN_WORD },
                                  &troops, 1);
}

static MusterSection
describe_general (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("General"), sizeof (MusterFact));
  const MusterSlot *led = muster_impetus_sheet_get_led (roster);
  MusterImpetusSheetUnit unit;

  if (led == NULL)
    {
      muster_facts_append (section.items, _ ("With"), (MusterPhrase){ _ ("no unit yet") });
      return section;
    }

  unit = muster_impetus_sheet_get_unit (sheet, roster, led->index, 0);
  muster_facts_append (
      section.items, _ ("With"),
      (MusterPhrase){ muster_sheet_printf (sheet, "%s, %s", unit.label,
                                           muster_sheet_name_line (sheet, roster, led->index)),
                      unit.label, "general" });
  if (unit.vd != unit.profile->stats[MUSTER_IMPETUS_VD])
    muster_facts_append (section.items, _ ("VD with the general"),
                         muster_phrase_strong (muster_sheet_printf (sheet, "%d", unit.vd)));

  return section;
}

static MusterSection
describe_options (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("Options"), sizeof (MusterFact));
  gboolean offers_any = FALSE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      const char *taken = NULL;

      if (!muster_sheet_is_option (slot))
        continue;

      offers_any = TRUE;
      if (slot->kind == MUSTER_SLOT_CHOICE)
        taken = muster_sheet_keep (sheet, slot->choices[roster->purchases[i]].name);
      else if (roster->purchases[i] > 0)
        taken = _ ("taken");
      if (taken != NULL)
        muster_facts_append (section.items, muster_sheet_keep (sheet, muster_slot_get_name (slot)),
                             muster_phrase_strong (taken));
    }

  if (section.items->len == 0)
    muster_facts_append (section.items, _ ("Taken"),
                         (MusterPhrase){ offers_any ? _ ("none") : _ ("none offered") });

  return section;
}

static MusterSection
describe_totals (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const int *ratings = verdict->roster.ratings;
  MusterSection section = muster_sheet_new_section (sheet, _ ("Totals"), sizeof (MusterFact));
  const char *vdt = muster_sheet_printf (sheet, "VDT %d", ratings[MUSTER_IMPETUS_VDT]);
  MusterFact standing = {
    muster_sheet_name_standing (verdict),
    /* Translators: “VDT 20”, and the routed VD that break the army. */
    { muster_roster_has_figure (&verdict->roster, MUSTER_IMPETUS_BREAK_POINT)
          ? muster_sheet_printf (sheet, _ ("%s, breaks at %d"), vdt,
                                 ratings[MUSTER_IMPETUS_BREAK_POINT])
          : vdt,
      vdt },
    .is_boxed = TRUE,
  };

  for (const MusterRating *rating = muster_impetus.ratings; rating->id != NULL; rating++)
    {
      int printed = rating->kind == MUSTER_RATING_PRINTED
                        ? muster_roster_get_misprint (&verdict->roster, rating->claims)
                        : 0;

      if (printed != 0)
        muster_facts_append (section.items, _ (rating->name),
                             muster_phrase_strong (muster_sheet_printf (sheet, "%d", printed)));
    }
  g_array_append_val (section.items, standing);

  return section;
}

static void
add_tracks (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection units = muster_sheet_new_section (sheet, _ ("Losses"), sizeof (MusterTrack));
  MusterTracks tracks = muster_impetus_sheet_title_tracks ();
  MusterCounter losses = muster_impetus_sheet_count_losses (roster);

  units.remark = _ ("cross off from the left: the next number is the unit’s VBU");
  tracks.remark = muster_impetus_sheet_append_tracks (sheet, roster, FALSE, units.items);
  tracks.sections = muster_sheet_keep_filled (sheet, &units, 1);
  tracks.counters = muster_sheet_copy_array (sheet, &losses, 1, sizeof losses);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TRACKS, .tracks = tracks });
}

MusterSheet *
muster_impetus_build_roster (const MusterSheetOrder *order)
{
  const MusterVerdict *verdict = order->army;
  const MusterRoster *roster = &verdict->roster;
  MusterSheet *sheet = muster_sheet_new ();
  const MusterSection summary[] = {
    describe_general (sheet, roster),
    describe_options (sheet, roster),
    describe_totals (sheet, verdict),
  };

  muster_sheet_add_heading (sheet, verdict->army, _ ("Roster"));
  muster_impetus_sheet_add_badges (sheet, roster);
  muster_sheet_add_player (sheet, verdict->army);
  muster_sheet_add_alert (sheet, verdict);
  add_troops (sheet, roster);
  muster_sheet_add_facts (sheet, summary, G_N_ELEMENTS (summary));
  muster_sheet_add_remarks (sheet, verdict);
  add_tracks (sheet, roster);
  muster_sheet_add_notes (
      sheet, muster_impetus_sheet_collect_notes (sheet, roster, muster_sheet_format_runs));
  muster_sheet_add_foot (sheet, verdict);

  return sheet;
}
