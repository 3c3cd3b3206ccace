#include "core/battle/muster-dice.h"
#include "core/muster-error.h"
#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

/* The choices of the rule value “general-risk”. */
enum
{
  RISK_AT_LOSS,
  RISK_AT_SIX,
  RISK_AT_ROUT,
};

/* A unit cannot lose more than it has. A loss for one that has gone is refused, or overruled. */
static void
tell_loss (MusterMove *move, MusterSubject unit, int count)
{
  if (unit != MUSTER_NOBODY && muster_state_is_standing (move->state, unit))
    count = MIN (count, move->state->fields[unit][UNIT_VBU]);
  if (count <= 0)
    return;

  muster_move_tell (move, "hit unit=%s count=%d", ID (unit), count);
  muster_move_add (move, unit, MUSTER_UNIT_HITS, count);
}

void
muster_impetus_deal_losses (MusterMove *move, MusterSubject unit, int count)
{
  MusterSubject rear;
  int taken;

  muster_move_settle (move);
  rear = muster_impetus_get_rear (move->state, unit);
  taken = rear != MUSTER_NOBODY ? MIN (count, move->state->fields[rear][UNIT_VBU]) : 0;
  tell_loss (move, rear, taken);
  if (rear == MUSTER_NOBODY || muster_state_holds (move->state, "block-overflow"))
    tell_loss (move, unit, count - taken);
}

