#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

/* At or below it, an army may not choose to split. */
#define LOW_INITIATIVE 1

static gboolean
is_file_standing (const Line *line, const MusterState *state, guint index)
{
  guint end = muster_armati_line_get_file_end (line, index);

  for (guint i = muster_armati_line_get_file_start (line, index); i < end; i++)
    if (muster_state_is_standing (state, line->at[i].unit))
      return TRUE;

  return FALSE;
}

/* A split is a run of empty files between two standing ones. One that only widens an old split is
 * no new one. */
MusterUnits
muster_armati_list_splits (const MusterState *state, MusterSubject side)
{
  MusterUnits splits = { 0 };
  MusterSubject newly_lost = MUSTER_NOBODY;
  gboolean has_left_edge = FALSE;
  Line line;

  muster_armati_line_read (&line, state, side);
  for (guint i = 0; i < line.len; i++)
    {
      MusterSubject unit = line.at[i].unit;
      const int *fields = state->fields[unit];

      if (fields[UNIT_CUT] == CUT_UNJUDGED)
        muster_units_add (&splits, unit);
      if (line.at[i].begins_division || fields[UNIT_CUT] != CUT_NONE)
        has_left_edge = FALSE;

      if (is_file_standing (&line, state, i))
        {
          if (has_left_edge && newly_lost != MUSTER_NOBODY)
            muster_units_add (&splits, newly_lost);
          has_left_edge = TRUE;
          newly_lost = MUSTER_NOBODY;
        }
      else if (fields[UNIT_GAP] == GAP_SPLIT)
        has_left_edge = FALSE;
      else if (fields[UNIT_GAP] == GAP_UNJUDGED && newly_lost == MUSTER_NOBODY)
        newly_lost = unit;
    }

  return splits;
}

static int
get_cost (const MusterState *state)
{
  return muster_rule_values_lookup (state->rules, "split-cost");
}

static void
pay_for_split (MusterMove *move, MusterSubject side)
{
  muster_move_add (move, side, SIDE_INITIATIVE, -get_cost (move->state));
  muster_move_add (move, side, SIDE_SPLITS, 1);
}

/* Every gap is first closed, so that a split which is struck out later is not proposed again. */
static void
close_gaps (MusterMove *move, MusterSubject side)
{
  Line line;

  muster_armati_line_read (&line, move->state, side);
  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  for (guint i = 0; i < line.len; i++)
    {
      MusterSubject unit = line.at[i].unit;
      Gap gap = move->state->fields[unit][UNIT_GAP];

      if (gap != GAP_SPLIT)
        muster_move_update (move, unit, UNIT_GAP,
                            is_file_standing (&line, move->state, i) ? GAP_UNJUDGED : GAP_CLOSED);
      if (move->state->fields[unit][UNIT_CUT] == CUT_UNJUDGED)
        muster_move_set (move, unit, UNIT_CUT, CUT_NONE);
    }
}

void
muster_armati_judge_splits (MusterMove *move)
{
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      MusterUnits splits = muster_armati_list_splits (move->state, side);
      gboolean is_voluntary[MUSTER_MAX_UNITS];

      for (guint i = 0; i < splits.len; i++)
        is_voluntary[i] = move->state->fields[splits.at[i]][UNIT_CUT] == CUT_UNJUDGED;

      close_gaps (move, side);
      for (guint i = 0; i < splits.len; i++)
        {
          muster_move_tell (move, "split-at unit=%s cost=%d", ID (splits.at[i]),
                            get_cost (move->state));
          if (is_voluntary[i])
            muster_move_set (move, splits.at[i], UNIT_CUT, CUT_MADE);
          else
            muster_move_set (move, splits.at[i], UNIT_GAP, GAP_SPLIT);
          pay_for_split (move, side);
        }
      muster_move_settle (move);
    }
}

gboolean
muster_armati_has_lapsed (const MusterState *state, const MusterLogEvent *event)
{
  for (guint i = 0; i < event->changes->len; i++)
    {
      const MusterChange *change = &g_array_index (event->changes, MusterChange, i);

      if (change->subject < MUSTER_SIDE_A && change->field == UNIT_GAP &&
          change->value == GAP_SPLIT)
        return muster_state_is_standing (state, change->subject);
    }

  return FALSE;
}

