/* The deeds whose result the players report. Muster does not know how a combat is resolved. */

#include "games/acies/battle/muster-acies-actions.h"

#include <glib/gi18n.h>

enum
{
  RESULT_HIT,
  RESULT_MISS,
  RESULT_LOST,
};

enum
{
  ATTEMPT_SUCCESS,
  ATTEMPT_FAILURE,
};

/* Under rule 5, a setback costs the side that has the initiative. */
static void
set_back (MusterMove *move, MusterSubject side, const char *rule_id)
{
  if (muster_acies_plays (move->state, MUSTER_ACIES_ART_OF_WARFARE) &&
      muster_acies_get_active (move->state) == side)
    muster_acies_lose_initiative (move, side,
                                  muster_rule_values_lookup (move->state->rules, rule_id));
}

/* Returns FALSE if the move cannot go on. */
static gboolean
attack (MusterMove *move, Deed deed, MusterSubject target, Act *act)
{
  static const char *const endings[] = { "hit", "miss", "lost" };
  int result = muster_move_get (move, "result");
  g_autofree char *event = g_strdup_printf ("%s-%s", move->command->name, endings[result]);

  if (!muster_acies_begin_act (move, deed, event, act) ||
      !muster_acies_require_on_table (move, target) ||
      (target != MUSTER_NOBODY && !muster_move_require_enemies (move, act->side, target)))
    return FALSE;

  muster_command_set (move->event->what, "whom",
                      ID (target != MUSTER_NOBODY ? target : muster_enemy_of (act->side)));
  muster_acies_turn_up (move, act->unit);
  muster_acies_turn_up (move, target);
  if (result == RESULT_HIT)
    {
      muster_acies_deal_hit (move, target);
      muster_acies_reward (move, act);
    }
  else if (result == RESULT_LOST)
    {
      muster_acies_deal_hit (move, act->unit);
      set_back (move, act->side, "initiative-loss");
    }

  return TRUE;
}

static void
fire (MusterMove *move)
{
  Act act;

  if (attack (move, DEED_FIRE, muster_move_get_subject (move, "target"), &act))
    muster_acies_end_act (move);
}

static void
fight (MusterMove *move)
{
  Act act;

  if (attack (move, DEED_COMBAT, muster_move_get_subject (move, "target"), &act))
    muster_acies_end_act (move);
}

static void
react (MusterMove *move)
{
  const MusterState *state = move->state;
  MusterSubject mover = muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_ACTOR);
  Act act;

  if (muster_acies_get (state, BATTLE_OPENING) != OPENING_MOVED)
    muster_move_refuse (move, _ ("Optional rule 5"),
                        _ ("Reaction fire is at an enemy that has just moved."));
  if (!attack (move, DEED_REACT, mover, &act))
    return;

  if (act.side == muster_acies_get_active (state))
    muster_move_refuse (move, _ ("Optional rule 5"),
                        _ ("Reaction fire is for the side without the initiative."));
  if (muster_move_get (move, "result") == RESULT_HIT)
    set_back (move, muster_enemy_of (act.side), "reaction-loss");
}

static void
try_to_disengage (MusterMove *move)
{
  gboolean fails = muster_move_get (move, "result") == ATTEMPT_FAILURE;
  Act act;

  if (muster_acies_begin_act (move, DEED_TRY_DISENGAGE, fails ? "attempt-failed" : "disengage",
                              &act) &&
      fails)
    set_back (move, act.side, "initiative-loss");
}

static const MusterTerm fire_results[] = {
  [RESULT_HIT] = { "hit", N_ ("A hit") },
  [RESULT_MISS] = { "miss", N_ ("No hit") },
  { NULL },
};

static const MusterTerm combat_results[] = {
  [RESULT_HIT] = { "hit", N_ ("A hit") },
  [RESULT_MISS] = { "miss", N_ ("No hit") },
  [RESULT_LOST] = { "lost", N_ ("Lost, with a hit") },
  { NULL },
};

static const MusterTerm attempt_results[] = {
  [ATTEMPT_SUCCESS] = { "success", N_ ("It gets away") },
  [ATTEMPT_FAILURE] = { "failure", N_ ("It fails") },
  { NULL },
};

#define TARGET_PARAM                                                                               \
  {                                                                                                \
    "target", N_ ("Target"), MUSTER_PARAM_UNIT                                                     \
  }
#define RESULT_PARAM(terms)                                                                        \
  {                                                                                                \
    "result", N_ ("Result"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,                  \
                                                  .choices = (terms)                               \
  }

static const MusterParam fire_params[] = {
  ACTOR_PARAMS, TARGET_PARAM, RESULT_PARAM (fire_results), { NULL }
};
static const MusterParam combat_params[] = {
  ACTOR_PARAMS, TARGET_PARAM, RESULT_PARAM (combat_results), { NULL }
};
static const MusterParam react_params[] = { ACTOR_PARAMS, RESULT_PARAM (fire_results), { NULL } };
static const MusterParam attempt_params[] = { ACTOR_PARAMS,
                                              RESULT_PARAM (attempt_results),
                                              { NULL } };

const MusterActionKind muster_acies_combat_actions[] = {
  { "fire", N_ ("Fire"), fire_params, fire, ACTING_PHASES },
  { "combat", N_ ("Combat"), combat_params, fight, ACTING_PHASES },
  { "react", N_ ("Reaction Fire"), react_params, react, IN_PHASE (PHASE_ACTION) },
  { "attempt", N_ ("Try to Disengage"), attempt_params, try_to_disengage, IN_PHASE (PHASE_ACTION) },
  { NULL },
};
