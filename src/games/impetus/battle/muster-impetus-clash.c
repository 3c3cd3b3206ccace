#include "games/impetus/battle/muster-impetus-clash.h"

#include "games/impetus/battle/muster-impetus-actions.h"

/* A command, which may be a hand and so has not been checked. */
typedef struct
{
  Clash *clash;
  const MusterCommand *command;
} Reader;

static gboolean
has (const Reader *reader, const char *key)
{
  return muster_command_get (reader->command, key) != NULL;
}

static int
get (const Reader *reader, const char *key)
{
  const MusterParam *param =
      muster_params_lookup (muster_impetus_combat_actions[reader->clash->kind].params, key);

  return param != NULL ? muster_state_read_argument (reader->clash->state, reader->command, param,
                                                     param->initial)
                       : 0;
}

/* A block is always named by its front unit. */
static gboolean
enlist (Clash *self, MusterUnits *units, MusterSubject unit)
{
  if (unit == MUSTER_NOBODY || !muster_state_has_unit (self->state, unit))
    return FALSE;

  muster_units_add (units, muster_impetus_get_front (self->state, unit));
  return TRUE;
}

static gboolean
read_units (const Reader *reader)
{
  Clash *self = reader->clash;
  Party *actor = &self->parties[ACTOR];
  Party *target = &self->parties[TARGET];
  MusterUnits supports = muster_param_to_units (get (reader, "supports"));
  MusterUnits flankers = muster_param_to_units (get (reader, "flankers"));

  if (!enlist (self, &target->units,
               get (reader, self->kind == CLASH_TEST ? "unit" : "other") - 1) ||
      (self->kind != CLASH_TEST && !enlist (self, &actor->units, get (reader, "unit") - 1)))
    return FALSE;

  target->unit = target->units.at[0];
  actor->unit = actor->units.len > 0 ? actor->units.at[0] : MUSTER_NOBODY;
  for (guint i = 0; i < supports.len; i++)
    if (!enlist (self, &self->parties[muster_impetus_get_party (self, supports.at[i])].units,
                 supports.at[i]))
      return FALSE;
  for (guint i = 0; i < flankers.len; i++)
    {
      int party = muster_impetus_get_party (self, flankers.at[i]);

      if (!enlist (self, &self->flankers, flankers.at[i]))
        return FALSE;
      enlist (self, &self->parties[party].units, flankers.at[i]);
      self->parties[!party].is_flanked = TRUE;
    }

  return actor->unit == MUSTER_NOBODY || muster_impetus_get_party (self, actor->unit) == ACTOR;
}

/* Unless the players say otherwise, those charge who were not in contact. */
static void
read_chargers (const Reader *reader)
{
  Clash *self = reader->clash;
  const MusterUnits *units = &self->parties[ACTOR].units;

  if (has (reader, "charge") && !get (reader, "charge"))
    return;

  for (guint i = 0; i < units->len; i++)
    if (!muster_impetus_is_engaged (self->state, units->at[i]))
      muster_units_add (&self->chargers, units->at[i]);
  if (self->chargers.len == 0 && has (reader, "charge"))
    self->chargers = *units;
}

gboolean
muster_impetus_read_clash (Clash *self, const MusterState *state, const MusterCommand *command)
{
  Reader reader = { self, command };

  *self = (Clash){ state, .grounds.rules = state->rules };
  while (self->kind < N_CLASH_KINDS &&
         !g_str_equal (muster_impetus_combat_actions[self->kind].id, command->name))
    self->kind++;
  if (self->kind == N_CLASH_KINDS || !read_units (&reader))
    return FALSE;

  if (self->kind == CLASH_MELEE)
    read_chargers (&reader);
  if (self->kind == CLASH_SHOT)
    {
      self->table = get (&reader, "table");
      self->is_from_side = get (&reader, "flank");
      self->range = get (&reader, "range");
      self->motion = state->fields[self->parties[ACTOR].unit][UNIT_MOTION];
      if (self->motion == MOTION_NONE)
        self->motion = get (&reader, "after");
    }

  for (int i = 0; i < N_PARTIES; i++)
    {
      self->parties[i].modifier = get (&reader, muster_impetus_get_modifier_key (self, i, FALSE));
      self->parties[i].test_modifier =
          get (&reader, muster_impetus_get_modifier_key (self, i, TRUE));
    }
  self->n_pila = get (&reader, "count");
  muster_impetus_count_clash (self);

  return TRUE;
}

const char *
muster_impetus_get_modifier_key (const Clash *self, int party, gboolean of_test)
{
  if (party == ACTOR || self->kind == CLASH_TEST)
    return of_test ? "test_modifier" : "modifier";

  return of_test ? "other_test_modifier" : "other_modifier";
}

MusterUnits
muster_impetus_list_mains (const Clash *self)
{
  MusterUnits mains = { 0 };

  for (int i = 0; i < N_PARTIES; i++)
    if (self->parties[i].unit != MUSTER_NOBODY)
      muster_units_add (&mains, self->parties[i].unit);

  return mains;
}
