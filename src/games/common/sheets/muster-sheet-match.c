#include "games/common/sheets/muster-sheet-match.h"

#include "core/muster-event.h"
#include "games/common/sheets/muster-sheet-parts.h"

#include <glib/gi18n.h>

static void
add_heading (MusterSheet *sheet, const MusterSheetOrder *order)
{
  const MusterArmyData *army = order->army->army;
  MusterSheetHeading *heading = &sheet->heading;

  muster_sheet_set_kicker (sheet, army->list, _ ("Match sheet"));
  heading->title = muster_sheet_keep (sheet, army->name);
  if (order->opponent != NULL)
    /* Translators: the names of two armies that meet. */
    heading->title =
        muster_sheet_printf (sheet, _ ("%s v %s"), army->name, order->opponent->army->name);
  sheet->title = muster_sheet_printf (sheet, "%s – %s",
                                      heading->title != NULL ? heading->title : army->list->name,
                                      _ ("Match sheet"));
}

MusterCamp
muster_sheet_new_camp (MusterSheet *sheet,
                       const MusterVerdict *verdict,
                       MusterTracks titles,
                       const char *losses)
{
  MusterCamp camp = {
    .ratings = muster_sheet_new_array (sheet, sizeof (MusterFact)),
    .title = _ ("Units"),
    .tracks = titles,
    .slip = muster_sheet_new_array (sheet, sizeof (MusterFact)),
  };

  camp.tracks.sections = muster_sheet_new_array (sheet, sizeof (MusterSection));
  camp.tracks.counters = muster_sheet_new_array (sheet, sizeof (MusterCounter));
  if (verdict == NULL)
    camp.name.label.text = _ ("Opponent");
  else
    camp.name.value.text = muster_sheet_keep (sheet, verdict->army->name);

  muster_facts_append (camp.slip, _ ("Result"), (MusterPhrase){ _ ("Won · Drawn · Lost") });
  muster_facts_append (camp.slip, losses, (MusterPhrase){ NULL });
  muster_facts_append (
      camp.slip, _ ("Player"),
      (MusterPhrase){ verdict != NULL ? muster_sheet_keep (sheet, verdict->army->player) : NULL });
  muster_facts_append (camp.slip, _ ("Signed"), (MusterPhrase){ NULL });

  return camp;
}

GArray *
muster_sheet_add_camp_section (MusterSheet *sheet, MusterCamp *camp, const char *title)
{
  MusterSection section = muster_sheet_new_section (sheet, title, sizeof (MusterTrack));

  g_array_append_val (camp->tracks.sections, section);

  return section.items;
}

void
muster_sheet_add_match (MusterSheet *sheet, const MusterSheetOrder *order, const MusterCamp *camps)
{
  /* Translators: a tournament’s round, and its table’s number. */
  const char *const shared[] = { _ ("Round"), _ ("Table"), _ ("Turns played") };
  const MusterEvent *event = order->army->army->event;
  MusterMatchup match = {
    muster_sheet_copy_array (sheet, camps, MUSTER_N_SIDES, sizeof *camps),
    { _ ("Result slip"), _ ("ring each result, and both sign"),
      muster_sheet_new_array (sheet, sizeof (MusterFact)) },
  };

  add_heading (sheet, order);
  muster_facts_append (
      match.slip.items, _ ("Event"),
      (MusterPhrase){ event != NULL ? muster_sheet_keep (sheet, event->name) : NULL });
  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    muster_facts_append (match.slip.items, shared[i], (MusterPhrase){ NULL });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_MATCH, .match = match });
}
