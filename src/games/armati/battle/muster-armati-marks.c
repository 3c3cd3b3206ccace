#include "games/armati/battle/muster-armati-fight.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

/* After the unit, each has the id of the field that it sets. */
static const MusterParam mark_params[] = {
  UNIT_PARAM,
  { "undressed", N_ ("Undressed"), MUSTER_PARAM_FLAG },
  { "depth", N_ ("In depth"), MUSTER_PARAM_FLAG },
  { "shield_wall", N_ ("Shield wall or schiltron"), MUSTER_PARAM_FLAG },
  { "in_terrain", N_ ("In woods, rough ground or a steep hill"), MUSTER_PARAM_FLAG },
  { "defending", N_ ("Stationary, defending terrain"), MUSTER_PARAM_FLAG },
  { "beside_dismounted", N_ ("Beside dismounted cavalry"), MUSTER_PARAM_FLAG },
  { "held", N_ ("In melee"), MUSTER_PARAM_FLAG },
  { "uncontrolled", N_ ("Uncontrolled"), MUSTER_PARAM_FLAG },
  { NULL },
};

static void
check_mark (MusterMove *move, MusterSubject unit, guint field)
{
  gboolean is_for_infantry = field == UNIT_DEPTH || field == UNIT_SHIELD_WALL ||
                             field == UNIT_DEFENDING || field == UNIT_BESIDE_DISMOUNTED;

  if (is_for_infantry && !muster_armati_is_infantry (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("That is for infantry, which {name} is not."), unit);

  if (field == UNIT_SHIELD_WALL &&
      muster_armati_get_listed_wall (move->state, unit) == MUSTER_ARMATI_NO)
    muster_move_refuse_by_list (move, _ ("{name} may not form a shield wall or a schiltron."),
                                unit);

  if (field == UNIT_UNDRESSED)
    muster_armati_check_complex_move (move, unit);
  else if (field == UNIT_SHIELD_WALL)
    muster_armati_require_option (move, BATTLE_SHIELD_WALLS);
  else if (field == UNIT_BESIDE_DISMOUNTED &&
           !muster_armati_has_dismounted (move->state, muster_side_of (unit)))
    muster_armati_refuse_by_ruling (move, 11,
                                    _ ("Only cavalry that dismounted at deployment give that "
                                       "bonus, and “{name}” has none. DMA do not give it."),
                                    muster_side_of (unit));
}

/* Being uncontrolled is a matter of the whole division. */
static void
mark_division (MusterMove *move, MusterSubject unit, gboolean is_on)
{
  Line line;
  guint start;

  muster_armati_line_read (&line, move->state, muster_side_of (unit));
  start = muster_armati_line_get_division_start (&line, muster_armati_line_find (&line, unit));
  for (guint i = start; i < muster_armati_line_get_division_end (&line, start); i++)
    muster_move_update (move, line.at[i].unit, UNIT_UNCONTROLLED, is_on);
}

static void
mark (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");

  for (const MusterParam *param = mark_params + 1; param->id != NULL; param++)
    {
      guint field = (guint) muster_fields_find (move->state->game, MUSTER_SUBJECT_UNIT, param->id);
      gboolean is_on = muster_move_get (move, param->id);

      if (!muster_move_has (move, param->id) ||
          (field != UNIT_BESIDE_DISMOUNTED && is_on == move->state->fields[unit][field]))
        continue;
      if (is_on)
        check_mark (move, unit, field);

      muster_move_tell (move, "%s unit=%s field=%s", is_on ? "marked" : "unmarked", ID (unit),
                        param->id);
      if (field == UNIT_UNCONTROLLED)
        mark_division (move, unit, is_on);
      else if (field == UNIT_BESIDE_DISMOUNTED)
        muster_move_set (move, unit, field, is_on ? OVERRIDE_YES : OVERRIDE_NO);
      else
        muster_move_set (move, unit, field, is_on);
    }

  if (move->entry->events->len == 0)
    muster_move_fail_unchanged (move);
}

static void
set_modifier (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  int value = muster_move_get (move, "value");

  muster_move_tell (move, "modifier unit=%s number=%+d", ID (unit), value);
  muster_move_set (move, unit, UNIT_MODIFIER, value);
}

static const MusterParam modifier_params[] = {
  { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT,
    .flags = MUSTER_PARAM_REQUIRED | MUSTER_PARAM_UNLISTED },
  { "value", N_ ("Added to its die in this melee"), MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE,
    MUSTER_PARAM_REQUIRED },
  { NULL },
};

const MusterActionKind muster_armati_mark_actions[] = {
  { "mark", N_ ("Mark a Unit"), mark_params, mark, .flags = MUSTER_ACTION_FINAL },
  { "modifier", N_ ("Another Modifier"), modifier_params, set_modifier },
  { NULL },
};
