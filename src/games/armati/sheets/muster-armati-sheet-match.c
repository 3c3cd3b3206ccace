/* The match sheet. It lies between the players, so it holds nothing private. */

#include "games/armati/sheets/muster-armati-sheets.h"

#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/sheets/muster-armati-sheet-private.h"
#include "games/common/sheets/muster-sheet-match.h"

#include <glib/gi18n.h>

/* A blank half has room for any tournament army. */
#define BLANK_ROWS 30
#define BLANK_BOXES 5
#define BLANK_BREAK_POINT 12
#define BLANK_INITIATIVE 9

/* The marks that the foot has to explain. */
typedef struct
{
  gboolean veteran;
  gboolean unnamed_veteran;
  gboolean assumed_bp;
  gboolean rear_rank;
  gboolean uncontrolled;
  gboolean blank;
} Legend;

static MusterTrack
make_track (MusterSheet *sheet, const MusterState *state, const Post *post, Legend *legend)
{
  const int *fields = state->fields[post->unit];
  const MusterProfile *row = muster_armati_get_row (state, post->unit);
  gboolean assumes_bp =
      muster_armati_sheet_assumes_bp (&state->armies[0]->roster, (guint) fields[UNIT_SLOT] - 1);

  legend->veteran |= fields[UNIT_VETERAN];
  legend->assumed_bp |= assumes_bp;
  legend->rear_rank |= post->is_behind;

  return (MusterTrack){
    .glyph = post->is_behind ? "depth" : muster_sheet_keep (sheet, row->type->glyph),
    .label = muster_state_get_text (state, post->unit, MUSTER_UNIT_LABEL),
    .name = muster_sheet_keep (sheet,
                               !muster_text_is_empty (row->name) ? row->name : _ (row->type->name)),
    .marks = { fields[UNIT_VETERAN] ? "veteran" : NULL, fields[UNIT_KEY] ? "key" : NULL },
    .figure = muster_sheet_take (sheet, muster_armati_format_fv (row)),
    .second_figure = muster_sheet_take (sheet, muster_armati_format_prot (row)),
    .boxes_mark = assumes_bp ? "assumed" : NULL,
    .n_boxes = fields[UNIT_BP],
    .n_circles = fields[UNIT_BP],
  };
}

static const char *
name_division (MusterSheet *sheet, const Division *division, Legend *legend)
{
  const MusterRating *rating =
      &muster_armati.ratings[division->is_light ? MUSTER_ARMATI_LIGHT : MUSTER_ARMATI_HEAVY];

  if (division->is_uncontrolled)
    {
      legend->uncontrolled = TRUE;
      return muster_sheet_printf (sheet, "%s×", rating->notation);
    }

  return muster_sheet_printf (sheet, "%s%d", rating->notation, division->number);
}

/* Returns how the line came about. */
static const char *
add_divisions (MusterSheet *sheet, MusterCamp *camp, const MusterState *state, Legend *legend)
{
  Line line;
  Divisions divisions;
  gboolean is_remembered;

  muster_armati_line_read (&line, state, MUSTER_SIDE_A);
  is_remembered = line.len > 0 && line.at[0].is_placed;
  if (!is_remembered)
    muster_armati_line_propose (&line, state, MUSTER_SIDE_A);
  muster_armati_line_list_divisions (&line, state, &divisions);

  for (const Division *division = divisions.at; division < divisions.at + divisions.len; division++)
    {
      GArray *tracks =
          muster_sheet_add_camp_section (sheet, camp, name_division (sheet, division, legend));

      for (guint i = division->start; i < division->end; i++)
        {
          MusterTrack track = make_track (sheet, state, &line.at[i], legend);

          g_array_append_val (tracks, track);
        }
    }

  return is_remembered ? _ ("As last deployed") : _ ("Proposed line");
}

static void
add_blank_rows (MusterSheet *sheet, MusterCamp *camp)
{
  const MusterTrack blank = { .marks[1] = "key", .n_boxes = BLANK_BOXES, .n_circles = BLANK_BOXES };
  GArray *tracks = muster_sheet_add_camp_section (sheet, camp, NULL);

  for (guint i = 0; i < BLANK_ROWS; i++)
    g_array_append_val (tracks, blank);
}

