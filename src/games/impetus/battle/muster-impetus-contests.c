#include "games/common/muster-play-dice.h"
#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

#define MOST_DICE 2 /* a side */

/* A roll of one side against the other. */
typedef struct
{
  const char *event;
  guint field;
  guint n_dice;
  int bonuses[MUSTER_N_SIDES];
  gboolean lower_wins;
  gboolean rolls_ties_again;
} Contest;

int
muster_impetus_get_initiative_bonus (const MusterState *state, MusterSubject side)
{
  return muster_impetus_is_general_on_table (state, side)
             ? muster_rule_values_lookup (state->rules, "initiative-general")
             : 0;
}

static Contest
describe_attack (const MusterState *state)
{
  return (Contest){
    "attacker", BATTLE_ATTACKER, 1, { 0 }, !muster_state_holds (state, "attacker-roll"), TRUE
  };
}

static Contest
describe_initiative (const MusterState *state)
{
  return (Contest){ "initiative",
                    BATTLE_FIRST,
                    MOST_DICE,
                    { muster_impetus_get_initiative_bonus (state, MUSTER_SIDE_A),
                      muster_impetus_get_initiative_bonus (state, MUSTER_SIDE_B) },
                    FALSE,
                    muster_state_holds (state, "initiative-ties") };
}

/* Returns the winner, or MUSTER_NOBODY for a tie, and puts the dice in @totals. */
static MusterSubject
compare (const Contest *contest, const int *faces, GString *totals)
{
  int sums[MUSTER_N_SIDES];

  g_string_truncate (totals, 0);
  for (int i = 0; i < MUSTER_N_SIDES; i++)
    {
      g_autoptr (GString) sum = g_string_new (NULL);

      sums[i] = contest->bonuses[i];
      for (guint die = 0; die < contest->n_dice; die++)
        {
          sums[i] += faces[i * contest->n_dice + die];
          g_string_append_printf (sum, "%s%d", die > 0 ? "+" : "",
                                  faces[i * contest->n_dice + die]);
        }
      if (contest->bonuses[i] != 0)
        g_string_append_printf (sum, "%+d", contest->bonuses[i]);
      if (contest->n_dice > 1)
        g_string_append_printf (sum, " = %d", sums[i]);
      muster_totals_add (totals, MUSTER_SIDE_A + i, sum->str);
    }

  if (sums[0] == sums[1])
    return MUSTER_NOBODY;

  return (sums[0] < sums[1]) == contest->lower_wins ? MUSTER_SIDE_A : MUSTER_SIDE_B;
}

/* @winner is MUSTER_NOBODY to go by the dice. Returns whether anybody won. */
static gboolean
decide (MusterMove *move, const Contest *contest, MusterSubject winner)
{
  g_autoptr (GString) totals = g_string_new (NULL);
  gboolean is_rolled = FALSE;

  while (winner == MUSTER_NOBODY)
    {
      int faces[MUSTER_N_SIDES * MOST_DICE] = { 0 };

      is_rolled = muster_move_throw (move, faces, MUSTER_N_SIDES * contest->n_dice);
      winner = compare (contest, faces, totals);
      if (winner != MUSTER_NOBODY || !is_rolled || !contest->rolls_ties_again)
        break;
      muster_command_set (move->command, "dice", NULL);
    }

  if (winner == MUSTER_NOBODY)
    muster_move_tell (move, "roll-tied");
  else
    {
      muster_move_tell (move, "%s side=%s", contest->event, ID (winner));
      muster_move_set (move, MUSTER_THE_BATTLE, contest->field, winner + 1);
    }
  if (totals->len > 0)
    muster_move_tell_totals (move, totals->str, is_rolled);

  return winner != MUSTER_NOBODY;
}

static void
finish (MusterMove *move, Contest contest)
{
  if (!muster_move_get (move, "roll") || muster_state_is_scoreboard (move->state) ||
      move->state->fields[MUSTER_THE_BATTLE][contest.field] != 0)
    return;

  contest.rolls_ties_again = TRUE;
  decide (move, &contest, MUSTER_NOBODY);
  muster_command_set (move->command, "dice", NULL);
}

void
muster_impetus_finish_attacker (MusterMove *move)
{
  finish (move, describe_attack (move->state));
}

void
muster_impetus_finish_initiative (MusterMove *move)
{
  finish (move, describe_initiative (move->state));
}

static void
pick_attacker (MusterMove *move)
{
  Contest contest = describe_attack (move->state);

  decide (move, &contest, muster_move_get_subject (move, "winner"));
}

static void
settle_initiative (MusterMove *move)
{
  Contest contest = describe_initiative (move->state);

  if (decide (move, &contest, muster_move_get_subject (move, "winner")) &&
      muster_move_get (move, "next"))
    muster_move_advance (move);
}

static const MusterParam attacker_params[] = {
  { "winner", N_ ("The attacker"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_RESULT },
  DICE_PARAM,
  { NULL },
};

static const MusterParam initiative_params[] = {
  { "winner", N_ ("Winner"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_RESULT },
  { "dice", N_ ("Two dice for each side, as in 4,3,6,1"), MUSTER_PARAM_TEXT, 0,
    MUSTER_MAX_NAME_LENGTH, MUSTER_PARAM_RESULT },
  { "next", N_ ("Go on to the next phase"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_UNLISTED },
  { NULL },
};

const MusterActionKind muster_impetus_contest_actions[] = {
  { "attacker", N_ ("Pick the Attacker"), attacker_params, pick_attacker, IN_PHASE (PHASE_SET_UP) },
  { "initiative", N_ ("Settle the Initiative"), initiative_params, settle_initiative,
    IN_PHASE (PHASE_INITIATIVE) },
  { NULL },
};
