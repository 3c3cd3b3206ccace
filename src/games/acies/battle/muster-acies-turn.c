/* The general's dice, the bids, who acts, and the step from one turn to the next. */

#include "core/muster-error.h"
#include "games/acies/battle/muster-acies-actions.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

static void
begin_with (MusterMove *move, const char *event, MusterSubject side)
{
  muster_move_tell (move, "%s side=%s", event, ID (side));
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FIRST, side + 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE, side + 1);
}

static void
roll_for_first (MusterMove *move)
{
  begin_with (move, "first-rolled",
              muster_move_roll (move, 2) == 1 ? MUSTER_SIDE_A : MUSTER_SIDE_B);
}

static void
choose_first (MusterMove *move)
{
  if (muster_acies_plays (move->state, MUSTER_ACIES_BATTLE_PLAN))
    muster_move_refuse (move, _ ("Optional rule 4"), _ ("The lower bid begins."));
  begin_with (move, "first", muster_move_get_subject (move, "side"));
}

static void
tell_die (MusterMove *move, MusterSubject side, int die)
{
  int stars = muster_state_get (move->state, side, SIDE_STARS);

  muster_move_tell (move, "general side=%s die=%d stars=%d total=%d", ID (side), die, stars,
                    die + stars);
  muster_move_set (move, side, SIDE_DIE, die);
}

static void
throw_for_general (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  int die = 1;

  if (muster_state_get (move->state, side, SIDE_DIE) > 0)
    muster_move_refuse_about (move, _ ("Optional rule 3"),
                              _ ("The die for {name} has been thrown this turn."), side);
  muster_move_throw (move, &die, 1);
  tell_die (move, side, die);
}

static void
seal (MusterMove *move, const char *event, MusterSubject side, int ap)
{
  muster_move_tell (move, "%s side=%s", event, ID (side));
  muster_move_set (move, side, SIDE_SEALED_BID, ap);
  muster_move_set (move, side, SIDE_HAS_BID, TRUE);
  muster_move_settle (move);
}

/* The event of the opening holds no figure: it is worded from the state, so that it gives nothing
 * away once it has been undone. */
static void
open_bids (MusterMove *move, gboolean may_bid_again)
{
  int a = muster_state_get (move->state, MUSTER_SIDE_A, SIDE_BID);
  int b = muster_state_get (move->state, MUSTER_SIDE_B, SIDE_BID);

  if (a == b && may_bid_again)
    {
      muster_move_tell (move, "bids-equal count=%d", a);
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_TIED_BID, a);
      for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
        {
          muster_move_set (move, side, SIDE_HAS_BID, FALSE);
          muster_move_set (move, side, SIDE_SEALED_BID, 0);
        }
      return;
    }

  muster_move_tell (move, "bids-opened bids=both");
  if (a == b)
    roll_for_first (move);
  else
    begin_with (move, "lower-bid", a < b ? MUSTER_SIDE_A : MUSTER_SIDE_B);
}

/* Until the other is in, a side may bid anew. Nothing here may depend on the bid that it replaces.
 */
static void
bid (MusterMove *move)
{
  const MusterState *state = move->state;
  MusterSubject side = muster_move_get_subject (move, "side");
  int pool = muster_state_get (state, side, SIDE_POOL);
  int ap = muster_move_get (move, "ap");
  gboolean can_differ = pool + muster_state_get (state, muster_enemy_of (side), SIDE_POOL) > 0;

  if (muster_acies_are_bids_in (state))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("Both bids are open. Undo takes the last one back."));
  else if (ap > pool)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("A bid cannot be above the pool, which for %s is %d AP."),
                      muster_state_get_name (state, side), pool);

  seal (move, "bid", side, ap);
  if (muster_acies_are_bids_in (state))
    open_bids (move, can_differ && muster_state_holds (state, "equal-bids"));
}

