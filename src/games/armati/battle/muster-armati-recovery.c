#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

char *
muster_armati_word_threat_question (const MusterState *state, MusterSubject unit)
{
  g_autofree char *reach = muster_armati_format_distance (
      state, muster_rule_values_lookup (state->rules, "rally-distance"));

  return g_strdup_printf (
      _ ("Is there an enemy of a type allowed to charge %s there, which could reach it with a move "
         "of %s or less, shortened by terrain? It counts even if it may not move just now."),
      muster_state_get_name (state, unit), reach);
}

static Threat
take_threat (MusterMove *move, MusterSubject unit)
{
  Threat threat = muster_move_get (move, "threat");
  g_autofree char *question = NULL;

  if (threat == THREAT_UNKNOWN)
    threat = move->state->fields[unit][UNIT_THREAT];
  if (threat != THREAT_UNKNOWN || move->error != NULL || move->force)
    return threat;

  question = muster_armati_word_threat_question (move->state, unit);
  muster_move_fail (move, MUSTER_ERROR_QUESTION, "%s", question);
  for (Threat answer = THREAT_NONE; answer <= THREAT_MASSED; answer++)
    muster_move_add_answer (move, _ (muster_armati_threats[answer].name), "threat",
                            muster_armati_threats[answer].id);

  return threat;
}

/* Ruling 7 lets an undressed unit recover if it is stationary. */
static void
require_stationary (MusterMove *move, MusterSubject unit)
{
  Motion motion = move->state->fields[unit][UNIT_MOTION];

  if (muster_move_has (move, "still"))
    motion = muster_move_get (move, "still") ? MOTION_STILL : MOTION_MOVED;

  if (motion == MOTION_MOVED)
    muster_armati_refuse_by_ruling (move, 7, _ ("{name} is undressed, and has moved this turn."),
                                    unit);
  else if (motion == MOTION_UNKNOWN && move->error == NULL && !move->force)
    {
      muster_move_fail (move, MUSTER_ERROR_QUESTION,
                        _ ("%s is undressed. Has it stood still this turn?"),
                        muster_state_get_name (move->state, unit));
      muster_move_add_answer (move, _ ("It Stood Still"), "still", "yes");
      muster_move_add_answer (move, _ ("It Moved"), "still", "no");
    }
}

