#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

typedef enum
{
  ROUT_PASSED,
  ROUT_BREAKS,
  ROUT_HIT,
} RoutResult;

static const MusterTerm rout_results[] = {
  [ROUT_PASSED] = { "pass", N_ ("Passed") },
  [ROUT_BREAKS] = { "break", N_ ("Failed, and breaks") },
  [ROUT_HIT] = { "hit", N_ ("Failed, and takes a hit") },
  { NULL },
};

static void
settle_unit (MusterState *state, MusterSubject unit)
{
  int *fields = state->fields[unit];

  fields[MUSTER_UNIT_HITS] = MIN (fields[MUSTER_UNIT_HITS], fields[UNIT_BP]);
  fields[MUSTER_UNIT_BROKEN] = fields[UNIT_ROUTED] || fields[MUSTER_UNIT_HITS] == fields[UNIT_BP];
  if (!fields[MUSTER_UNIT_BROKEN])
    fields[UNIT_LOST_IN] = 0;
  else if (fields[UNIT_LOST_IN] == 0)
    fields[UNIT_LOST_IN] = muster_state_get_now (state);

  /* A unit that is put back leaves a new gap if it breaks again. */
  if (!fields[MUSTER_UNIT_BROKEN] && fields[UNIT_GAP] == GAP_CLOSED)
    fields[UNIT_GAP] = GAP_UNJUDGED;
}

gboolean
muster_armati_breaks_army (const MusterState *state, MusterSubject side, int key_lost)
{
  int break_point = state->fields[side][SIDE_BREAK_POINT];

  return break_point != MUSTER_UNKNOWN && key_lost >= MAX (break_point, 1);
}

static void
settle_side (MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  int *fields = state->fields[side];
  int lost = fields[SIDE_OTHER_KEY_LOST];

  for (guint i = 0; i < units.len; i++)
    {
      settle_unit (state, units.at[i]);
      lost +=
          state->fields[units.at[i]][UNIT_KEY] && !muster_state_is_standing (state, units.at[i]);
    }
  if (fields[SIDE_GENERAL_LOST])
    lost += MAX (muster_rule_values_lookup (state->rules, "general-loss-cost"), 0);
  fields[SIDE_KEY_LOST] = CLAMP (lost, 0, MAX_FIGURE);

  if (fields[SIDE_INITIATIVE] < 0 && fields[SIDE_INITIATIVE] != MUSTER_UNKNOWN &&
      muster_state_holds (state, "initiative-stops-at-zero"))
    fields[SIDE_INITIATIVE] = 0;

  if (!muster_armati_breaks_army (state, side, fields[SIDE_KEY_LOST]))
    fields[SIDE_BROKE_AT] = fields[SIDE_BROKE_IN] = 0;
  else if (fields[SIDE_BROKE_AT] == 0)
    {
      fields[SIDE_BROKE_AT] = state->moment;
      fields[SIDE_BROKE_IN] = muster_state_get_now (state);
    }
}

/* In scoreboard mode nobody steps through the phases, so a hit is not known to be a shot. */
static gboolean
is_volley (const MusterState *state, int when)
{
  return (when - 1) % N_PHASES == PHASE_MISSILE && !muster_state_is_scoreboard (state);
}

static MusterWinner
find_winner (const MusterState *state)
{
  const int *a = state->fields[MUSTER_SIDE_A];
  const int *b = state->fields[MUSTER_SIDE_B];

  if (a[SIDE_BROKE_AT] == 0)
    return b[SIDE_BROKE_AT] == 0 ? MUSTER_WINNER_NONE : MUSTER_WINNER_A;
  if (b[SIDE_BROKE_AT] == 0)
    return MUSTER_WINNER_B;
  if (a[SIDE_BROKE_AT] == b[SIDE_BROKE_AT] ||
      (a[SIDE_BROKE_IN] == b[SIDE_BROKE_IN] && is_volley (state, a[SIDE_BROKE_IN]) &&
       muster_state_holds (state, "mutual-break-draws")))
    return MUSTER_WINNER_DRAW;

  return a[SIDE_BROKE_AT] < b[SIDE_BROKE_AT] ? MUSTER_WINNER_B : MUSTER_WINNER_A;
}

void
muster_armati_settle (MusterState *state)
{
  settle_side (state, MUSTER_SIDE_A);
  settle_side (state, MUSTER_SIDE_B);
  state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_WINNER] = (int) find_winner (state);
}

gboolean
muster_armati_is_last_volley (const MusterState *state)
{
  int now = muster_state_get_now (state);

  return is_volley (state, now) &&
         state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_ENDING] == MUSTER_ENDING_NONE &&
         (state->fields[MUSTER_SIDE_A][SIDE_BROKE_IN] == now ||
          state->fields[MUSTER_SIDE_B][SIDE_BROKE_IN] == now);
}

