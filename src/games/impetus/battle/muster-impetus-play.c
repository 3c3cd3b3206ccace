#include "games/common/muster-play-dice.h"
#include "games/impetus/battle/muster-impetus-actions.h"
#include "games/impetus/battle/muster-impetus-board.h"
#include "games/impetus/battle/muster-impetus-facts.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = {
  [PHASE_SET_UP] = { "set-up", N_ ("Set-Up") },
  [PHASE_INITIATIVE] = { "initiative", N_ ("Initiative") },
  [PHASE_FIRST] = { "first-activation", N_ ("First Side") },
  [PHASE_SECOND] = { "second-activation", N_ ("Second Side") },
  [PHASE_END] = { "end-of-turn", N_ ("End of Turn") },
  [PHASE_TRACKER] = { "tracker", N_ ("Tracker") },
  { NULL },
};

static const char *const phase_glyphs[N_PHASES] = { "deploy", "dice",  "move",
                                                    "move",   "rally", "note" };

static const MusterActionKind *const actions[] = {
  muster_impetus_set_up_actions,
  muster_impetus_muster_actions,
  muster_impetus_contest_actions,
  muster_impetus_activation_actions,
  muster_impetus_combat_actions,
  muster_impetus_loss_actions,
  NULL,
};

static gboolean
has_phase (const MusterState *state, int phase)
{
  return (phase == PHASE_TRACKER) == muster_impetus_is_tracker (state);
}

static void
leave_phase (MusterMove *move)
{
  int phase = muster_state_get_phase (move->state);

  if (phase == PHASE_SET_UP)
    muster_impetus_finish_set_up (move);
  else if (phase == PHASE_INITIATIVE)
    muster_impetus_finish_initiative (move);
}

static void
enter_phase (MusterMove *move)
{
  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  if (muster_state_get_phase (move->state) == PHASE_INITIATIVE)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, TRUE);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_VICTOR, 0);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_LOSER, 0);
}

/* The log holds a row of the firing table by its English name. */
static char *
word_argument (const MusterState *state, const char *key, const char *text)
{
  return g_str_equal (key, "row") ? g_strdup (_ (text))
                                  : muster_totals_word_argument (state, key, text);
}

char *
muster_impetus_format_distance (const MusterState *state, int distance)
{
  Scale scale = state->fields[MUSTER_THE_BATTLE][BATTLE_SCALE];

  if (distance == MUSTER_UNKNOWN)
    return g_strdup ("?");
  if (scale == SCALE_U)
    return g_strdup_printf ("%dU", distance);

  /* Translators: centimetres. */
  return g_strdup_printf (_ ("%d cm"), scale == SCALE_28MM ? 2 * distance : distance);
}

const MusterPlay muster_impetus_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = PHASE_INITIATIVE,
  .fields = { muster_impetus_unit_fields, muster_impetus_side_fields, muster_impetus_battle_fields,
              muster_impetus_pair_fields },
  .n_fields = { N_UNIT_FIELDS, N_SIDE_FIELDS, N_BATTLE_FIELDS, N_PAIR_FIELDS },
  .actions = actions,
  .events = muster_impetus_events,
  .odds = muster_impetus_odds,
  .start = muster_impetus_start,
  .settle = muster_impetus_settle,
  .has_phase = has_phase,
  .leave_phase = leave_phase,
  .enter_phase = enter_phase,
  .describe_loss = muster_impetus_describe_loss,
  .word_argument = word_argument,
  .fill_board = muster_impetus_fill_board,
  .list_unit_offers = muster_impetus_list_unit_offers,
  .facts = muster_impetus_facts,
  .gather_facts = muster_impetus_gather_facts,
  .format_distance = muster_impetus_format_distance,
  .list_postings = muster_impetus_list_postings,
};