static void
pass (MusterMove *move)
{
  MusterSubject active = muster_acies_get_active (move->state);
  MusterSubject side =
      muster_move_has (move, "side") ? muster_move_get_subject (move, "side") : active;

  if (active == MUSTER_NOBODY || side != active)
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                        _ ("Only the side with the initiative can give it up."));
      return;
    }

  muster_move_tell (move, "pass side=%s", ID (side));
  muster_acies_lose_initiative (
      move, side,
      muster_acies_plays (move->state, MUSTER_ACIES_ART_OF_WARFARE)
          ? muster_rule_values_lookup (move->state->rules, "initiative-loss")
          : 0);
}

static void
interrupt (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  if (!muster_acies_plays (move->state, MUSTER_ACIES_ACTIVATION_POINTS))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("Interruptions need optional rule 2."));
  else if (muster_acies_get_active (move->state) != muster_enemy_of (side) ||
           muster_acies_get (move->state, BATTLE_INTERRUPTER) != 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("There is no enemy action to interrupt."));
  else if (muster_acies_plays (move->state, MUSTER_ACIES_ART_OF_WARFARE))
    muster_move_refuse (
        move, _ ("Optional rule 5"),
        _ ("The side without the initiative can only react with fire, or try to disengage."));

  muster_move_tell (move, "interrupt side=%s", ID (side));
  muster_acies_pay (move, side, muster_rule_values_lookup (move->state->rules, "interrupt-cost"));
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER, side + 1);
  if (!muster_move_get (move, "during"))
    muster_acies_end_act (move);
}

static void
count_flanking (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  int before = muster_state_get (move->state, side, SIDE_FLANKING);
  int count = CLAMP (muster_move_get (move, "count"), -before, MAX_FLANKING - before);

  if (count == 0)
    muster_move_fail_unchanged (move);
  muster_move_tell (move, "%s side=%s count=%d", count > 0 ? "flanking" : "flanking-lost",
                    ID (side), ABS (count));
  muster_move_add (move, side, SIDE_FLANKING, count);
}

static void
exhaust (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  muster_move_tell (move, "exhausted side=%s", ID (side));
  muster_move_set (move, side, SIDE_EXHAUSTED, TRUE);
}

/* A side that has not bid is taken to bid its whole pool. */
static void
close_bidding (MusterMove *move)
{
  if (!muster_move_get (move, "roll"))
    muster_move_refuse (
        move, _ ("Optional rule 4"),
        _ ("Both sides must bid first. Otherwise a side that has not bid stakes its whole pool."));

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_get (move->state, side, SIDE_HAS_BID))
      seal (move, "bid-all", side, muster_state_get (move->state, side, SIDE_POOL));
  open_bids (move, FALSE);
}

void
muster_acies_leave_phase (MusterMove *move)
{
  const MusterState *state = move->state;
  int phase = muster_state_get_phase (state);
  MusterSubject interrupter =
      muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER);

  if (!muster_acies_has_phase (state, phase))
    return;

  for (MusterSubject side = MUSTER_SIDE_A; phase == PHASE_GENERAL && side <= MUSTER_SIDE_B; side++)
    if (muster_state_get (state, side, SIDE_DIE) == 0)
      {
        if (!muster_move_get (move, "roll"))
          muster_move_refuse_about (
              move, _ ("Optional rule 3"),
              _ ("The die for {name} has not been entered. Otherwise Muster rolls it."), side);
        tell_die (move, side, muster_move_roll (move, MUSTER_D6));
      }

  if (interrupter != MUSTER_NOBODY && !muster_move_get (move, "roll"))
    muster_move_refuse_about (move, _ ("Optional rule 2"),
                              _ ("{name} has paid to interrupt, and has not acted yet."),
                              interrupter);

  if (phase == PHASE_BID && !muster_acies_are_bids_in (state))
    close_bidding (move);
  else if (phase == PHASE_SCOUT && muster_acies_get_active (state) == MUSTER_NOBODY &&
           muster_move_get (move, "roll"))
    roll_for_first (move);
}

/* What the next turn's pool has beyond the basic one, which is less than nothing if that does not
 * refill. */