/* @ratings is NULL for an army that is to be written in. */
static void
add_ratings (MusterSheet *sheet, MusterCamp *camp, const int *ratings)
{
  int break_point = ratings != NULL ? ratings[MUSTER_ARMATI_BREAK_POINT] : BLANK_BREAK_POINT;
  const MusterCounter counters[] = {
    { _ ("Key units lost"), MIN (1, break_point), break_point, .stresses_last = ratings != NULL },
    { _ ("Initiative"), ratings != NULL ? ratings[MUSTER_ARMATI_INITIATIVE] : BLANK_INITIATIVE, 0 },
  };

  g_array_append_vals (camp->tracks.counters, counters, G_N_ELEMENTS (counters));
  for (guint i = 0; muster_armati.ratings[i].id != NULL; i++)
    muster_facts_append (
        camp->ratings, muster_armati.ratings[i].notation,
        (MusterPhrase){ ratings != NULL ? muster_sheet_printf (sheet, "%d", ratings[i]) : NULL });
}

static const char *
describe_army (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterArmyData *army = verdict->army;
  int spent = verdict->roster.spent;
  g_autoptr (GString) text = g_string_new (_ (muster_standings[verdict->standing].name));

  muster_text_join (
      text, " · ",
      muster_sheet_printf (sheet, ngettext ("%d of %d point", "%d of %d points", army->budget),
                           spent, army->budget));
  muster_text_join (text, " · ",
                    g_str_equal (army->name, army->list->name) ? "" : army->list->name);

  return muster_sheet_keep (sheet, text->str);
}

/* @verdict is NULL for a blank half. */
static MusterCamp
make_camp (MusterSheet *sheet, const MusterVerdict *verdict, Legend *legend)
{
  g_autoptr (MusterState) state =
      verdict != NULL ? muster_sheet_new_state (sheet, verdict, NULL) : NULL;
  MusterTracks titles = { "FV", _ ("Hits"), _ ("Fatigue"), .second_figure_title = "PROT" };
  MusterCamp camp = muster_sheet_new_camp (sheet, verdict, titles, _ ("Key units lost"));

  if (verdict != NULL)
    camp.tracks.remark = describe_army (sheet, verdict);

  if (state == NULL)
    {
      legend->blank = TRUE;
      add_blank_rows (sheet, &camp);
    }
  else
    {
      const int *side = state->fields[MUSTER_SIDE_A];

      camp.title = add_divisions (sheet, &camp, state, legend);
      if (side[SIDE_HAS_VETERAN] && side[SIDE_VETERAN] == 0)
        {
          legend->unnamed_veteran = TRUE;
          camp.tracks.remark = muster_sheet_printf (sheet, "%s · %s", _ ("Veteran: not yet named"),
                                                    camp.tracks.remark);
        }
    }

  add_ratings (sheet, &camp, verdict != NULL ? verdict->roster.ratings : NULL);

  return camp;
}

static void
add_foot (MusterSheet *sheet, const Legend *legend)
{
  const struct
  {
    gboolean applies;
    const char *text;
  } notes[] = {
    { TRUE, _ ("Divisions run from each army’s own left. Fill a circle for each round of melee.") },
    { TRUE, _ ("A key marks a key unit.") },
    { legend->blank, _ ("In a blank row, ink the key of a key unit, and strike out spare boxes.") },
    { legend->uncontrolled, _ ("A division marked × is uncontrolled.") },
    { legend->veteran, _ ("A star marks a veteran.") },
    { legend->unnamed_veteran, _ ("Once a veteran is named, give it one more box and circle.") },
  };
  g_autoptr (GString) text = g_string_new (NULL);
  MusterPhrase phrase = { _ ("This unit stands behind the one above it."), .glyph = "depth" };

  if (legend->rear_rank)
    g_array_append_val (sheet->foot, phrase);
  phrase = muster_phrase_assumed (_ ("Usual BP for the type; see the rulebook."));
  if (legend->assumed_bp)
    g_array_append_val (sheet->foot, phrase);

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    muster_text_join (text, " ", notes[i].applies ? notes[i].text : "");
  muster_text_join (text, " ", _ ("Made with Muster, an unofficial aid."));
  phrase = (MusterPhrase){ muster_sheet_keep (sheet, text->str) };
  g_array_append_val (sheet->foot, phrase);
}

MusterSheet *
muster_armati_build_match_sheet (const MusterSheetOrder *order)
{
  MusterSheet *sheet = muster_sheet_new ();
  Legend legend = { 0 };
  MusterCamp camps[MUSTER_N_SIDES];

  camps[0] = make_camp (sheet, order->army, &legend);
  camps[1] = make_camp (sheet, order->opponent, &legend);
  muster_sheet_add_match (sheet, order, camps);
  add_foot (sheet, &legend);

  return sheet;
}
