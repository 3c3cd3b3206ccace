#include "games/impetus/battle/muster-impetus-units.h"

#include "games/impetus/muster-impetus.h"

gboolean
muster_impetus_is_2008 (const MusterState *state)
{
  return muster_rule_values_lookup (state->rules, MUSTER_IMPETUS_EDITION_RULE) ==
         MUSTER_IMPETUS_2008;
}

gboolean
muster_impetus_has_errata (const MusterState *state)
{
  return !muster_impetus_is_2008 (state) || muster_state_holds (state, "errata-in-2008");
}

MusterSubject
muster_impetus_get_active_side (const MusterState *state)
{
  MusterSubject first = muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_FIRST);
  int phase = muster_state_get_phase (state);

  if (first == MUSTER_NOBODY || !(IN_PHASE (phase) & IN_ACTIVATIONS))
    return MUSTER_NOBODY;

  return phase == PHASE_FIRST ? first : muster_enemy_of (first);
}

MusterUnits
muster_impetus_list_waiting (const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = units.len; i-- > 0;)
    if (!muster_state_is_standing (state, units.at[i]) || state->fields[units.at[i]][UNIT_ACTED] ||
        muster_impetus_get_front (state, units.at[i]) != units.at[i])
      muster_units_remove (&units, units.at[i]);

  return units;
}

MusterImpetusTroops
muster_impetus_get_unit_troops (const MusterState *state, MusterSubject unit)
{
  return muster_impetus_get_troops (muster_state_get_type (state, unit));
}

gboolean
muster_impetus_is_unit_mounted (const MusterState *state, MusterSubject unit)
{
  return muster_impetus_is_mounted (muster_impetus_get_unit_troops (state, unit));
}

gboolean
muster_impetus_is_infantry (const MusterState *state, MusterSubject unit)
{
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, unit);

  return troops == MUSTER_IMPETUS_FP || troops == MUSTER_IMPETUS_FL;
}

gboolean
muster_impetus_is_nimble (const MusterState *state, MusterSubject unit)
{
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, unit);

  return troops == MUSTER_IMPETUS_S || troops == MUSTER_IMPETUS_CL;
}

MusterImpetusArms
muster_impetus_get_arms (const MusterState *state, MusterSubject unit)
{
  MusterImpetusArms arms =
      muster_impetus_read_arms (muster_state_get_text (state, unit, UNIT_WEAPON));
  const char *named = muster_state_get_text (state, unit, UNIT_MISSILE);

  if (*named == '\0' || g_strcmp0 (named, arms.missile) == 0)
    return arms;

  arms.missile = named;
  arms.lacks_class = FALSE;
  arms.is_javelin = g_str_equal (named, "javelin");
  arms.is_crossbow = g_str_has_prefix (named, "crossbow");
  arms.is_bow = !arms.is_crossbow && strstr (named, "bow") != NULL;

  return arms;
}

gboolean
muster_impetus_may_shoot (const MusterState *state, MusterSubject unit)
{
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, unit);
  MusterImpetusArms arms = muster_impetus_get_arms (state, unit);

  return arms.missile != NULL || arms.is_bow || troops == MUSTER_IMPETUS_T ||
         troops == MUSTER_IMPETUS_S || troops == MUSTER_IMPETUS_ART ||
         (state->fields[unit][UNIT_WEAPON] != 0 && !arms.has_long_spear && !arms.has_pikes &&
          !arms.has_pilum);
}

gboolean
muster_impetus_shoots_only_halted (const MusterState *state, MusterSubject unit)
{
  return muster_impetus_has_errata (state) && muster_impetus_is_unit_mounted (state, unit) &&
         (muster_impetus_get_arms (state, unit).is_crossbow || state->fields[unit][UNIT_WESTERN]);
}

gboolean
muster_impetus_must_pursue (const MusterState *state, MusterSubject unit)
{
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, unit);

  return (muster_impetus_is_chariot (troops) && muster_impetus_has_errata (state)) ||
         ((troops == MUSTER_IMPETUS_CP || state->fields[unit][UNIT_IMPETUOUS]) &&
          muster_state_holds (state, "must-pursue"));
}

static gboolean
was_joined (const MusterState *state, MusterSubject unit)
{
  return muster_state_get_subject (state, muster_side_of (unit), SIDE_GENERAL) == unit;
}

int
muster_impetus_get_unit_vd (const MusterState *state, MusterSubject unit)
{
  int raised = state->fields[unit][UNIT_VD_WITH_GENERAL];

  return raised > 0 && was_joined (state, unit) ? raised : state->fields[unit][UNIT_VD];
}

