#include "games/armati/battle/muster-armati-board.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/muster-armati-row-notes.h"

#include <glib/gi18n.h>

/* Each leaves the hand as it is, so that a unit can be given one thing after another. */
static MusterOffer *
add_action (MusterBoard *board,
            GPtrArray *offers,
            const char *label,
            const char *glyph,
            const char *action,
            MusterSubject unit)
{
  MusterOffer *offer =
      muster_board_offer (board, offers, MUSTER_OFFER_DO, label, "%s unit=%s", action, ID (unit));

  offer->glyph = glyph;
  muster_board_keep_hand (board, offer);

  return offer;
}

static gboolean
has_option (const MusterBoard *board, guint option)
{
  return board->state->fields[MUSTER_THE_BATTLE][option];
}

/* A field's name is written as in a sentence, and an offer as a title. */
static const char *
get_mark_label (guint field)
{
  static const char *const labels[N_UNIT_FIELDS] = {
    [UNIT_DEPTH] = N_ ("In Depth"),
    [UNIT_SHIELD_WALL] = N_ ("Shield Wall or Schiltron"),
    [UNIT_HELD] = N_ ("In Melee"),
    [UNIT_IN_TERRAIN] = N_ ("In Woods, Rough Ground or a Steep Hill"),
    [UNIT_DEFENDING] = N_ ("Stationary, Defending Terrain"),
    [UNIT_BESIDE_DISMOUNTED] = N_ ("Beside Dismounted Cavalry"),
  };

  return _ (labels[field] != NULL ? labels[field] : muster_armati_unit_fields[field].name);
}

MusterOffer *
muster_armati_add_mark (
    MusterBoard *board, GPtrArray *offers, MusterSubject unit, guint field, gboolean is_on)
{
  const MusterParam *param = &muster_armati_unit_fields[field];

  return muster_offer_toggle (
      add_action (board, offers, get_mark_label (field), NULL,
                  muster_board_printf (board, "mark %s=%s", param->id, is_on ? "no" : "yes"), unit),
      is_on);
}

static void
add_general_offer (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  gboolean is_with = muster_armati_has_general (board->state, unit);
  MusterOffer *offer;

  if (board->state->fields[muster_side_of (unit)][SIDE_GENERAL_LOST])
    return;

  offer = muster_offer_toggle (
      add_action (board, offers, _ ("General"), "general", "general", unit), is_with);
  if (is_with)
    offer->command = muster_board_printf (board, "general side=%s", ID (muster_side_of (unit)));
}

/* It asks for the profile on foot only if the list does not give it. */
static MusterOffer *
add_dismounting (MusterBoard *board, MusterSubject unit, gboolean is_dragoon, GPtrArray *offers)
{
  gboolean is_key = board->state->fields[unit][UNIT_KEY];
  const char *type = is_dragoon ? " type=SK" : "";
  MusterProfile on_foot;

  if (muster_armati_get_profile_on_foot (muster_armati_get_row (board->state, unit), &on_foot))
    return add_action (board, offers, _ ("Dismount"), NULL, "dismount", unit);

  if (on_foot.type != NULL)
    {
      type = muster_board_printf (board, " type=%s", on_foot.type->id);
      is_key = on_foot.stats[MUSTER_ARMATI_KEY];
    }

  return muster_board_offer (board, offers, MUSTER_OFFER_ASK, _ ("Dismount…"),
                             "dismount unit=%s%s key=%s", ID (unit), type, is_key ? "yes" : "no");
}

static void
add_dismount_offer (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  gboolean is_dragoon = muster_armati_get_troops (board->state, unit) == TROOPS_DRAGOONS;
  gboolean deploying = muster_state_get_phase (board->state) == PHASE_DEPLOY;

  if (!muster_armati_is_on_foot (board->state, unit) &&
      (is_dragoon || (deploying && board->state->fields[unit][UNIT_MAY_DISMOUNT])))
    add_dismounting (board, unit, is_dragoon, offers)->glyph = "dismounted";
}

static gboolean
has_listed_wall (const MusterBoard *board, MusterSubject unit)
{
  return has_option (board, BATTLE_SHIELD_WALLS) &&
         muster_armati_is_infantry (board->state, unit) &&
         muster_armati_get_listed_wall (board->state, unit) == MUSTER_ARMATI_YES;
}

