/* How a battle begins, and what follows from its figures. */

#include "games/acies/battle/muster-acies-fields.h"

#include <glib/gi18n.h>

/* The choices of “budget-rounding”. */
enum
{
  ROUND_DOWN,
  ROUND_NEAREST,
  ROUND_UP,
};

gboolean
muster_acies_plays (const MusterState *state, MusterAciesRules rule)
{
  return (muster_optional_rules_in_force (state->game, state->rules) & rule) != 0;
}

gboolean
muster_acies_has_phase (const MusterState *state, int phase)
{
  if (phase == PHASE_GENERAL)
    return muster_acies_plays (state, MUSTER_ACIES_GENERAL_IN_CHIEF);
  if (phase == PHASE_BID)
    return muster_acies_plays (state, MUSTER_ACIES_BATTLE_PLAN);

  return (phase == PHASE_ACTION) == muster_acies_plays (state, MUSTER_ACIES_ART_OF_WARFARE);
}

gboolean
muster_acies_are_bids_in (const MusterState *state)
{
  return muster_state_get (state, MUSTER_SIDE_A, SIDE_HAS_BID) &&
         muster_state_get (state, MUSTER_SIDE_B, SIDE_HAS_BID);
}

gboolean
muster_acies_is_on_table (const MusterState *state, MusterSubject unit)
{
  return muster_state_is_standing (state, unit) &&
         muster_state_get (state, unit, UNIT_PLACE) != PLACE_HAND;
}

gboolean
muster_acies_is_on_last_ap (const MusterState *state, MusterSubject side)
{
  return muster_acies_plays (state, MUSTER_ACIES_ART_OF_WARFARE) &&
         muster_state_get (state, side, SIDE_LEFT) == 1 &&
         muster_state_get (state, side, SIDE_RESERVE) > 0;
}

int
muster_acies_get_budget (const MusterState *state, MusterSubject side)
{
  int budget = muster_acies_get (state, BATTLE_BUDGET);

  return budget != MUSTER_UNKNOWN ? budget : muster_state_get (state, side, SIDE_BUDGET);
}

guint
muster_acies_get_pool_field (const MusterState *state)
{
  static const guint fields[] = {
    [POOL_BUDGET] = SIDE_BUDGET,
    [POOL_SCENARIO] = SIDE_SCENARIO_AP,
    [POOL_CARDS] = SIDE_UNIT_CARDS,
  };

  return fields[muster_acies_get (state, BATTLE_POOL)];
}

int
muster_acies_count_basic_pool (const MusterState *state, MusterSubject side)
{
  guint field = muster_acies_get_pool_field (state);
  int figure = field == SIDE_BUDGET ? muster_acies_get_budget (state, side)
                                    : muster_state_get (state, side, field);
  int divisor = muster_rule_values_lookup (state->rules, "budget-per-ap");
  int rounding = muster_rule_values_lookup (state->rules, "budget-rounding");

  if (figure == MUSTER_UNKNOWN || field == SIDE_SCENARIO_AP)
    return figure;
  if (field == SIDE_UNIT_CARDS)
    return figure + (muster_state_holds (state, "counted-cards")
                         ? 0
                         : muster_state_get (state, side, SIDE_TACTICAL_CARDS));

  return (figure + (rounding == ROUND_UP        ? divisor - 1
                    : rounding == ROUND_NEAREST ? divisor / 2
                                                : 0)) /
         divisor;
}

const char *
muster_acies_get_cover (const MusterState *state, MusterSubject unit)
{
  if (muster_state_get (state, unit, UNIT_FACE_DOWN))
    return _ ("Face-down card");

  return muster_state_get (state, unit, UNIT_NAMED) ? NULL : _ ("Card");
}

static void
take_deck (MusterMove *move, MusterSubject side, const MusterVerdict *deck)
{
  int n_units = muster_acies_count_unit_cards (&deck->roster);

  muster_move_set (move, side, SIDE_BUDGET,
                   deck->army->budget > 0 ? MIN (deck->army->budget, MAX_BUDGET) : MUSTER_UNKNOWN);
  muster_move_set (move, side, SIDE_STARS,
                   MIN (muster_acies_get_stars (&deck->roster), MUSTER_ACIES_MAX_STARS));
  muster_move_set (move, side, SIDE_UNIT_CARDS, MIN (n_units, MAX_CARDS));
  muster_move_set (move, side, SIDE_TACTICAL_CARDS,
                   MIN (muster_roster_count_units (&deck->roster) - n_units, MAX_CARDS));
}

