/* What deeds cost, who may do them, and how the initiative passes. */

#include "games/acies/battle/muster-acies-actions.h"

#include <glib/gi18n.h>

/* The choices of “play-cost”. */
enum
{
  PLAY_AS_MOVE,
  PLAY_AS_ACTIVATION,
  PLAY_FREE,
};

static gboolean
is_art (const MusterState *state)
{
  return muster_acies_plays (state, MUSTER_ACIES_ART_OF_WARFARE);
}

static Price
look_up (const MusterState *state, const char *rule_id, const char *reading)
{
  return (Price){ muster_rule_values_lookup (state->rules, rule_id), reading };
}

static Price
price_move (const MusterState *state)
{
  if (is_art (state))
    return look_up (state, "action-cost", NULL);

  return muster_state_get_phase (state) == PHASE_MANOEUVRE
             ? look_up (state, "manoeuvre-cost", "manoeuvre-cost")
             : look_up (state, "move-cost", NULL);
}

static Price
price_play (const MusterState *state)
{
  int reading = muster_rule_values_lookup (state->rules, "play-cost");

  if (is_art (state))
    return price_move (state);
  if (reading == PLAY_AS_ACTIVATION)
    return look_up (state, "activation-cost", "play-cost");

  return (Price){ reading == PLAY_FREE ? 0 : price_move (state).ap, "play-cost" };
}

Price
muster_acies_get_price (const MusterState *state, Deed deed, gboolean is_able)
{
  if (!muster_acies_plays (state, MUSTER_ACIES_ACTIVATION_POINTS))
    return (Price){ 0 };

  switch (deed)
    {
    case DEED_PLAY:
      return price_play (state);
    case DEED_MOVE:
      return price_move (state);
    case DEED_ACTIVATE:
      return look_up (state, "activation-cost", NULL);
    case DEED_RALLY:
      return look_up (state, "rally-cost", NULL);
    case DEED_FLANK:
      return is_able ? price_move (state) : look_up (state, "flank-cost", NULL);
    case DEED_SCOUT:
    case DEED_ENCIRCLE:
      if (is_able)
        return is_art (state) ? look_up (state, "action-cost", NULL)
                              : look_up (state, "ability-cost", "ability-cost");
      return look_up (state, deed == DEED_SCOUT ? "scout-cost" : "encircle-cost", NULL);
    case DEED_FIRE:
    case DEED_COMBAT:
      return look_up (state, is_art (state) ? "action-combat-cost" : "combat-cost", NULL);
    case DEED_DISENGAGE:
      return look_up (state, "disengage-cost", NULL);
    case DEED_TRY_DISENGAGE:
      return look_up (state, "attempt-cost", NULL);
    case DEED_REACT:
      return look_up (state, "reaction-cost", NULL);
    case DEED_MOVE_ON:
      break;
    }

  return (Price){ 0 };
}

gboolean
muster_acies_is_able (const MusterState *state, MusterSubject unit, Deed deed)
{
  guint field = deed == DEED_SCOUT      ? UNIT_SCOUTS
                : deed == DEED_ENCIRCLE ? UNIT_ENCIRCLES
                                        : UNIT_FLANKS;

  return unit != MUSTER_NOBODY && !muster_state_is_covered (state, unit) &&
         muster_state_get (state, unit, field);
}

void
muster_acies_pay (MusterMove *move, MusterSubject side, int cost)
{
  int left = muster_state_get (move->state, side, SIDE_LEFT);
  gboolean is_bid = muster_acies_plays (move->state, MUSTER_ACIES_BATTLE_PLAN);

  if (cost > left)
    muster_move_refuse (move, is_bid ? _ ("Optional rule 4") : _ ("Optional rule 2"),
                        is_bid ? _ ("That costs %d AP, with %d left of the bid of %s.")
                               : _ ("That costs %d AP, with %d left in the pool of %s."),
                        cost, left, muster_state_get_name (move->state, side));

  muster_command_set_number (move->event->what, "cost", MIN (cost, left));
  muster_move_add (move, side, SIDE_PAID, MIN (cost, left));
}

static gboolean
read_actor (MusterMove *move, Act *act)
{
  MusterSubject active = muster_acies_get_active (move->state);

  act->unit = muster_move_get_subject (move, "unit");
  act->side = muster_move_get_subject (move, "side");
  if (act->deed == DEED_MOVE_ON && act->unit == MUSTER_NOBODY)
    act->unit = muster_state_get_subject (move->state, MUSTER_THE_BATTLE, BATTLE_ACTOR);
  if (act->side == MUSTER_NOBODY && act->unit != MUSTER_NOBODY)
    act->side = muster_side_of (act->unit);
  if (act->side == MUSTER_NOBODY && active != MUSTER_NOBODY)
    act->side = act->deed == DEED_REACT ? muster_enemy_of (active) : active;

  if (act->side == MUSTER_NOBODY)
    muster_move_fail_without (move, "side", NULL);
  else if (act->unit != MUSTER_NOBODY)
    muster_move_require_friends (move, act->side, act->unit);

  return move->error == NULL && muster_acies_require_on_table (move, act->unit);
}

