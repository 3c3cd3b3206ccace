#include "core/battle/muster-play.h"
#include "core/battle/muster-scenario-battle.h"
#include "core/muster-scenario.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static char *
describe_units (const MusterState *self, int value)
{
  MusterUnits units = muster_param_to_units (value);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < units.len; i++)
    muster_text_join (names, ", ",
                      units.len == 1
                          ? muster_state_get_name (self, units.at[i])
                          : muster_state_get_text (self, units.at[i], MUSTER_UNIT_LABEL));

  return g_string_free (names, FALSE);
}

/* A choice without a name stands for the side of that id. */
static const char *
describe_choice (const MusterState *self, const MusterTerm *choice)
{
  return choice->name != NULL ? _ (choice->name)
                              : muster_state_get_name (self, muster_subject_parse (choice->id));
}

static char *
describe_ending (const MusterState *self)
{
  MusterWinner winner = muster_state_get (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_WINNER);
  MusterEnding ending = muster_state_get (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_ENDING);
  const char *name =
      muster_state_get_name (self, winner == MUSTER_WINNER_A ? MUSTER_SIDE_A : MUSTER_SIDE_B);

  if (winner == MUSTER_WINNER_DRAW)
    return g_strdup (ending == MUSTER_ENDING_TIME        ? _ ("A draw on time")
                     : ending == MUSTER_ENDING_AGREEMENT ? _ ("A draw by agreement")
                                                         : _ ("A draw"));

  /* Translators: %s is a side, and the time ran out. */
  return g_strdup_printf (ending == MUSTER_ENDING_TIME         ? _ ("Victory for %s on time")
                          : ending == MUSTER_ENDING_CONCESSION ? _ ("Victory for %s by concession")
                          : ending == MUSTER_ENDING_AGREEMENT  ? _ ("Victory for %s by agreement")
                                                               : _ ("Victory for %s"),
                          name);
}

gboolean
muster_state_has_namesake (const MusterState *self, MusterSubject unit)
{
  MusterUnits enemies = muster_state_list_units (self, muster_enemy_of (unit));
  const int *own = self->fields[unit];

  for (guint i = 0; i < enemies.len; i++)
    if (self->fields[enemies.at[i]][MUSTER_UNIT_LABEL] == own[MUSTER_UNIT_LABEL] &&
        g_str_equal (muster_state_get_text (self, enemies.at[i], MUSTER_UNIT_NAME),
                     muster_state_get_text (self, unit, MUSTER_UNIT_NAME)))
      return TRUE;

  return FALSE;
}

static const char *
get_side_name (const MusterState *self, MusterSubject side)
{
  GQuark name = (GQuark) self->fields[side][MUSTER_SIDE_NAME];
  g_autofree char *told_apart = NULL;

  if (name == 0)
    return side == MUSTER_SIDE_A ? muster_game_say (self->game, "army-name", _ ("My Army"))
                                 : _ ("Opponent");
  if (side == MUSTER_SIDE_A || name != (GQuark) self->fields[MUSTER_SIDE_A][MUSTER_SIDE_NAME])
    return g_quark_to_string (name);

  told_apart = g_strdup_printf ("%s II", g_quark_to_string (name));
  return g_intern_string (told_apart);
}

const char *
muster_state_get_name (const MusterState *self, MusterSubject subject)
{
  g_autoptr (GString) name = NULL;

  if (subject >= MUSTER_THE_BATTLE)
    return _ ("The battle");
  if (subject >= MUSTER_SIDE_A)
    return get_side_name (self, subject);
  if (!muster_state_has_unit (self, subject))
    return muster_subject_get_id (subject);

  name = g_string_new (muster_state_get_text (self, subject, MUSTER_UNIT_NAME));
  muster_text_join (name, " ", muster_state_get_text (self, subject, MUSTER_UNIT_LABEL));
  if (muster_state_has_namesake (self, subject))
    g_string_append_printf (name, " (%s)", get_side_name (self, muster_side_of (subject)));

  return name->len > 0 ? g_intern_string (name->str) : muster_subject_get_id (subject);
}

