#include "core/muster-error.h"
#include "games/common/muster-ranks.h"
#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

/* Unlike muster_impetus_get_front(), this holds after either unit has routed. */
static MusterSubject
get_leader (const MusterState *state, MusterSubject unit)
{
  MusterSubject front = muster_state_get_subject (state, unit, UNIT_BEHIND);

  return front != MUSTER_NOBODY ? front : unit;
}

MusterUnits
muster_impetus_list_ranks (const MusterState *state, MusterSubject side)
{
  MusterUnits ranks = muster_ranks_list (state, side, UNIT_ORDER);
  MusterUnits units = ranks;

  for (guint i = 0; i < units.len; i++)
    if (get_leader (state, units.at[i]) != units.at[i])
      {
        muster_units_remove (&ranks, units.at[i]);
        muster_ranks_put (
            &ranks, units.at[i],
            (guint) (muster_units_find (&ranks, get_leader (state, units.at[i])) + 1));
      }

  return ranks;
}

static gboolean
is_in_block (const MusterState *state, MusterSubject unit)
{
  MusterUnits units = muster_state_list_units (state, muster_side_of (unit));

  for (guint i = 0; i < units.len; i++)
    if (units.at[i] != unit && get_leader (state, units.at[i]) == get_leader (state, unit))
      return TRUE;

  return FALSE;
}

static gboolean
are_alike (const MusterState *state, MusterSubject front, MusterSubject rear)
{
  Depth depth = muster_impetus_get_depth (state, front);

  return depth != DEPTH_NONE && depth == muster_impetus_get_depth (state, rear);
}

gboolean
muster_impetus_can_pair (const MusterState *state, MusterSubject front, MusterSubject rear)
{
  return front != rear && !muster_impetus_is_tracker (state) && are_alike (state, front, rear) &&
         muster_state_is_standing (state, front) && muster_state_is_standing (state, rear) &&
         !is_in_block (state, front) && !is_in_block (state, rear);
}

static void
check_alike (MusterMove *move, MusterSubject front, MusterSubject rear)
{
  if (are_alike (move->state, front, rear))
    return;

  if (muster_impetus_is_2008 (move->state))
    muster_impetus_refuse (move,
                           _ ("{name} cannot lead that large unit, which must be two units of "
                              "pikes, two schiltrons or two warbands."),
                           front);
  else
    muster_impetus_refuse_by_errata (move, "2.5.1",
                                     _ ("{name} cannot lead that block, which must be two units of "
                                        "pikes. Schiltrons and warbands need the 2008 edition."),
                                     front);
}

/* A stranger's blocks become known only when they are met. */
static void
check_deploying (MusterMove *move, MusterSubject unit)
{
  if (muster_impetus_is_tracker (move->state))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("The plain tracker has no blocks."));
  else if (muster_state_get_phase (move->state) != PHASE_SET_UP &&
           !muster_state_is_stranger (move->state, unit))
    muster_impetus_refuse_by_errata (
        move, "2.5.1", _ ("Blocks are formed at deployment, and cannot be changed."), unit);
}

static void
pair_up (MusterMove *move, MusterSubject front, MusterSubject rear)
{
  if (!muster_move_require_friends (move, front, rear))
    return;

  if (front == rear || is_in_block (move->state, front) || is_in_block (move->state, rear))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("A block is two units, neither of which is in another."));
  check_deploying (move, front);
  check_alike (move, front, rear);

  muster_move_tell (move, "block unit=%s other=%s", ID (front), ID (rear));
  muster_move_set (move, rear, UNIT_BEHIND, front + 1);
}

static void
form_block (MusterMove *move)
{
  pair_up (move, muster_move_get_subject (move, "unit"), muster_move_get_subject (move, "rear"));
}

static void
part_block (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  MusterUnits units = muster_state_list_units (move->state, muster_side_of (unit));

  if (!is_in_block (move->state, unit))
    muster_move_fail_unchanged (move);
  check_deploying (move, unit);

  muster_move_tell (move, "unblock unit=%s", ID (unit));
  for (guint i = 0; i < units.len; i++)
    if (get_leader (move->state, units.at[i]) == get_leader (move->state, unit))
      muster_move_update (move, units.at[i], UNIT_BEHIND, 0);
}

