#include "games/impetus/battle/muster-impetus-actions.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

/* The log says only that a turn began, so the marks of a corrected entry end with its turn too. */
static void
forget_last_turn (MusterState *state)
{
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  muster_state_clear_fields (state, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, N_BATTLE_FIELDS);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    state->fields[side][SIDE_AT_RISK] = state->fields[side][SIDE_STRUCK] = 0;
  for (guint i = 0; i < units.len; i++)
    {
      muster_state_clear_fields (state, units.at[i], FIRST_TURN_FIELD, N_UNIT_FIELDS);
      if (!muster_state_is_standing (state, units.at[i]))
        muster_state_clear_pairs (state, units.at[i]);
    }
}

static void
settle_unit (MusterState *state, MusterSubject unit)
{
  int *fields = state->fields[unit];

  fields[MUSTER_UNIT_HITS] = MIN (fields[MUSTER_UNIT_HITS], fields[UNIT_FULL_VBU]);
  fields[UNIT_VBU] = fields[UNIT_ROUTED] ? 0 : fields[UNIT_FULL_VBU] - fields[MUSTER_UNIT_HITS];
  fields[UNIT_WORN] = fields[MUSTER_UNIT_HITS] > 0;
  fields[MUSTER_UNIT_BROKEN] = fields[UNIT_VBU] == 0;
  if (!fields[MUSTER_UNIT_BROKEN])
    fields[UNIT_LOST_IN] = fields[UNIT_ROUT_SEEN] = 0;
  else if (fields[UNIT_LOST_IN] == 0)
    fields[UNIT_LOST_IN] = muster_state_get_now (state);
}

/* A block is disordered, and acts, as one. */
static void
follow_front (MusterState *state, MusterSubject unit)
{
  const int *front = state->fields[muster_impetus_get_front (state, unit)];

  state->fields[unit][UNIT_DISORDERED] = front[UNIT_DISORDERED];
  state->fields[unit][UNIT_ACTED] = front[UNIT_ACTED];
}

static void
settle_side (MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  int *fields = state->fields[side];
  int lost = fields[SIDE_OTHER_VD_LOST];
  int total = 0;

  for (guint i = 0; i < units.len; i++)
    {
      int vd = muster_impetus_get_unit_vd (state, units.at[i]);

      settle_unit (state, units.at[i]);
      total += vd;
      lost += muster_state_is_standing (state, units.at[i]) ? 0 : vd;
    }

  for (guint i = 0; i < units.len; i++)
    follow_front (state, units.at[i]);

  /* A stranger's units are only those that somebody has met. */
  if (fields[SIDE_GIVEN_VDT] != MUSTER_UNKNOWN || muster_state_is_stranger (state, side))
    total = fields[SIDE_GIVEN_VDT];

  fields[SIDE_VDT] = total;
  fields[SIDE_VD_LOST] = CLAMP (lost, 0, MAX_VDT);
  fields[SIDE_BREAK_POINT] = total == MUSTER_UNKNOWN || muster_impetus_is_tracker (state)
                                 ? MUSTER_UNKNOWN
                                 : muster_impetus_get_break_point (total);

  if (!muster_impetus_is_breaking (state, side))
    fields[SIDE_BROKE_IN] = 0;
  else if (fields[SIDE_BROKE_IN] == 0)
    fields[SIDE_BROKE_IN] = MAX (state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_TURN], 1);
}

static gboolean
is_broken (const MusterState *state, MusterSubject side)
{
  int turn = state->fields[side][SIDE_BROKE_IN];

  return turn > 0 && (turn < state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_TURN] ||
                      muster_state_get_phase (state) == PHASE_END ||
                      !muster_state_holds (state, "victory-check"));
}

static MusterWinner
find_winner (const MusterState *state)
{
  const int *a = state->fields[MUSTER_SIDE_A];
  const int *b = state->fields[MUSTER_SIDE_B];
  int lead;

  if (!is_broken (state, MUSTER_SIDE_A))
    return is_broken (state, MUSTER_SIDE_B) ? MUSTER_WINNER_A : MUSTER_WINNER_NONE;
  if (!is_broken (state, MUSTER_SIDE_B))
    return MUSTER_WINNER_B;

  lead = b[SIDE_VD_LOST] * a[SIDE_VDT] - a[SIDE_VD_LOST] * b[SIDE_VDT];
  if (lead == 0 || muster_state_holds (state, "both-break"))
    return MUSTER_WINNER_DRAW;

  return lead > 0 ? MUSTER_WINNER_A : MUSTER_WINNER_B;
}

void
muster_impetus_settle (MusterState *state)
{
  if (state->fields[MUSTER_THE_BATTLE][BATTLE_NEW_TURN])
    forget_last_turn (state);
  settle_side (state, MUSTER_SIDE_A);
  settle_side (state, MUSTER_SIDE_B);
  state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_WINNER] = (int) find_winner (state);
}

char *
muster_impetus_describe_loss (const MusterState *state, MusterSubject unit)
{
  const int *side = state->fields[muster_side_of (unit)];
  const char *name = muster_state_get_name (state, unit);

  if (side[SIDE_BREAK_POINT] == MUSTER_UNKNOWN)
    return g_strdup_printf (_ ("%s routs: VD routed, %d"), name, side[SIDE_VD_LOST]);

  return g_strdup_printf (_ ("%s routs: VD routed, %d of %d"), name, side[SIDE_VD_LOST],
                          side[SIDE_BREAK_POINT]);
}
