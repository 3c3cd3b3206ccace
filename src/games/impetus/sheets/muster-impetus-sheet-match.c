/* The match sheet: both armies' boxes on one page. */

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-match.h"

#include <glib/gi18n.h>

/* A blank half has room for any published army. */
#define BLANK_ROWS 18
#define BLANK_BOXES 8
#define BLANK_BREAK_POINT 15

static void
add_ratings (MusterSheet *sheet, MusterCamp *camp, const MusterRoster *roster)
{
  const char *const labels[] = {
    [MUSTER_IMPETUS_VDT] = "VDT", [MUSTER_IMPETUS_BREAK_POINT] = _ ("Breaks at")
  };
  MusterCounter losses = roster != NULL ? muster_impetus_sheet_count_losses (roster)
                                        : (MusterCounter){ _ ("VD routed"), 1, BLANK_BREAK_POINT };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    muster_facts_append (camp->ratings, labels[i],
                         (MusterPhrase){ roster != NULL && roster->ratings[i] != MUSTER_UNKNOWN
                                             ? muster_sheet_printf (sheet, "%d", roster->ratings[i])
                                             : NULL });
  g_array_append_val (camp->tracks.counters, losses);
}

static const char *
describe_army (MusterSheet *sheet, const MusterVerdict *verdict, const char *warning)
{
  const MusterArmyData *army = verdict->army;
  g_autoptr (GString) text = g_string_new (warning);

  muster_text_join (text, " · ", muster_sheet_name_standing (verdict).text);
  muster_text_join (text, " · ",
                    g_str_equal (army->name, army->list->name) ? "" : army->list->name);

  return muster_sheet_keep (sheet, text->str);
}

/* @verdict is NULL for a blank half. */
static MusterCamp
make_camp (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterTrack blank = { .marks[1] = "general", .n_boxes = BLANK_BOXES, .n_circles = 1 };
  MusterCamp camp =
      muster_sheet_new_camp (sheet, verdict, muster_impetus_sheet_title_tracks (), _ ("VD routed"));
  GArray *tracks = muster_sheet_add_camp_section (sheet, &camp, NULL);

  /* Translators: short for “Disorder”, above one narrow box. */
  camp.tracks.circles_title = _ ("Dis.");
  if (verdict != NULL)
    camp.tracks.remark = describe_army (
        sheet, verdict, muster_impetus_sheet_append_tracks (sheet, &verdict->roster, TRUE, tracks));
  for (guint i = tracks->len > 0 ? BLANK_ROWS : 0; i < BLANK_ROWS; i++)
    g_array_append_val (tracks, blank);
  add_ratings (sheet, &camp, verdict != NULL ? &verdict->roster : NULL);

  return camp;
}

MusterSheet *
muster_impetus_build_match_sheet (const MusterSheetOrder *order)
{
  MusterSheet *sheet = muster_sheet_new ();
  const MusterCamp camps[] = { make_camp (sheet, order->army), make_camp (sheet, order->opponent) };

  muster_sheet_add_match (sheet, order, camps);
  muster_phrases_add (sheet->foot,
                      (MusterPhrase){ _ ("The general is with this unit."), .glyph = "general" });
  muster_phrases_add (
      sheet->foot,
      (MusterPhrase){ _ ("Cross off VBU from the left, and pencil in the last box while a unit is "
                         "disordered. Made with Muster, an unofficial aid.") });

  return sheet;
}
