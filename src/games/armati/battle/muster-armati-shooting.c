#include "core/battle/muster-dice.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

enum
{
  SHOT_MISSES,
  SHOT_HITS,
};

static const MusterTerm outcomes[] = {
  [SHOT_MISSES] = { "miss", N_ ("Miss") },
  [SHOT_HITS] = { "hit", N_ ("Hit") },
  { NULL },
};

const MusterTerm muster_armati_missiles[] = {
  [MISSILE_BOW] = { "bow", N_ ("Bows") },
  [MISSILE_LONGBOW] = { "longbow", N_ ("Longbows") },
  [MISSILE_CROSSBOW] = { "crossbow", N_ ("Crossbows") },
  [MISSILE_SLING] = { "sling", N_ ("Slings") },
  [MISSILE_JAVELIN] = { "javelin", N_ ("Javelins") },
  [MISSILE_FIREARM] = { "firearm", N_ ("Firearms") },
  [MISSILE_ARTILLERY] = { "artillery", N_ ("Artillery") },
  { NULL },
};

const char *
muster_armati_name_missile (guint missile)
{
  return missile == MISSILE_CROSSBOW  ? C_ ("weapon", "Crossbows")
         : missile == MISSILE_LONGBOW ? C_ ("weapon", "Longbows")
                                      : _ (muster_armati_missiles[missile].name);
}

static const MusterParam shoot_params[] = {
  { "unit", N_ ("Shooter"), MUSTER_PARAM_UNIT },
  { "target", N_ ("Target"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED },
  { "outcome", N_ ("Outcome"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_RESULT,
    .choices = outcomes },
  DICE_PARAM,
  { "cover", N_ ("In cover"), MUSTER_PARAM_FLAG },
  { "long", N_ ("At long range"), MUSTER_PARAM_FLAG },
  { "weapon", N_ ("With the modifier for"), MUSTER_PARAM_CHOICE,
    .choices = muster_armati_missiles },
  { NULL },
};

static gboolean
is_ticked (const MusterState *state, const MusterCommand *shot, const char *key)
{
  return muster_state_read_argument (state, shot, muster_params_lookup (shoot_params, key), FALSE);
}

int
muster_armati_sum_shot (const MusterState *state, const MusterCommand *shot, GPtrArray *rule_ids)
{
  const char *weapon = muster_command_get (shot, "weapon");
  int missile = weapon != NULL ? muster_terms_find (muster_armati_missiles, weapon) : -1;
  guint n_penalties;
  int sum = 0;

  if (is_ticked (state, shot, "cover"))
    g_ptr_array_add (rule_ids, (gpointer) "cover-modifier");
  if (is_ticked (state, shot, "long"))
    g_ptr_array_add (rule_ids, (gpointer) "long-range-modifier");
  n_penalties = rule_ids->len;
  if (missile >= 0)
    g_ptr_array_add (rule_ids, (gpointer) muster_armati_get_weapon_rule (missile));

  for (guint i = 0; i < rule_ids->len && sum != MUSTER_UNKNOWN; i++)
    {
      int value = muster_rule_values_lookup (state->rules, rule_ids->pdata[i]);

      /* Books differ on which die takes a penalty, so its sign is not trusted. */
      sum = value == MUSTER_UNKNOWN ? value : sum + (i < n_penalties ? -ABS (value) : value);
    }

  return sum;
}

gboolean
muster_armati_is_in_volley (const MusterState *state, MusterSubject unit)
{
  return muster_state_is_standing (state, unit) ||
         state->fields[unit][UNIT_LOST_IN] == muster_state_get_now (state);
}

static void
check_party (MusterMove *move, const char *key)
{
  MusterSubject unit = muster_move_get_subject (move, key);

  if (!muster_armati_is_in_volley (move->state, unit))
    muster_armati_take_unit (move, key);
  if (muster_armati_is_engaged (move->state, unit) &&
      !muster_state_holds (move->state, "shoot-into-melee"))
    muster_move_refuse_by_value (move, "shoot-into-melee",
                                 _ ("{name} is in a melee, and nobody shoots into or out of one."),
                                 unit);
}

static gboolean
throw_shot (MusterMove *move, MusterSubject shooter, MusterSubject target, Throw *throw)
{
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  int bonus = muster_armati_sum_shot (move->state, move->command, rule_ids);

  *throw = (Throw){
    .len = 2,
    .subjects = { shooter != MUSTER_NOBODY ? shooter : muster_enemy_of (target), target },
    .bonuses = { bonus, move->state->fields[target][UNIT_PROT] },
  };

  return muster_armati_throw (move, throw);
}

static void
shoot (MusterMove *move)
{
  MusterSubject shooter = muster_move_get_subject (move, "unit");
  MusterSubject target = muster_move_get_subject (move, "target");
  gboolean hits = muster_move_get (move, "outcome") == SHOT_HITS;
  Throw throw = { 0 };

  if (shooter != MUSTER_NOBODY && muster_move_require_enemies (move, shooter, target))
    {
      check_party (move, "unit");
      if (move->state->fields[shooter][UNIT_FIRED])
        muster_armati_refuse_by_rules (move, _ ("{name} has had its shot this turn."), shooter);
      if (!muster_armati_may_shoot (move->state, shooter))
        muster_armati_refuse_by_rules (move, _ ("{name} has no missile weapon that Muster knows."),
                                       shooter);
    }
  check_party (move, "target");

  if (!muster_move_has (move, "outcome") && throw_shot (move, shooter, target, &throw))
    hits = muster_armati_compare_throw (&throw, 0, 1) == MUSTER_DUEL_WIN;

  if (shooter == MUSTER_NOBODY)
    muster_move_tell (move, "%s unit=%s", hits ? "shot-at" : "shot-at-in-vain", ID (target));
  else
    {
      muster_move_tell (move, "shot-%s unit=%s other=%s", hits ? "hits" : "misses", ID (shooter),
                        ID (target));
      muster_move_set (move, shooter, UNIT_FIRED, TRUE);
    }
  muster_armati_deal_hits (move, target, hits);
  muster_armati_tell_throw (move, &throw);
}

const MusterActionKind muster_armati_shooting_actions[] = {
  { "shoot", N_ ("Shoot"), shoot_params, shoot, IN_PHASE (PHASE_MISSILE) },
  { NULL },
};
