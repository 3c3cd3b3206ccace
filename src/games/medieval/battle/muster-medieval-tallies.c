#include "core/muster-error.h"
#include "games/common/muster-field-tables.h"
#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

/* Blocks, leaders, banners and tokens, counted by hand. */

void
muster_medieval_hit_unit (MusterMove *move, MusterSubject unit, int count)
{
  muster_move_settle (move);
  count = MIN (count, muster_state_get (move->state, unit, UNIT_BLOCKS));
  if (count == 0)
    return;

  muster_move_tell (move, "hit side=%s party=%s count=%d", ID (muster_side_of (unit)), ID (unit),
                    count);
  muster_move_add (move, unit, MUSTER_UNIT_HITS, count);
}

static void
hit (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (muster_move_get (move, "count") == 0)
    muster_move_fail_unchanged (move);
  else if (!muster_state_is_standing (move->state, unit))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That unit has been destroyed: %s."),
                      muster_state_get_name (move->state, unit));

  muster_medieval_hit_unit (move, unit, muster_move_get (move, "count"));
}

static void
heal (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  int count =
      MIN (muster_move_get (move, "count"), muster_state_get (move->state, unit, MUSTER_UNIT_HITS));

  if (count == 0)
    muster_move_fail_unchanged (move);

  muster_move_tell (move, "heal side=%s party=%s count=%d", ID (muster_side_of (unit)), ID (unit),
                    count);
  muster_move_add (move, unit, MUSTER_UNIT_HITS, -count);
}

void
muster_medieval_lose_leader (MusterMove *move, MusterSubject side, MusterSubject unit)
{
  if (!muster_medieval_has_leaders (move->state, side))
    muster_move_refuse (move, _ ("The scenario"), _ ("That side has no leader left."));

  muster_move_tell (move, "leader-lost side=%s", ID (side));
  muster_move_add (move, side, SIDE_LEADERS_LOST, 1);
  if (unit != MUSTER_NOBODY)
    muster_move_set (move, unit, UNIT_LEADER, FALSE);
}

static void
lose_leader (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (unit != MUSTER_NOBODY && muster_side_of (unit) != side)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("unit: this is of the other side"));

  muster_medieval_lose_leader (move, side, unit);
}

/* Changes a side's figure by the command's count, through the field @stored. */
static void
step_figure (MusterMove *move, guint shown, guint stored, const char *up, const char *down)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  int count = muster_move_get (move, "count");
  int value = muster_state_get (move->state, side, shown);

  if (count == 0)
    muster_move_fail_unchanged (move);
  else if (value + count < 0 || value + count > MAX_FIGURE)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("%s: there are %d, and can be from 0 to %d."),
                      _ (muster_medieval_side_fields[shown].name), value, MAX_FIGURE);

  muster_move_tell (move, "%s side=%s count=%d", count > 0 ? up : down, ID (side), ABS (count));
  muster_move_add (move, side, stored, count);
}

static void
count_banners (MusterMove *move)
{
  gboolean is_objective = muster_move_get (move, "objective");

  if (muster_state_is_over (move->state) && muster_move_get (move, "count") > 0)
    muster_move_refuse (move, _ ("The scenario"), _ ("The battle is over."));

  step_figure (move, SIDE_BANNERS, SIDE_OTHER_BANNERS, is_objective ? "objective" : "banner",
               is_objective ? "objective-lost" : "banner-back");
}

static void
count_tokens (MusterMove *move)
{
  step_figure (move, SIDE_TOKENS, SIDE_TOKENS, "token", "token-spent");
}

gboolean
muster_medieval_can_spend (const MusterState *state, MusterSubject side, int count)
{
  return muster_state_get (state, side, SIDE_TOKENS) >= count ||
         !muster_medieval_is_counted (state);
}

void
muster_medieval_spend_tokens (MusterMove *move, MusterSubject side, int count)
{
  muster_move_settle (move);
  if (!muster_medieval_can_spend (move->state, side, count))
    muster_move_refuse (move, _ ("Inspired Actions"), _ ("That side has too few tokens."));

  count = MIN (count, muster_state_get (move->state, side, SIDE_TOKENS));
  if (count == 0)
    return;

  muster_move_tell (move, "token-spent side=%s count=%d", ID (side), count);
  muster_move_add (move, side, SIDE_TOKENS, -count);
}

void
muster_medieval_pay_for_action (MusterMove *move, MusterSubject side)
{
  muster_medieval_spend_tokens (move, side,
                                muster_rule_values_lookup (move->state->rules, "action-cost"));
}

static const MusterParam leader_params[] = {
  SIDE_PARAM,
  { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT },
  { NULL },
};

static const MusterParam banner_params[] = {
  SIDE_PARAM,
  NUMBER ("count", N_ ("Banners"), -MAX_FIGURE, MAX_FIGURE, 0, .initial = 1),
  FLAG ("objective", N_ ("For an objective"), 0),
  { NULL },
};

static const MusterParam token_params[] = {
  SIDE_PARAM,
  NUMBER ("count", N_ ("Tokens"), -MAX_FIGURE, MAX_FIGURE, 0, .initial = 1),
  { NULL },
};

const MusterActionKind muster_medieval_tally_actions[] = {
  { "hit", N_ ("Take a Hit"), muster_hit_params, hit },
  { "heal", N_ ("Put a Block Back"), muster_hit_params, heal, .flags = MUSTER_ACTION_AFTER_END },
  { "leader-lost", N_ ("Leader Lost"), leader_params, lose_leader },
  { "banner", N_ ("Count Banners"), banner_params, count_banners,
    .flags = MUSTER_ACTION_AFTER_END },
  { "token", N_ ("Count Tokens"), token_params, count_tokens },
  { NULL },
};