MusterOffer *
muster_armati_add_listed_wall (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  MusterOffer *offer;

  if (!has_listed_wall (board, unit))
    return NULL;

  offer = muster_armati_add_mark (board, offers, unit, UNIT_SHIELD_WALL,
                                  board->state->fields[unit][UNIT_SHIELD_WALL]);
  offer->label = _ ("Shield Wall");
  offer->glyph = "shield-wall";

  return offer;
}

static void
add_formations (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];

  if (!muster_armati_is_infantry (board->state, unit) || fields[UNIT_LIGHT])
    return;

  muster_armati_add_mark (board, offers, unit, UNIT_DEPTH, fields[UNIT_DEPTH]);
  if (has_option (board, BATTLE_SHIELD_WALLS) && !has_listed_wall (board, unit))
    muster_armati_add_mark (board, offers, unit, UNIT_SHIELD_WALL, fields[UNIT_SHIELD_WALL]);
}

static void
add_deployment_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];

  add_general_offer (board, unit, offers);
  if (board->state->fields[muster_side_of (unit)][SIDE_HAS_VETERAN] && !fields[UNIT_VETERAN])
    add_action (board, offers, _ ("Make Veteran"), "veteran", "veteran", unit);
  add_dismount_offer (board, unit, offers);
}

static void
add_split_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  Line line;
  guint right;

  muster_armati_line_read (&line, board->state, muster_side_of (unit));
  right = muster_armati_line_get_file_end (&line, muster_armati_line_find (&line, unit));
  if (muster_armati_can_cut (board->state, unit))
    add_action (board, offers, _ ("Split on Its Left"), "split", "split", unit);
  if (right < line.len && muster_armati_can_cut (board->state, line.at[right].unit))
    add_action (board, offers, _ ("Split on Its Right"), "split", "split", line.at[right].unit);
}

static void
add_support_offer (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  gboolean is_declared = board->state->fields[unit][UNIT_SUPPORTING];

  muster_offer_toggle (add_action (board, offers, _ ("Support Charge"), "support",
                                   is_declared ? "support declared=no" : "support", unit),
                       is_declared);
}

static void
add_move_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];
  gboolean is_engaged = muster_armati_is_engaged (board->state, unit);

  add_general_offer (board, unit, offers);
  if (is_engaged && has_option (board, BATTLE_BREAK_OFFS))
    add_action (board, offers, _ ("Break Off"), "break-off", "break-off", unit);
  if (!is_engaged && has_option (board, BATTLE_COMPLEX_MOVES))
    add_action (board, offers, _ ("Complex Manoeuvre"), "undressed", "move complex=yes", unit);
  if (fields[UNIT_UNDRESSED])
    add_action (board, offers, _ ("Re-dress"), "check", "redress", unit);
  if (!is_engaged)
    add_support_offer (board, unit, offers);
  add_dismount_offer (board, unit, offers);
}

void
muster_armati_add_phase_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  int phase = muster_state_get_phase (board->state);

  muster_armati_add_listed_wall (board, unit, offers);
  if (phase == PHASE_DEPLOY)
    add_deployment_offers (board, unit, offers);
  else if (IN_PHASE (phase) & IN_MOVES)
    add_move_offers (board, unit, offers);
  else if (phase == PHASE_SUPPORT)
    add_support_offer (board, unit, offers);
  else if (phase == PHASE_BREAKTHROUGH)
    {
      add_action (board, offers, _ ("Break Through"), "breakthrough", "move", unit)->then = NULL;
      add_action (board, offers, _ ("Stand Still"), NULL, "stand", unit)->then = NULL;
    }

  if (IN_PHASE (phase) & (IN_MOVES | IN_PHASE (PHASE_BREAKTHROUGH)))
    add_split_offers (board, unit, offers);
  if (phase != PHASE_DEPLOY && muster_armati_get_troops (board->state, unit) == TROOPS_SKIRMISHERS)
    add_action (board, offers, _ ("Disperse"), "rout", "disperse", unit);
}

