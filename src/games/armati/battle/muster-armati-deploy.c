#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

/* Refuses the faults of the division that holds @unit, or of all for MUSTER_NOBODY. Returns whether
 * there were any. */
static gboolean
refuse_faults (MusterMove *move, const Line *line, MusterSubject unit)
{
  g_autoptr (GArray) faults = muster_armati_line_list_faults (line, move->state);
  guint place = unit != MUSTER_NOBODY ? muster_armati_line_find (line, unit) : 0;
  gboolean found = FALSE;
  Divisions divisions;

  muster_armati_line_list_divisions (line, move->state, &divisions);
  for (guint i = 0; i < faults->len; i++)
    {
      const LineFault *fault = &g_array_index (faults, LineFault, i);
      const Division *division = &divisions.at[fault->division];

      if (unit != MUSTER_NOBODY && (place < division->start || place >= division->end))
        continue;

      found = TRUE;
      if (fault->rule != NULL)
        muster_move_refuse (move,
                            move->state->armies[muster_side_index (line->side)]->army->list->name,
                            "%s", fault->rule->text);
      else
        muster_move_refuse_by_value (move, "mixed-divisions",
                                     _ ("The division of {name} mixes heavy and light units."),
                                     line->at[division->start].unit);
    }

  return found;
}

static guint
count_placed (const Line *line)
{
  guint count = 0;

  while (count < line->len && line->at[count].is_placed)
    count++;

  return count;
}

static gboolean
require_friends (MusterMove *move, const MusterUnits *units)
{
  for (guint i = 1; i < units->len; i++)
    if (muster_side_of (units->at[i]) != muster_side_of (units->at[0]))
      {
        muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                          _ ("A division’s units are all of one side."));
        return FALSE;
      }

  return TRUE;
}

static void
form_division (MusterMove *move)
{
  MusterUnits front = muster_move_get_units (move, "units");
  MusterUnits rear = muster_move_get_units (move, "rear");
  MusterUnits all = { 0 };
  g_autofree char *ids = NULL;
  Line line;

  for (guint i = 0; i < front.len; i++)
    {
      muster_units_add (&all, front.at[i]);
      if (i < rear.len)
        muster_units_add (&all, rear.at[i]);
    }
  if (all.len != front.len + rear.len)
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("rear: each of these needs another unit in front of it"));
  if (!require_friends (move, &all) || move->error != NULL)
    return;

  muster_armati_line_read (&line, move->state, muster_side_of (all.at[0]));
  for (guint i = 0; i < all.len; i++)
    muster_armati_line_remove (&line, muster_armati_line_find (&line, all.at[i]));
  for (guint i = 0, start = count_placed (&line); i < all.len; i++)
    muster_armati_line_insert (
        &line, start + i,
        (Post){ all.at[i], i == 0, muster_units_find (&rear, all.at[i]) >= 0, TRUE });

  ids = muster_units_to_ids (&all);
  muster_move_tell (move, "division units=%s", ids);
  muster_armati_line_write (&line, move);
  if (refuse_faults (move, &line, all.at[0]))
    muster_move_set (move, line.side, SIDE_OVERRULED, TRUE);
}

/* The units follow the first one by one, each in the rank that it had. */
static void
put_division (Line *line, MusterSubject unit, Destination to, MusterSubject other)
{
  Line before = *line;
  guint start = muster_armati_line_get_division_start (line, muster_armati_line_find (line, unit));
  guint end = muster_armati_line_get_division_end (line, start);
  guint target = muster_armati_line_find (line, other);

  if (target >= start && target < end)
    return;

  muster_armati_line_put (line, before.at[start].unit, to == TO_BEHIND ? TO_AFTER : to, other);
  for (guint i = start + 1; i < end; i++)
    muster_armati_line_put (line, before.at[i].unit, before.at[i].is_behind ? TO_BEHIND : TO_AFTER,
                            before.at[i - 1].unit);
}

/* A unit steps past its neighbour, out of its division, and then into the next. */
static gboolean
aim_step (const Line *line, guint index, gboolean whole, Destination *to, MusterSubject *other)
{
  gboolean left = *to == TO_LEFT;
  guint start = muster_armati_line_get_division_start (line, index);
  guint end = muster_armati_line_get_division_end (line, index);
  guint neighbour = left ? index - 1 : index + 1;

  if (whole || end - start == 1)
    {
      neighbour = left ? start - 1 : end;
      *to = whole ? (left ? TO_ALONE_BEFORE : TO_ALONE_AFTER) : (left ? TO_AFTER : TO_BEFORE);
    }
  else if (index == (left ? start : end - 1) && !line->at[index].is_behind)
    {
      neighbour = left ? index + 1 : index - 1;
      *to = left ? TO_ALONE_BEFORE : TO_ALONE_AFTER;
    }
  else
    {
      neighbour = line->at[index].is_behind ? index - 1 : neighbour;
      *to = left ? TO_BEFORE : TO_AFTER;
    }

  if (neighbour < line->len)
    *other = line->at[neighbour].unit;

  return neighbour < line->len;
}