/* The splits chosen earlier in this phase count already, although they are paid for at its end. */
static void
require_initiative (MusterMove *move, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (move->state, side);
  int initiative = move->state->fields[side][SIDE_INITIATIVE];

  if (initiative == MUSTER_UNKNOWN)
    return;

  for (guint i = 0; i < units.len; i++)
    if (move->state->fields[units.at[i]][UNIT_CUT] == CUT_UNJUDGED)
      initiative -= get_cost (move->state);

  if (initiative <= LOW_INITIATIVE)
    muster_armati_refuse_by_ruling (
        move, 8,
        _ ("“{name}” is down to initiative 1 or 0, and may not choose to split a division."), side);
}

static gboolean
has_standing_file (const Line *line, const MusterState *state, guint from, int step)
{
  for (guint i = from; i < line->len; i += (guint) step)
    {
      const Post *inner = &line->at[step > 0 ? i : i + 1];

      if ((i != from || step < 0) &&
          (inner->begins_division || state->fields[inner->unit][UNIT_CUT] != CUT_NONE))
        return FALSE;
      if (muster_state_is_standing (state, line->at[i].unit))
        return TRUE;
      if (state->fields[line->at[i].unit][UNIT_GAP] == GAP_SPLIT)
        return FALSE;
    }

  return FALSE;
}

gboolean
muster_armati_can_cut (const MusterState *state, MusterSubject unit)
{
  Line line;
  guint index;

  muster_armati_line_read (&line, state, muster_side_of (unit));
  index = muster_armati_line_find (&line, unit);

  return index > 0 && has_standing_file (&line, state, index - 1, -1) &&
         has_standing_file (&line, state, index, 1);
}

static void
split (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  MusterSubject side =
      unit != MUSTER_NOBODY ? muster_side_of (unit) : muster_move_get_subject (move, "side");

  if (side == MUSTER_NOBODY)
    muster_move_fail_without (move, "unit", "side");
  else if (unit == MUSTER_NOBODY)
    {
      if (muster_move_get (move, "voluntary"))
        require_initiative (move, side);
      muster_move_tell (move, "split side=%s cost=%d", ID (side), get_cost (move->state));
      pay_for_split (move, side);
    }
  else if (!muster_armati_can_cut (move->state, unit))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("%s touches no unit of its division on its left."),
                      muster_state_get_name (move->state, unit));
  else
    {
      require_initiative (move, side);
      muster_move_tell (move, "cut unit=%s", ID (unit));
      muster_move_set (move, unit, UNIT_CUT, CUT_UNJUDGED);
      muster_move_update (move, side, SIDE_MOVED, TRUE);
    }
}

static void
close_gap (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  MusterUnits splits = muster_armati_list_splits (move->state, muster_side_of (unit));
  Line line;

  if (muster_units_find (&splits, unit) < 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("No split is proposed at %s."),
                      muster_state_get_name (move->state, unit));

  muster_move_tell (move, "no-split unit=%s", ID (unit));
  if (move->state->fields[unit][UNIT_CUT] == CUT_UNJUDGED)
    {
      muster_move_set (move, unit, UNIT_CUT, CUT_NONE);
      return;
    }

  muster_armati_line_read (&line, move->state, muster_side_of (unit));
  for (guint i = muster_armati_line_find (&line, unit);
       i < line.len && !is_file_standing (&line, move->state, i); i++)
    muster_move_set (move, line.at[i].unit, UNIT_GAP, GAP_CLOSED);
}

static const MusterParam split_params[] = {
  { "unit", N_ ("The unit on the right of the split"), MUSTER_PARAM_UNIT },
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE },
  { "voluntary", N_ ("Voluntary"), MUSTER_PARAM_FLAG },
  { NULL },
};

const MusterActionKind muster_armati_split_actions[] = {
  { "split", N_ ("Split a Division"), split_params, split },
  { "close-gap", N_ ("Strike Out a Split"), muster_unit_params, close_gap },
  { NULL },
};