void
muster_impetus_disorder (MusterMove *move, MusterSubject unit)
{
  muster_move_settle (move);
  if (!muster_state_is_standing (move->state, unit) || move->state->fields[unit][UNIT_DISORDERED])
    return;

  muster_move_tell (move, "disordered unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_DISORDERED, TRUE);
}

/* The rout of his unit needs no mark: the board sees it. */
void
muster_impetus_risk_general (MusterMove *move, MusterSubject unit, const Toll *toll)
{
  MusterSubject general =
      muster_state_get_subject (move->state, muster_side_of (unit), SIDE_GENERAL);
  int when = muster_rule_values_lookup (move->state->rules, "general-risk");
  gboolean may_be_six = toll->die == MUSTER_D6 || (toll->die == 0 && toll->has_failed);

  if (general != MUSTER_NOBODY && !muster_impetus_is_tracker (move->state) &&
      muster_impetus_has_general (move->state, general) &&
      muster_impetus_get_front (move->state, general) == unit &&
      (when == RISK_AT_SIX ? may_be_six : when != RISK_AT_ROUT && toll->losses > 0))
    muster_move_set (move, muster_side_of (unit), SIDE_AT_RISK, TRUE);
}

static void
hit (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");
  int count = MIN (muster_move_get (move, "count"), MAX_FIGURE);

  if (count == 0)
    {
      muster_move_fail_unchanged (move);
      return;
    }

  muster_impetus_deal_losses (move, unit, count);
  muster_impetus_risk_general (move, unit, &(Toll){ .has_failed = TRUE, .losses = count });
}

static void
heal (MusterMove *move)
{
  muster_move_heal (move, muster_move_get_subject (move, "unit"), UNIT_ROUTED);
}

static void
mark_disorder (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");
  gboolean is_on = muster_move_get (move, "on");

  if (is_on == move->state->fields[unit][UNIT_DISORDERED])
    muster_move_fail_unchanged (move);

  muster_move_tell (move, "%s unit=%s", is_on ? "disordered" : "ordered", ID (unit));
  muster_move_set (move, unit, UNIT_DISORDERED, is_on);
}

static void
rout_outright (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  muster_impetus_require_standing (move, unit);
  muster_move_tell (move, "break unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_ROUTED, TRUE);
}

static void
lose_vd (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  muster_move_tell (move, "vd-loss side=%s count=%d", ID (side), muster_move_get (move, "vd"));
  muster_move_add (move, side, SIDE_OTHER_VD_LOST, muster_move_get (move, "vd"));
}

/* The friends that the command names, each block once. */
static MusterUnits
take_friends (MusterMove *move, MusterSubject unit)
{
  MusterUnits named = muster_move_get_units (move, "units");
  MusterUnits friends = { 0 };

  for (guint i = 0; i < named.len; i++)
    {
      MusterSubject friend = muster_impetus_get_front (move->state, named.at[i]);

      if (friend == unit)
        muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s cannot be in its own way."),
                          muster_state_get_name (move->state, unit));
      muster_move_require_friends (move, unit, friend);
      muster_impetus_require_standing (move, friend);
      muster_units_add (&friends, friend);
    }

  return friends;
}

static void
push_back (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");
  MusterUnits friends = take_friends (move, unit);

  for (guint i = 0; i < friends.len; i++)
    {
      muster_move_tell (move, "pushed unit=%s other=%s", ID (friends.at[i]), ID (unit));
      muster_move_set (move, friends.at[i], UNIT_DISORDERED, TRUE);
      muster_impetus_displace (move, friends.at[i]);
    }
}

static void
rout_through (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  MusterUnits friends = take_friends (move, unit);

  if (muster_state_is_standing (move->state, unit))
    muster_impetus_refuse_by_errata (
        move, "7.6.1", _ ("{name} has not routed, and only a rout harms the units behind."), unit);

  for (guint i = 0; i < friends.len; i++)
    if (muster_impetus_rout_harms (move->state, unit, friends.at[i]))
      {
        muster_move_tell (move, "trampled unit=%s other=%s", ID (friends.at[i]), ID (unit));
        muster_move_set (move, unit, UNIT_ROUT_SEEN, TRUE);
        muster_move_update (move, friends.at[i], UNIT_COMRADES, 0);
        muster_impetus_deal_losses (move, friends.at[i], 1);
        muster_impetus_risk_general (move, friends.at[i], &(Toll){ .losses = 1 });
        muster_impetus_disorder (move, friends.at[i]);
      }

  if (move->entry->events->len > 0)
    return;

  muster_move_tell (move, "rout-none unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_ROUT_SEEN, TRUE);
}

static void
settle_fate (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  gboolean is_lost = muster_move_get (move, "lost");

  if (move->state->fields[side][SIDE_FATE] == FATE_LOST)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That general is lost already."));

  muster_move_tell (move, "general-%s side=%s", is_lost ? "lost" : "safe", ID (side));
  muster_move_update (move, side, SIDE_AT_RISK, FALSE);
  if (is_lost || !muster_impetus_is_general_on_table (move->state, side))
    muster_move_set (move, side, SIDE_FATE, is_lost ? FATE_LOST : FATE_ESCAPED);
}

static const MusterParam disorder_params[] = {
  UNIT_PARAM,
  { "on", N_ ("Disordered"), MUSTER_PARAM_FLAG, .initial = TRUE },
  { NULL },
};

static const MusterParam vd_params[] = {
  SIDE_PARAM,
  { "vd", "VD", MUSTER_PARAM_NUMBER, 1, MAX_FIGURE, MUSTER_PARAM_REQUIRED, .initial = 1 },
  { NULL },
};

static const MusterParam push_params[] = {
  UNIT_PARAM,
  { "units", N_ ("Friends in its way"), MUSTER_PARAM_UNITS, .flags = MUSTER_PARAM_REQUIRED },
  { NULL },
};

static const MusterParam rout_params[] = {
  UNIT_PARAM,
  { "units", N_ ("Friends behind it"), MUSTER_PARAM_UNITS },
  { NULL },
};

static const MusterParam fate_params[] = {
  SIDE_PARAM,
  { "lost", N_ ("Lost"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_REQUIRED },
  { NULL },
};

const MusterActionKind muster_impetus_loss_actions[] = {
  { "hit", N_ ("Take a Loss"), muster_hit_params, hit },
  { "heal", N_ ("Take a Loss Off"), muster_unit_params, heal, .flags = MUSTER_ACTION_AFTER_END },
  { "disorder", N_ ("Mark Disorder"), disorder_params, mark_disorder },
  { "break", N_ ("Rout Outright"), muster_unit_params, rout_outright },
  { "vd-loss", N_ ("Count Routed VD"), vd_params, lose_vd },
  { "push", N_ ("Retreat into Friends"), push_params, push_back, NOT_IN_TRACKER },
  { "rout", N_ ("Rout Through Friends"), rout_params, rout_through, NOT_IN_TRACKER },
  { "general-risk", N_ ("The General’s Fate"), fate_params, settle_fate, NOT_IN_TRACKER },
  { NULL },
};