static void
place (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  MusterSubject other = muster_move_get_subject (move, "other");
  Destination to = muster_move_get (move, "to");
  gboolean whole = muster_move_get (move, "whole");
  Line before;
  Line line;

  muster_armati_line_read (&before, move->state, muster_side_of (unit));
  for (guint i = 0; i < before.len; i++)
    before.at[i].is_placed = TRUE;
  line = before;

  if (to >= TO_LEFT && !aim_step (&line, muster_armati_line_find (&line, unit), whole, &to, &other))
    other = unit;
  if (other == MUSTER_NOBODY)
    muster_move_fail_without (move, "other", NULL);
  else if (require_friends (move, &(MusterUnits){ 2, { unit, other } }) && other != unit)
    (whole ? put_division : muster_armati_line_put) (&line, unit, to, other);

  if (memcmp (before.at, line.at, line.len * sizeof (Post)) == 0)
    muster_move_fail_unchanged (move);

  muster_move_tell (move, "place unit=%s", ID (unit));
  muster_armati_line_write (&line, move);
  muster_move_update (move, line.side, SIDE_OVERRULED, FALSE);
}

static void
propose (MusterMove *move)
{
  Line line;

  muster_armati_line_propose (&line, move->state, muster_move_get_subject (move, "side"));
  muster_move_tell (move, "propose side=%s", ID (line.side));
  muster_armati_line_write (&line, move);
  muster_move_update (move, line.side, SIDE_OVERRULED, FALSE);
}

/* Each unit left over stands alone, unless its list ties it to another. */
static void
place_leftovers (Line *line, const MusterState *state)
{
  g_autoptr (GPtrArray) rules = muster_armati_list_mixing_rules (state, line->side);

  for (guint i = count_placed (line); i < line->len; i++)
    {
      guint bond = muster_armati_get_bond (state, rules, line->at[i].unit);

      line->at[i].is_placed = TRUE;
      for (guint j = i; bond != 0 && j-- > 0;)
        if (muster_armati_get_bond (state, rules, line->at[j].unit) == bond)
          {
            muster_armati_line_put (line, line->at[i].unit, TO_AFTER, line->at[j].unit);
            break;
          }
    }
}

void
muster_armati_finish_deployment (MusterMove *move)
{
  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      Line line;

      muster_armati_line_read (&line, move->state, side);
      if (!move->state->fields[side][SIDE_OVERRULED])
        refuse_faults (move, &line, MUSTER_NOBODY);
      place_leftovers (&line, move->state);
      muster_armati_line_write (&line, move);
    }

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (move->state->fields[side][SIDE_HAS_VETERAN] && move->state->fields[side][SIDE_VETERAN] == 0)
      muster_move_tell (move, "no-veteran side=%s", ID (side));
}

static const MusterParam division_params[] = {
  { "units", N_ ("Units, from left to right"), MUSTER_PARAM_UNITS, .flags = MUSTER_PARAM_REQUIRED },
  { "rear", N_ ("The second rank"), MUSTER_PARAM_UNITS },
  { NULL },
};

static const MusterParam place_params[] = {
  UNIT_PARAM,
  { "to", N_ ("Where"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,
    .choices = muster_destinations },
  { "other", N_ ("The other unit"), MUSTER_PARAM_UNIT },
  { "whole", N_ ("With its whole division"), MUSTER_PARAM_FLAG },
  { NULL },
};

const MusterActionKind muster_armati_deploy_actions[] = {
  { "division", N_ ("Form a Division"), division_params, form_division, IN_PHASE (PHASE_DEPLOY),
    MUSTER_ACTION_FINAL },
  { "place", N_ ("Move a Tile"), place_params, place, .flags = MUSTER_ACTION_FINAL },
  { "propose", N_ ("Propose a Line"), muster_side_params, propose, IN_PHASE (PHASE_DEPLOY),
    MUSTER_ACTION_FINAL },
  { NULL },
};