/* A type that needs a short name has an id that only repeats its name. */
static char *
describe_type (const MusterType *type)
{
  return type->short_name != NULL ? g_strdup (_ (type->name))
                                  : g_strdup_printf ("%s · %s", type->id, _ (type->name));
}

char *
muster_state_describe (const MusterState *self, const MusterParam *param, int value)
{
  const MusterType *types = self->game->troop_types;

  switch (param->kind)
    {
    case MUSTER_PARAM_FLAG:
      return g_strdup (value ? _ ("Yes") : _ ("No"));
    case MUSTER_PARAM_CHOICE:
      return g_strdup (describe_choice (self, &param->choices[value]));
    case MUSTER_PARAM_PHASE:
      return g_strdup (_ (self->game->play->phases[value].name));
    case MUSTER_PARAM_TYPE:
      return value > 0 ? describe_type (&types[value - 1]) : g_strdup (_ ("None"));
    case MUSTER_PARAM_SIDE:
    case MUSTER_PARAM_UNIT:
      return g_strdup (value > 0 ? muster_state_get_name (self, value - 1) : _ ("None"));
    case MUSTER_PARAM_UNITS:
      return describe_units (self, value);
    case MUSTER_PARAM_NUMBER:
    case MUSTER_PARAM_TEXT:
      break;
    }

  return muster_param_format (param, self->game, value);
}

GArray *
muster_state_list_values (const MusterState *self, const MusterParam *param)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (int));
  const MusterTerm *terms =
      param->kind == MUSTER_PARAM_PHASE ? self->game->play->phases : param->choices;

  for (int i = 0; terms != NULL && terms[i].id != NULL; i++)
    if (!(param->flags & MUSTER_PARAM_REQUIRED) || !g_str_equal (terms[i].id, "none"))
      g_array_append_val (values, i);
  for (int i = 0; param->kind == MUSTER_PARAM_FLAG && i <= 1; i++)
    g_array_append_val (values, i);
  for (int i = 1; param->kind == MUSTER_PARAM_TYPE && self->game->troop_types[i - 1].id; i++)
    g_array_append_val (values, i);
  for (int i = MUSTER_SIDE_A + 1; param->kind == MUSTER_PARAM_SIDE && i <= MUSTER_SIDE_B + 1; i++)
    g_array_append_val (values, i);
  for (int i = 1; param->kind == MUSTER_PARAM_UNIT && i <= MUSTER_SIDE_A; i++)
    if (muster_state_has_unit (self, i - 1))
      g_array_append_val (values, i);

  return values->len > 0 ? g_steal_pointer (&values) : NULL;
}

char *
muster_state_dup_title (const MusterState *self)
{
  const MusterList *scenario = muster_state_get_scenario (self);
  const char *first = muster_state_get_name (self, MUSTER_SIDE_A);
  const char *second = muster_state_get_name (self, MUSTER_SIDE_B);

  if (scenario == NULL)
    /* Translators: two armies; “v” is short for “versus”. */
    return g_strdup_printf (_ ("%s v %s"), first, second);
  if (muster_scenario_is_bare (scenario))
    return g_strdup (scenario->name);

  /* Translators: a scenario, and its two sides. */
  return g_strdup_printf (_ ("%s: %s v %s"), scenario->name, first, second);
}

char *
muster_state_dup_status (const MusterState *self)
{
  int turn = muster_state_get (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
  const char *phase = _ (self->game->play->phases[muster_state_get_phase (self)].name);

  if (muster_state_is_over (self))
    return describe_ending (self);
  if (turn == 0)
    return g_strdup (phase);
  if (muster_state_get (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_SCOREBOARD))
    return g_strdup_printf (_ ("Turn %d"), turn);

  return g_strdup_printf (_ ("Turn %d · %s"), turn, phase);
}