static void
add_placings (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  Line line;
  guint index;

  muster_armati_line_read (&line, board->state, muster_side_of (unit));
  index = muster_armati_line_find (&line, unit);

  add_action (board, offers, _ ("Move Left"), "left", "place to=left", unit);
  add_action (board, offers, _ ("Move Right"), "right", "place to=right", unit);
  if (index > 0 && !line.at[index].is_behind)
    add_action (
        board, offers, _ ("Behind Its Neighbour"), "depth",
        muster_board_printf (board, "place to=behind other=%s", ID (line.at[index - 1].unit)),
        unit);
  add_action (board, offers, _ ("Move Its Division Left"), NULL, "place to=left whole=yes", unit);
  add_action (board, offers, _ ("Move Its Division Right"), NULL, "place to=right whole=yes", unit);
  muster_armati_add_mark (board, offers, unit, UNIT_UNCONTROLLED,
                          board->state->fields[unit][UNIT_UNCONTROLLED])
      ->label = _ ("Uncontrolled, If One Must Be");
}

static void
add_partings (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  MusterUnits opponents = muster_state_list_opponents (board->state, unit);

  for (guint i = 0; i < opponents.len; i++)
    add_action (board, offers,
                muster_board_printf (board, _ ("Not in Contact with %s"),
                                     muster_board_get_label (board, opponents.at[i])),
                NULL, muster_board_printf (board, "contact face=none vs=%s", ID (opponents.at[i])),
                unit)
        ->then = NULL;
  if (opponents.len == 0 && muster_state_is_stranger (board->state, muster_enemy_of (unit)))
    muster_armati_add_mark (board, offers, unit, UNIT_HELD, board->state->fields[unit][UNIT_HELD]);
}

static void
add_states (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];

  if (has_option (board, BATTLE_COMPLEX_MOVES))
    muster_armati_add_mark (board, offers, unit, UNIT_UNDRESSED, fields[UNIT_UNDRESSED]);
  add_formations (board, unit, offers);
  add_partings (board, unit, offers);
}

static void
add_rarities (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  int phase = muster_state_get_phase (board->state);

  if (phase != PHASE_DEPLOY && !(IN_PHASE (phase) & IN_MOVES))
    add_general_offer (board, unit, offers);
  if (board->state->fields[muster_side_of (unit)][SIDE_HAS_VETERAN]
          ? board->state->fields[muster_side_of (unit)][SIDE_VETERAN] == 0
          : muster_state_is_stranger (board->state, unit))
    add_action (board, offers, _ ("Make Veteran"), "veteran", "veteran", unit);
  muster_board_offer (board, offers, MUSTER_OFFER_ASK, _ ("Rout Test…"), "rout-test unit=%s",
                      ID (unit));
  add_action (board, offers, _ ("Add a Round of Fatigue"), "fatigue", "tire", unit);
  add_action (board, offers, _ ("Break Outright"), NULL, "break", unit);
}

void
muster_armati_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];
  gboolean is_arranged = board->sides[muster_side_index (unit)].is_arranged;
  gboolean is_scoreboard = muster_state_is_scoreboard (board->state) && !is_arranged;

  if (fields[MUSTER_UNIT_HITS] > 0 || fields[UNIT_ROUTED])
    add_action (board, offers,
                fields[UNIT_ROUTED] ? _ ("Put Back on the Table") : _ ("Take a Hit Off"), "minus",
                "heal", unit);

  if (!fields[MUSTER_UNIT_BROKEN] && is_scoreboard)
    {
      if (fields[UNIT_FATIGUE] > 0)
        add_action (board, offers, _ ("Rest"), "rest", "rest", unit);
      add_action (board, offers, _ ("Break Outright"), NULL, "break", unit);
    }
  else if (!fields[MUSTER_UNIT_BROKEN])
    {
      muster_armati_add_phase_offers (board, unit, offers);
      if (is_arranged)
        {
          add_placings (board, unit, offers);
          add_formations (board, unit, offers);
        }
      else
        {
          add_states (board, unit, offers);
          add_rarities (board, unit, offers);
        }
    }

  muster_board_offer_by_hand (board, offers, unit);
}

void
muster_armati_add_tile_moves (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  add_action (board, offers, _ ("Move Left"), "left", "place to=left", unit)->flags =
      MUSTER_OFFER_ICONIC;
  add_action (board, offers, _ ("Move Right"), "right", "place to=right", unit)->flags =
      MUSTER_OFFER_ICONIC;
}

void
muster_armati_add_more_menu (MusterBoard *board, MusterFighter *fighter)
{
  MusterOffer *menu = muster_board_add_menu (board, fighter->offers, _ ("More"));

  muster_armati_list_unit_offers (board, fighter->subject, menu->choices);
}