/* Returns the threat to a unit that is otherwise free to rally or rest. */
static Threat
check_recovery (MusterMove *move, MusterSubject unit)
{
  const int *fields = move->state->fields[unit];

  if (muster_armati_is_engaged (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is held in melee."), unit);
  if (fields[UNIT_REDRESSED])
    muster_armati_refuse_by_ruling (
        move, 7, _ ("{name} has re-dressed this turn, and may neither rally nor rest."), unit);
  if (fields[UNIT_UNDRESSED])
    require_stationary (move, unit);

  return take_threat (move, unit);
}

static void
record_answers (MusterMove *move, MusterSubject unit, Threat threat)
{
  muster_move_update (move, unit, UNIT_THREAT, (int) threat);
  if (muster_move_has (move, "still"))
    muster_move_set (move, unit, UNIT_MOTION,
                     muster_move_get (move, "still") ? MOTION_STILL : MOTION_MOVED);
}

static void
rally (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  gboolean passed = muster_move_get (move, "passed");
  Threat threat;

  if (move->state->fields[unit][MUSTER_UNIT_HITS] == 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s has no hits."),
                      muster_state_get_name (move->state, unit));
  if (move->state->fields[unit][UNIT_RALLIED])
    muster_armati_refuse_by_rules (move, _ ("{name} has tried to rally already this turn."), unit);
  threat = check_recovery (move, unit);
  if (threat > THREAT_NONE)
    muster_armati_refuse_by_ruling (
        move, 2, _ ("{name} may not rally while an enemy so near could charge it."), unit);

  muster_move_tell (move, "%s unit=%s", passed ? "rallied" : "rally-failed", ID (unit));
  record_answers (move, unit, threat);
  muster_move_set (move, unit, UNIT_RALLIED, TRUE);
  muster_move_add (move, unit, MUSTER_UNIT_HITS, -passed);
}

static void
shed_fatigue (MusterMove *move, MusterSubject unit)
{
  if (move->state->fields[unit][UNIT_FATIGUE] == 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s has no fatigue."),
                      muster_state_get_name (move->state, unit));

  muster_move_tell (move, "rested unit=%s", ID (unit));
  muster_move_add (move, unit, UNIT_FATIGUE,
                   -muster_rule_values_lookup (move->state->rules, "rest-rounds"));
}

static void
rest (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  Threat threat;

  shed_fatigue (move, unit);
  if (muster_state_is_scoreboard (move->state))
    return;

  if (muster_state_get_phase (move->state) != PHASE_RALLY)
    muster_armati_refuse_by_rules (move, _ ("Units rest at the end of the turn."), unit);
  if (move->state->fields[unit][UNIT_RESTED])
    muster_armati_refuse_by_rules (move, _ ("{name} has rested already this turn."), unit);
  threat = check_recovery (move, unit);
  if (threat == THREAT_MASSED)
    muster_armati_refuse_by_ruling (
        move, 3, _ ("{name} may not rest while a massed enemy so near could charge it."), unit);

  record_answers (move, unit, threat);
  muster_move_set (move, unit, UNIT_RESTED, TRUE);
}

static void
redress (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  const int *fields = move->state->fields[unit];
  gboolean is_done = fields[UNIT_REDRESSING] + 1 >=
                     muster_rule_values_lookup (move->state->rules, "redress-turns");

  if (!fields[UNIT_UNDRESSED])
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is not undressed."),
                      muster_state_get_name (move->state, unit));
  if (fields[UNIT_RALLIED] || fields[UNIT_RESTED])
    muster_armati_refuse_by_ruling (
        move, 7, _ ("{name} has rallied or rested this turn, and may not re-dress."), unit);
  if (fields[UNIT_MOTION] == MOTION_MOVED || fields[UNIT_REDRESSED])
    muster_move_refuse_by_value (move, "redress-turns",
                                 _ ("{name} needs a whole turn standing still to re-dress."), unit);

  muster_move_tell (move, "redressed unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_REDRESSED, TRUE);
  muster_move_set (move, unit, UNIT_MOTION, MOTION_STILL);
  muster_move_set (move, unit, UNIT_UNDRESSED, !is_done);
  muster_move_update (move, unit, UNIT_REDRESSING, is_done ? 0 : fields[UNIT_REDRESSING] + 1);
}

static void
tire (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");

  muster_move_tell (move, "tire unit=%s", ID (unit));
  muster_move_add (move, unit, UNIT_FATIGUE, 1);
}

#define THREAT_PARAM                                                                               \
  {                                                                                                \
    "threat", N_ ("Who could charge it"), MUSTER_PARAM_CHOICE, .choices = muster_armati_threats    \
  }
#define STILL_PARAM                                                                                \
  {                                                                                                \
    "still", N_ ("Stood still"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_UNLISTED                 \
  }

static const MusterParam rally_params[] = {
  UNIT_PARAM,
  { "passed", N_ ("The roll passed"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_REQUIRED },
  THREAT_PARAM,
  STILL_PARAM,
  { NULL },
};

static const MusterParam rest_params[] = { UNIT_PARAM, THREAT_PARAM, STILL_PARAM, { NULL } };

const MusterActionKind muster_armati_recovery_actions[] = {
  { "rally", N_ ("Rally"), rally_params, rally, IN_PHASE (PHASE_RALLY) },
  /* Translators: a verb: the unit rests. */
  { "rest", N_ ("Rest"), rest_params, rest },
  { "redress", N_ ("Re-dress"), muster_unit_params, redress, IN_MOVES | IN_PHASE (PHASE_RALLY) },
  { "tire", N_ ("Add a Round of Fatigue"), muster_unit_params, tire },
  { NULL },
};
