#include "games/armati/battle/muster-armati-board.h"
#include "games/armati/battle/muster-armati-facts.h"
#include "games/armati/battle/muster-armati-fight.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

#define THIRDS 3
#define CENTIMETRES_PER_INCH 2.54

/* Ruling 8. */
#define JUDGED_PHASES                                                                              \
  (IN_PHASE (PHASE_MISSILE) | IN_MOVES | IN_PHASE (PHASE_MELEE) | IN_PHASE (PHASE_BREAKTHROUGH))

static const MusterTerm phases[] = {
  [PHASE_DEPLOY] = { "deploy", N_ ("Deployment") },
  [PHASE_MISSILE] = { "missile", N_ ("Missile") },
  [PHASE_EVADE] = { "evade", N_ ("Evade") },
  [PHASE_MOVE_OPTION] = { "move-option", N_ ("Move Option") },
  [PHASE_MOVE_A] = { "move-a", N_ ("Move A") },
  [PHASE_MOVE_B] = { "move-b", N_ ("Move B") },
  [PHASE_SUPPORT] = { "support-charge", N_ ("Support") },
  [PHASE_MELEE] = { "melee", N_ ("Melee") },
  [PHASE_BREAKTHROUGH] = { "breakthrough", N_ ("Breakthrough") },
  [PHASE_RALLY] = { "rally", N_ ("Rally") },
  { NULL },
};

static const char *const phase_glyphs[N_PHASES] = {
  "deploy", "missile", "evaded", "dice",         "move",
  "move",   "support", "melee",  "breakthrough", "rally",
};

static const MusterActionKind *const actions[] = {
  muster_armati_deploy_actions,
  muster_armati_muster_actions,
  muster_armati_shooting_actions,
  muster_armati_option_actions,
  muster_armati_movement_actions,
  muster_armati_melee_actions,
  muster_armati_recovery_actions,
  muster_armati_loss_actions,
  muster_armati_split_actions,
  muster_armati_mark_actions,
  NULL,
};

static void
forget_last_turn (MusterState *state)
{
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  muster_state_clear_fields (state, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, N_BATTLE_FIELDS);
  muster_state_clear_fields (state, MUSTER_SIDE_A, SIDE_EVADED, N_SIDE_FIELDS);
  muster_state_clear_fields (state, MUSTER_SIDE_B, SIDE_EVADED, N_SIDE_FIELDS);
  for (guint i = 0; i < units.len; i++)
    muster_state_clear_fields (state, units.at[i],
                               muster_armati_is_engaged (state, units.at[i]) ? FIRST_TURN_FIELD
                                                                             : FIRST_MELEE_FIELD,
                               N_UNIT_FIELDS);
  for (guint i = 0; i < units.len; i++)
    if (!muster_state_is_standing (state, units.at[i]))
      muster_state_clear_pairs (state, units.at[i]);
}

/* The log says only that a turn began, and not which marks were wiped. So those that an old entry
 * leaves once it is corrected or restored end with its turn too. */
static void
settle (MusterState *state)
{
  if (state->fields[MUSTER_THE_BATTLE][BATTLE_NEW_TURN])
    forget_last_turn (state);
  muster_armati_settle (state);
}

static void
begin_turn (MusterMove *move)
{
  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, TRUE);
}

static void
tell_unfought (MusterMove *move)
{
  MusterUnits due = muster_armati_list_fights_due (move->state);
  g_autofree char *ids = muster_units_to_ids (&due);

  if (due.len > 0 && !muster_state_is_scoreboard (move->state))
    muster_move_tell (move, "unfought units=%s count=%u", ids, due.len);
  muster_move_settle (move);
}

static gboolean
has_phase (const MusterState *state, int phase)
{
  return phase != PHASE_EVADE || state->fields[MUSTER_THE_BATTLE][BATTLE_EVADE];
}

static void
leave_phase (MusterMove *move)
{
  int phase = muster_state_get_phase (move->state);

  if (phase == PHASE_MELEE)
    tell_unfought (move);

  if (phase == PHASE_DEPLOY)
    muster_armati_finish_deployment (move);
  else if (phase == PHASE_EVADE)
    muster_armati_finish_evading (move);
  else if (phase == PHASE_MOVE_OPTION)
    muster_armati_finish_move_option (move);
  else if (IN_PHASE (phase) & JUDGED_PHASES)
    muster_armati_judge_splits (move);
}

static void
enter_phase (MusterMove *move)
{
  int phase = muster_state_get_phase (move->state);

  if (phase == PHASE_MISSILE)
    begin_turn (move);
  else if (IN_PHASE (phase) & IN_MOVES)
    muster_armati_begin_move (move);
  else if (phase == PHASE_BREAKTHROUGH)
    muster_armati_begin_breakthrough (move);
}

static gboolean
goes_on (const MusterState *state, const MusterActionKind *action)
{
  static const char *const of_a_volley[] = { "shoot",        "hit",      "key-loss",
                                             "general-risk", "add-unit", NULL };

  return muster_armati_is_last_volley (state) && g_strv_contains (of_a_volley, action->id);
}

char *
muster_armati_format_distance (const MusterState *state, int distance)
{
  static const char *const fractions[THIRDS] = { "", "⅓", "⅔" };
  Scale scale = state->fields[MUSTER_THE_BATTLE][BATTLE_SCALE];
  int thirds;

  if (distance == MUSTER_UNKNOWN)
    return g_strdup ("?");

  thirds = distance * (scale == SCALE_GAME_INCHES ? THIRDS : scale <= SCALE_INTRO_METRIC ? 1 : 2);
  if (scale == SCALE_INTRO_METRIC || scale == SCALE_OPTIMAL_METRIC)
    /* Translators: centimetres. */
    return g_strdup_printf (_ ("%.1f cm"), thirds * CENTIMETRES_PER_INCH / THIRDS);
  if (thirds > 0 && thirds < THIRDS)
    return g_strdup_printf ("%s″", fractions[thirds]);

  return g_strdup_printf ("%d%s″", thirds / THIRDS, fractions[ABS (thirds) % THIRDS]);
}

const MusterPlay muster_armati_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = PHASE_MISSILE,
  .fields = { muster_armati_unit_fields, muster_armati_side_fields, muster_armati_battle_fields,
              muster_armati_pair_fields },
  .n_fields = { N_UNIT_FIELDS, N_SIDE_FIELDS, N_BATTLE_FIELDS, N_PAIR_FIELDS },
  .actions = actions,
  .events = muster_armati_events,
  .odds = muster_armati_odds,
  .start = muster_armati_start,
  .settle = settle,
  .has_phase = has_phase,
  .leave_phase = leave_phase,
  .enter_phase = enter_phase,
  .goes_on = goes_on,
  .has_lapsed = muster_armati_has_lapsed,
  .describe_loss = muster_armati_describe_loss,
  .word_argument = muster_totals_word_argument,
  .fill_board = muster_armati_fill_board,
  .list_unit_offers = muster_armati_list_unit_offers,
  .facts = muster_armati_facts,
  .gather_facts = muster_armati_gather_facts,
  .add_unit_prompts = muster_armati_add_charge_prompts,
  .format_distance = muster_armati_format_distance,
  .list_postings = muster_armati_list_postings,
};