static int
count_carried (const MusterState *state, MusterSubject side)
{
  int unspent =
      muster_state_get (state, side, SIDE_POOL) - muster_state_get (state, side, SIDE_SPENT);
  int basic = muster_acies_count_basic_pool (state, side);

  if (!muster_acies_plays (state, MUSTER_ACIES_ACTIVATION_POINTS) || basic == MUSTER_UNKNOWN)
    return 0;
  if (!muster_state_holds (state, "pool-refills"))
    return MAX (unspent - basic, -MAX_AP);

  return muster_state_holds (state, "ap-carry-over") ? unspent : 0;
}

static void
open_ledger (MusterMove *move, MusterSubject side)
{
  static const guint spent_fields[] = { SIDE_HAS_BID, SIDE_SEALED_BID, SIDE_DIE, SIDE_EARNED,
                                        SIDE_PAID };

  muster_move_set (move, side, SIDE_CARRIED, count_carried (move->state, side));
  for (guint i = 0; i < G_N_ELEMENTS (spent_fields); i++)
    muster_move_set (move, side, spent_fields[i], 0);
}

void
muster_acies_enter_phase (MusterMove *move)
{
  const MusterState *state = move->state;
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  gboolean is_new_turn =
      muster_state_get_phase (state) == g_bit_nth_lsf (muster_state_get_phases (state), -1);
  int first = is_new_turn ? 0 : muster_acies_get (state, BATTLE_FIRST);

  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE, first);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER, 0);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_OPENING, OPENING_NONE);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTOR, 0);
  for (guint i = 0; i < units.len; i++)
    if (muster_acies_is_on_table (state, units.at[i]))
      muster_move_set (move, units.at[i], UNIT_ACTED, FALSE);
  if (!is_new_turn)
    return;

  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FIRST, 0);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_TIED_BID, MUSTER_UNKNOWN);
  open_ledger (move, MUSTER_SIDE_A);
  open_ledger (move, MUSTER_SIDE_B);
}

static const MusterParam general_params[] = {
  SIDE_PARAM,
  /* Translators: one of the dice. */
  { "dice", N_ ("Die"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH, MUSTER_PARAM_RESULT },
  { NULL },
};

static const MusterParam bid_params[] = {
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE,
    .flags = MUSTER_PARAM_REQUIRED | MUSTER_PARAM_UNLISTED },
  { "ap", "AP", MUSTER_PARAM_NUMBER, 0, MAX_AP, MUSTER_PARAM_REQUIRED | MUSTER_PARAM_SECRET },
  { NULL },
};

static const MusterParam pass_params[] = { { "side", N_ ("Side"), MUSTER_PARAM_SIDE }, { NULL } };

static const MusterParam interrupt_params[] = {
  SIDE_PARAM,
  { "during", N_ ("The enemy’s action is still to be entered"), MUSTER_PARAM_FLAG },
  { NULL },
};

static const MusterParam flanking_params[] = {
  SIDE_PARAM,
  { "count", N_ ("Flanking points"), MUSTER_PARAM_NUMBER, -MAX_FLANKING, MAX_FLANKING,
    .initial = 1 },
  { NULL },
};

const MusterActionKind muster_acies_turn_actions[] = {
  { "general", N_ ("General’s Die"), general_params, throw_for_general, IN_PHASE (PHASE_GENERAL) },
  { "bid", N_ ("Bid"), bid_params, bid, IN_PHASE (PHASE_BID) },
  { "first", N_ ("Who Begins"), muster_side_params, choose_first, ACTING_PHASES },
  { "pass", N_ ("Give Up the Initiative"), pass_params, pass, ACTING_PHASES },
  { "interrupt", N_ ("Interrupt"), interrupt_params, interrupt, ACTING_PHASES },
  { "flanking", N_ ("Flanking Points"), flanking_params, count_flanking },
  { "exhausted", N_ ("Reserve Pile Is Empty"), muster_side_params, exhaust },
  { NULL },
};