char *
muster_armati_describe_loss (const MusterState *state, MusterSubject unit)
{
  const int *side = state->fields[muster_side_of (unit)];
  g_autofree char *break_point = muster_format_figure (side[SIDE_BREAK_POINT], FALSE);

  if (!state->fields[unit][UNIT_KEY])
    return g_strdup_printf (_ ("%s breaks"), muster_state_get_name (state, unit));

  return g_strdup_printf (_ ("%s breaks: key units lost, %d of %s"),
                          muster_state_get_name (state, unit), side[SIDE_KEY_LOST], break_point);
}

void
muster_armati_deal_hits (MusterMove *move, MusterSubject unit, int count)
{
  muster_move_add (move, unit, MUSTER_UNIT_HITS, count);
  if (muster_armati_has_general (move->state, unit))
    muster_move_add (move, muster_side_of (unit), SIDE_GENERAL_RISKS, count);
}

void
muster_armati_break_unit (MusterMove *move, MusterSubject unit)
{
  muster_move_set (move, unit, UNIT_ROUTED, TRUE);
  if (muster_armati_has_general (move->state, unit))
    muster_move_add (move, muster_side_of (unit), SIDE_GENERAL_RISKS, 1);
}

static void
hit (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");

  muster_armati_deal_hits (move, unit, muster_move_tell_hits (move, unit));
}

static void
heal (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  if (!muster_move_heal (move, unit, UNIT_ROUTED))
    return;

  muster_move_update (move, unit, UNIT_ROUT_SEEN, FALSE);
  if (muster_state_get_subject (move->state, muster_side_of (unit), SIDE_GENERAL) == unit)
    muster_move_add (move, muster_side_of (unit), SIDE_GENERAL_RISKS, -1);
}

static void
break_outright (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");

  muster_move_tell (move, "break unit=%s", ID (unit));
  muster_armati_break_unit (move, unit);
}

static void
lose_key_unit (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  muster_move_tell (move, "key-loss side=%s", ID (side));
  muster_move_add (move, side, SIDE_OTHER_KEY_LOST, 1);
}

static void
test_rout (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterSubject from = muster_move_get_subject (move, "from");
  RoutResult result = muster_move_get (move, "result");

  if (from != MUSTER_NOBODY && !muster_armati_causes_rout (move->state, from))
    muster_armati_refuse_by_rules (move, _ ("{name} is not a unit whose rout makes friends test."),
                                   from);

  muster_move_tell (move, "rout-%s unit=%s", result == ROUT_PASSED ? "passed" : "failed",
                    ID (unit));
  if (result == ROUT_BREAKS)
    muster_armati_break_unit (move, unit);
  else if (result == ROUT_HIT)
    muster_armati_deal_hits (move, unit, 1);
}

static void
finish_rout (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");

  muster_move_tell (move, "rout-none unit=%s", ID (unit));
  muster_move_set (move, unit, UNIT_ROUT_SEEN, TRUE);
}

static void
risk_general (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  gboolean is_lost = muster_move_get (move, "lost");

  if (move->state->fields[side][SIDE_GENERAL_LOST])
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That general is lost already."));

  muster_move_tell (move, "general-%s side=%s", is_lost ? "lost" : "safe", ID (side));
  muster_move_add (move, side, SIDE_GENERAL_RISKS, is_lost ? -MAX_FIGURE : -1);
  if (is_lost)
    muster_move_set (move, side, SIDE_GENERAL_LOST, TRUE);
}

static const MusterParam rout_params[] = {
  UNIT_PARAM,
  { "result", N_ ("Result"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,
    .choices = rout_results },
  { "from", N_ ("The broken unit"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_UNLISTED },
  { NULL },
};

static const MusterParam risk_params[] = {
  SIDE_PARAM,
  { "lost", N_ ("Killed or captured"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_REQUIRED },
  { NULL },
};

const MusterActionKind muster_armati_loss_actions[] = {
  { "hit", N_ ("Take a Hit"), muster_hit_params, hit },
  { "heal", N_ ("Take a Hit Off"), muster_unit_params, heal, .flags = MUSTER_ACTION_AFTER_END },
  { "break", N_ ("Break Outright"), muster_unit_params, break_outright },
  { "key-loss", N_ ("Lose a Key Unit"), muster_side_params, lose_key_unit },
  { "rout-test", N_ ("Rout Test"), rout_params, test_rout },
  { "rout-done", N_ ("Finish a Rout"), muster_unit_params, finish_rout },
  { "general-risk", N_ ("The General’s Fate"), risk_params, risk_general },
  { NULL },
};