gboolean
muster_impetus_has_general (const MusterState *state, MusterSubject unit)
{
  return was_joined (state, unit) &&
         state->fields[muster_side_of (unit)][SIDE_FATE] == FATE_WITH_UNIT;
}

gboolean
muster_impetus_is_general_on_table (const MusterState *state, MusterSubject side)
{
  MusterSubject unit = muster_state_get_subject (state, side, SIDE_GENERAL);
  Fate fate = state->fields[side][SIDE_FATE];

  return fate == FATE_ESCAPED ||
         (fate == FATE_WITH_UNIT &&
          (unit == MUSTER_NOBODY || !state->fields[unit][MUSTER_UNIT_BROKEN]));
}

Depth
muster_impetus_get_depth (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];
  gboolean is_2008 = muster_impetus_is_2008 (state);

  if (fields[UNIT_SCHILTRON])
    return is_2008 ? DEPTH_SCHILTRON : DEPTH_NONE;
  if (muster_impetus_get_arms (state, unit).has_pikes)
    return DEPTH_PIKES;
  if (is_2008 && muster_impetus_is_infantry (state, unit) &&
      (fields[UNIT_IMPETUOUS] || !muster_state_holds (state, "large-warbands")))
    return DEPTH_WARBAND;

  return DEPTH_NONE;
}

MusterSubject
muster_impetus_get_front (const MusterState *state, MusterSubject unit)
{
  MusterSubject front = muster_state_get_subject (state, unit, UNIT_BEHIND);

  return front != MUSTER_NOBODY && muster_state_is_standing (state, front) &&
                 muster_state_is_standing (state, unit)
             ? front
             : unit;
}

MusterSubject
muster_impetus_get_rear (const MusterState *state, MusterSubject unit)
{
  for (int i = 0; i < state->n_units[muster_side_index (unit)]; i++)
    {
      MusterSubject rear = muster_unit_of (muster_side_of (unit), i);

      if (rear != unit && muster_impetus_get_front (state, rear) == unit)
        return rear;
    }

  return MUSTER_NOBODY;
}

Contact
muster_impetus_get_contact (const MusterState *state, MusterSubject unit, MusterSubject enemy)
{
  if (!muster_state_is_standing (state, unit) || !muster_state_is_standing (state, enemy))
    return CONTACT_NONE;

  return muster_state_get_pair (state, muster_pair_of (unit, enemy), PAIR_CONTACT);
}

gboolean
muster_impetus_is_engaged (const MusterState *state, MusterSubject unit)
{
  return muster_state_list_opponents (state, unit).len > 0;
}

gboolean
muster_impetus_would_reorder (const MusterState *state, MusterSubject unit)
{
  return state->fields[unit][UNIT_DISORDERED] && !muster_impetus_is_engaged (state, unit) &&
         muster_state_holds (state, "reorder-automatic");
}

gboolean
muster_impetus_motion_disorders (const MusterState *state, MusterSubject unit, Motion motion)
{
  return (motion >= MOTION_MOVE && state->fields[unit][UNIT_SCHILTRON]) ||
         (motion >= MOTION_SIDEWAYS && !muster_impetus_is_nimble (state, unit) &&
          muster_state_holds (state, "sideways-disorders"));
}

gboolean
muster_impetus_rout_harms (const MusterState *state, MusterSubject routed, MusterSubject behind)
{
  MusterSubject spared = muster_state_holds (state, "rout-exemption") ? routed : behind;
  MusterUnits comrades = muster_param_to_units (state->fields[routed][UNIT_COMRADES]);

  return (spared == MUSTER_NOBODY || !muster_impetus_is_nimble (state, spared)) &&
         muster_units_find (&comrades, behind) < 0;
}

gboolean
muster_impetus_is_breaking (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];

  return fields[SIDE_BREAK_POINT] != MUSTER_UNKNOWN &&
         fields[SIDE_VD_LOST] >= MAX (fields[SIDE_BREAK_POINT], 1);
}

const MusterRuleGrid *
muster_impetus_get_firing_table (const MusterState *state)
{
  return muster_impetus_find_fire_cell (state, "javelin", 1, FALSE)->grid;
}

const MusterRule *
muster_impetus_find_fire_cell (const MusterState *state,
                               const char *row,
                               int range,
                               gboolean at_mounted)
{
  g_autofree char *id =
      g_strdup_printf ("fire-%s-%d-%s", row, range, at_mounted ? "mounted" : "foot");

  return muster_rule_book_lookup (muster_rule_values_get_book (state->rules), id);
}