/* The base game's order is an assumption, which the players can waive. */
static void
check_phase (MusterMove *move, Deed deed)
{
  int phase = muster_state_get_phase (move->state);
  int proper = deed == DEED_SCOUT      ? PHASE_SCOUT
               : deed == DEED_ENCIRCLE ? PHASE_ENCIRCLING
               : deed == DEED_FIRE     ? PHASE_FIRE
               : deed == DEED_COMBAT   ? PHASE_SHOCK
                                       : phase;

  if (phase != proper && phase != PHASE_ACTION && muster_state_holds (move->state, "phase-order"))
    muster_move_refuse_by_value (move, "phase-order", _ ("That belongs to another phase."),
                                 MUSTER_NOBODY);
}

static void
check_initiative (MusterMove *move, const Act *act)
{
  const MusterState *state = move->state;
  MusterSubject active = muster_acies_get_active (state);
  gboolean is_answer = act->deed == DEED_REACT || act->deed == DEED_TRY_DISENGAGE;

  if (active == muster_enemy_of (act->side) && !is_answer)
    muster_move_refuse_about (move,
                              is_art (state) ? _ ("Optional rule 5") : _ ("The turn sequence"),
                              _ ("The initiative is with {name}."), active);
  if (is_art (state) && act->unit != MUSTER_NOBODY && act->deed != DEED_MOVE_ON &&
      muster_state_get (state, act->unit, UNIT_ACTED) &&
      (act->deed != DEED_TRY_DISENGAGE || active == act->side))
    muster_move_refuse_about (move, _ ("Optional rule 5"),
                              _ ("{name} has already acted this turn."), act->unit);
}

static Opening
find_opening (Deed deed)
{
  if (deed == DEED_FIRE || deed == DEED_COMBAT)
    return OPENING_STRUCK;

  return deed == DEED_ACTIVATE || deed == DEED_RALLY ? OPENING_NONE : OPENING_MOVED;
}

gboolean
muster_acies_begin_act (MusterMove *move, Deed deed, const char *event, Act *act)
{
  const MusterState *state = move->state;
  MusterSubject active = muster_acies_get_active (state);
  MusterCommand *what;
  int cost;

  *act = (Act){ deed };
  if (!read_actor (move, act))
    return FALSE;

  act->is_able = muster_move_has (move, "able") ? muster_move_get (move, "able")
                                                : muster_acies_is_able (state, act->unit, deed);
  cost = muster_acies_get_price (state, deed, act->is_able).ap;
  act->took_last = cost > 0 && cost == muster_state_get (state, act->side, SIDE_LEFT);
  check_phase (move, deed);
  check_initiative (move, act);

  what = muster_move_tell (move, "%s side=%s", event, ID (act->side));
  muster_command_set (what, "who", ID (act->unit != MUSTER_NOBODY ? act->unit : act->side));
  muster_acies_pay (move, act->side, cost);
  if (act->unit != MUSTER_NOBODY && (active != muster_enemy_of (act->side) || deed == DEED_REACT))
    muster_move_set (move, act->unit, UNIT_ACTED, TRUE);

  if (active == MUSTER_NOBODY)
    {
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE, act->side + 1);
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FIRST, act->side + 1);
    }
  if (is_art (state) && active == act->side)
    {
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_OPENING, (int) find_opening (deed));
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTOR, act->unit + 1);
    }

  return TRUE;
}

static void
hand_over (MusterMove *move, MusterSubject to)
{
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE, to + 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER, 0);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_OPENING, OPENING_NONE);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTOR, 0);
}

void
muster_acies_end_act (MusterMove *move)
{
  MusterSubject waiting;

  muster_move_settle (move);
  waiting = muster_state_get_subject (move->state, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER);
  if (waiting == MUSTER_NOBODY)
    return;

  muster_move_tell (move, "takes-over side=%s", ID (waiting));
  hand_over (move, waiting);
}

void
muster_acies_reward (MusterMove *move, const Act *act)
{
  muster_move_settle (move);
  if (!is_art (move->state) || !act->took_last ||
      muster_state_get (move->state, act->side, SIDE_RESERVE) == 0)
    return;

  muster_move_tell (move, "earned side=%s", ID (act->side));
  muster_move_add (move, act->side, SIDE_EARNED, 1);
}

void
muster_acies_lose_initiative (MusterMove *move, MusterSubject side, int cost)
{
  int lost;

  muster_move_settle (move);
  lost = MIN (cost, muster_state_get (move->state, side, SIDE_LEFT));
  if (lost > 0)
    muster_move_tell (move, "initiative-lost side=%s count=%d", ID (side), lost);
  else
    muster_move_tell (move, "takes-over side=%s", ID (muster_enemy_of (side)));
  muster_move_add (move, side, SIDE_PAID, lost);
  hand_over (move, muster_enemy_of (side));
}