/* A block's tiles move together, so only its front unit has a place of its own. */
static void
place (MusterMove *move)
{
  MusterSubject named = muster_move_get_subject (move, "unit");
  MusterSubject unit = get_leader (move->state, named);
  MusterSubject other = muster_move_get_subject (move, "other");
  Destination to = muster_move_get (move, "to");
  MusterUnits ranks = muster_impetus_list_ranks (move->state, muster_side_of (unit));
  int from;
  int at;

  if (to < TO_LEFT && other == MUSTER_NOBODY)
    muster_move_fail_without (move, "other", NULL);
  if (move->error != NULL || (to < TO_LEFT && !muster_move_require_friends (move, unit, other)))
    return;
  if (to == TO_BEHIND)
    {
      pair_up (move, other, named);
      return;
    }

  for (guint i = ranks.len; i-- > 0;)
    if (get_leader (move->state, ranks.at[i]) != ranks.at[i])
      muster_units_remove (&ranks, ranks.at[i]);
  from = muster_units_find (&ranks, unit);
  if (to >= TO_LEFT)
    at = CLAMP (to == TO_LEFT ? from - 1 : from + 1, 0, (int) ranks.len - 1);
  else
    {
      at = muster_units_find (&ranks, get_leader (move->state, other)) +
           (to == TO_AFTER || to == TO_ALONE_AFTER);
      at -= at > from;
    }

  if (at == from)
    muster_move_fail_unchanged (move);
  muster_ranks_put (&ranks, unit, (guint) at);
  muster_move_tell (move, "place unit=%s", ID (unit));
  muster_ranks_write (&ranks, move, UNIT_ORDER);
}

static void
post_general (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  gboolean is_stranger = muster_state_is_stranger (move->state, unit);

  muster_impetus_require_standing (move, unit);
  if (muster_state_get_subject (move->state, muster_side_of (unit), SIDE_GENERAL) == unit)
    muster_move_fail_unchanged (move);
  else if (!is_stranger && !move->state->fields[unit][UNIT_LEADS])
    muster_move_refuse_by_list (
        move, _ ("The general joins a unit marked (*), which {name} is not."), unit);
  else if (!is_stranger && muster_state_get_phase (move->state) != PHASE_SET_UP)
    muster_impetus_refuse (move, _ ("The general joins his unit at deployment."), unit);

  muster_move_tell (move, "general-joins unit=%s", ID (unit));
  muster_move_set (move, muster_side_of (unit), SIDE_GENERAL, unit + 1);
}

void
muster_impetus_finish_set_up (MusterMove *move)
{
  MusterUnits units = muster_state_list_units (move->state, MUSTER_NOBODY);

  /* The edition may have changed since a large unit was formed. */
  for (guint i = 0; i < units.len; i++)
    if (get_leader (move->state, units.at[i]) != units.at[i])
      check_alike (move, get_leader (move->state, units.at[i]), units.at[i]);

  muster_impetus_finish_attacker (move);
}

static const MusterParam block_params[] = {
  { "unit", N_ ("Front unit"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED },
  { "rear", N_ ("Rear unit"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED },
  { NULL },
};

static const MusterParam place_params[] = {
  UNIT_PARAM,
  { "to", N_ ("Where"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,
    .choices = muster_destinations },
  { "other", N_ ("The other unit"), MUSTER_PARAM_UNIT },
  { "whole", N_ ("With its whole block"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_UNLISTED },
  { NULL },
};

const MusterActionKind muster_impetus_set_up_actions[] = {
  { "general", N_ ("The General Joins"), muster_unit_params, post_general, NOT_IN_TRACKER },
  { "block", N_ ("Form a Block"), block_params, form_block, NOT_IN_TRACKER },
  { "unblock", N_ ("Part a Block"), muster_unit_params, part_block, NOT_IN_TRACKER },
  { "place", N_ ("Move a Tile"), place_params, place, .flags = MUSTER_ACTION_FINAL },
  { NULL },
};