/* A game has one budget, so a side that brings no deck plays for that of the deck which it meets.
 */
static void
share_budget (MusterMove *move, MusterSubject side)
{
  const MusterVerdict *deck = move->state->armies[muster_side_index (muster_enemy_of (side))];

  if (deck != NULL && deck->army->budget > 0)
    muster_move_set (move, side, SIDE_BUDGET, MIN (deck->army->budget, MAX_BUDGET));
}

void
muster_acies_start (MusterMove *move)
{
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_is_stranger (move->state, side))
      take_deck (move, side, move->state->armies[muster_side_index (side)]);
    else
      share_budget (move, side);

  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN, 1);
  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_PHASE,
                   g_bit_nth_lsf (muster_state_get_phases (move->state), -1));
}

static int
count_pool (const MusterState *state, MusterSubject side, guint rules)
{
  const int *fields = state->fields[side];
  int basic = muster_acies_count_basic_pool (state, side);
  gboolean has_bonus = rules & MUSTER_ACIES_GENERAL_IN_CHIEF && fields[SIDE_DIE] > 0;
  int pool = (basic != MUSTER_UNKNOWN ? basic : 0) + fields[SIDE_CARRIED] +
             (has_bonus ? fields[SIDE_DIE] + fields[SIDE_STARS] : 0);

  return rules & MUSTER_ACIES_ACTIVATION_POINTS ? CLAMP (pool, 0, MAX_AP) : 0;
}

/* Until both bids are in, the whole pool counts as reserve, or a bid would show by subtraction. */
static void
settle_ledger (MusterState *state, MusterSubject side, guint rules)
{
  int *fields = state->fields[side];
  int pool = count_pool (state, side, rules);
  int usable = rules & MUSTER_ACIES_BATTLE_PLAN ? 0 : pool;

  fields[SIDE_BID] = MUSTER_UNKNOWN;
  if (rules & MUSTER_ACIES_BATTLE_PLAN && muster_acies_are_bids_in (state))
    {
      fields[SIDE_BID] = MIN (fields[SIDE_SEALED_BID], pool);
      usable = MIN (fields[SIDE_BID] + fields[SIDE_EARNED], pool);
    }

  fields[SIDE_POOL] = pool;
  fields[SIDE_RESERVE] = pool - usable;
  fields[SIDE_SPENT] = fields[SIDE_PAID] = MIN (fields[SIDE_PAID], usable);
  fields[SIDE_LEFT] = usable - fields[SIDE_SPENT];
}

/* A face-down card never breaks by its hits, which would tell its cohesion. */
static void
settle_units (MusterState *state)
{
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  gboolean breaks = muster_state_holds (state, "cohesion-breaks");

  for (guint i = 0; i < units.len; i++)
    {
      int *fields = state->fields[units.at[i]];

      fields[MUSTER_UNIT_BROKEN] =
          fields[UNIT_REMOVED] || (breaks && !fields[UNIT_FACE_DOWN] && fields[UNIT_COHESION] > 0 &&
                                   fields[MUSTER_UNIT_HITS] >= fields[UNIT_COHESION]);
    }
}

void
muster_acies_settle (MusterState *state)
{
  guint rules = muster_optional_rules_in_force (state->game, state->rules);
  gboolean a_loses = muster_state_get (state, MUSTER_SIDE_A, SIDE_EXHAUSTED);
  gboolean b_loses = muster_state_get (state, MUSTER_SIDE_B, SIDE_EXHAUSTED);

  settle_ledger (state, MUSTER_SIDE_A, rules);
  settle_ledger (state, MUSTER_SIDE_B, rules);
  settle_units (state);
  state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_WINNER] = a_loses && b_loses ? MUSTER_WINNER_DRAW
                                                           : a_loses          ? MUSTER_WINNER_B
                                                           : b_loses          ? MUSTER_WINNER_A
                                                                              : MUSTER_WINNER_NONE;
}
