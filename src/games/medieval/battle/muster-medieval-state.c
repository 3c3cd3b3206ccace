#include "games/medieval/battle/muster-medieval-bout.h"
#include "games/medieval/muster-medieval.h"

MusterMedievalSet
muster_medieval_get_battle_set (const MusterState *state)
{
  return muster_medieval_get_set (state->armies[0]->roster.list);
}

gboolean
muster_medieval_may_field (const MusterState *state, MusterSubject side, const MusterType *type)
{
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    if (muster_state_get_type (state, units.at[i]) == type)
      return TRUE;

  return units.len == 0 &&
         muster_medieval_get_traits (type)->sets & 1U << muster_medieval_get_battle_set (state);
}

gboolean
muster_medieval_may_fire (const MusterState *state, const MusterType *type)
{
  return muster_medieval_consult_cell (&(MusterGrounds){ state->rules }, type, "range") != 0;
}

gboolean
muster_medieval_is_counted (const MusterState *state)
{
  return state->fields[MUSTER_SIDE_A][SIDE_BANNERS_NEEDED] > 0 ||
         state->fields[MUSTER_SIDE_B][SIDE_BANNERS_NEEDED] > 0 ||
         state->n_units[0] + state->n_units[1] > 0;
}

gboolean
muster_medieval_has_leaders (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];

  return fields[SIDE_LEADERS] == MUSTER_UNKNOWN ||
         fields[SIDE_LEADERS_LOST] < fields[SIDE_LEADERS] || !muster_medieval_is_counted (state);
}

static void
field_units (MusterMove *move, MusterSubject side, const MusterRoster *roster)
{
  int numbers[MUSTER_MEDIEVAL_N_TROOPS] = { 0 };
  int n_units = 0;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterLine *line = &roster->lines[i];
      int count = muster_slot_is_unit (muster_list_get_slot (roster->list, i)) ? line->count : 0;

      for (int nth = 0; nth < count && n_units < MUSTER_MAX_UNITS; nth++)
        {
          MusterMedievalTroops troops = muster_medieval_get_traits (line->profile.type)->troops;
          const MusterType *type = &muster_medieval_troop_types[troops];
          g_autofree char *label = g_strdup_printf ("%s%d", type->short_name, ++numbers[troops]);
          MusterSubject unit = muster_unit_of (side, n_units++);

          muster_move_set (move, unit, MUSTER_UNIT_TYPE, muster_medieval_type_to_value (type));
          muster_move_set_text (move, unit, MUSTER_UNIT_LABEL, label);
          if (line->profile.name != NULL)
            muster_move_set_text (move, unit, MUSTER_UNIT_NAME, line->profile.name);
        }
    }
}

static void
field_side (MusterMove *move, MusterSubject side, const MusterRoster *roster)
{
  static const struct
  {
    guint rating;
    guint field;
  } figures[] = {
    { MUSTER_MEDIEVAL_COMMAND, SIDE_COMMAND },
    { MUSTER_MEDIEVAL_TOKENS, SIDE_TOKENS },
    { MUSTER_MEDIEVAL_LEADERS, SIDE_LEADERS },
    { MUSTER_MEDIEVAL_BANNERS, SIDE_BANNERS_NEEDED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (roster->ratings[figures[i].rating] != MUSTER_UNKNOWN)
      muster_move_set (move, side, figures[i].field,
                       CLAMP (roster->ratings[figures[i].rating], 0, MAX_FIGURE));
  muster_move_set (move, side, SIDE_MID_EASTERN, roster->ratings[MUSTER_MEDIEVAL_MID_EASTERN] > 0);
  if (side == MUSTER_SIDE_A)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE,
                     (roster->ratings[MUSTER_MEDIEVAL_BEGINS] > 0 ? side : MUSTER_SIDE_B) + 1);
  field_units (move, side, roster);
}

/* An opponent without an army has the scenario's other side. */
static void
field_other_side (MusterMove *move, const MusterRoster *own)
{
  const MusterSlot *choice = own->list->side_slot;
  g_autofree int *purchases = g_memdup2 (own->purchases, own->list->slots->len * sizeof (int));
  g_auto (MusterRoster) roster = { 0 };

  purchases[choice->index] = !purchases[choice->index];
  muster_roster_init (&roster, own->list, purchases, own->rules);
  muster_move_set_text (move, MUSTER_SIDE_B, MUSTER_SIDE_NAME,
                        choice->choices[purchases[choice->index]].name);
  field_side (move, MUSTER_SIDE_B, &roster);
}

void
muster_medieval_start (MusterMove *move)
{
  MusterVerdict *const *armies = move->state->armies;

  muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN, 1);
  field_side (move, MUSTER_SIDE_A, &armies[0]->roster);
  if (armies[1] != NULL)
    field_side (move, MUSTER_SIDE_B, &armies[1]->roster);
  else
    field_other_side (move, &armies[0]->roster);
}

/* The log says only that a turn began, so the marks that an old entry leaves once it is corrected
 * or restored end with its turn too. */
static void
forget_last_turn (MusterState *state)
{
  muster_state_clear_fields (state, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, N_BATTLE_FIELDS);
  for (MusterSubject unit = 0; unit < MUSTER_SIDE_A; unit++)
    state->fields[unit][UNIT_PASSED] = FALSE;
}

/* Returns the banners that the side has given away. */
static int
settle_units (MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  int n_lost = state->fields[side][SIDE_UNITS_LOST] + state->fields[side][SIDE_LEADERS_LOST];

  for (guint i = 0; i < units.len; i++)
    {
      int *unit = state->fields[units.at[i]];

      unit[MUSTER_UNIT_HITS] = MIN (unit[MUSTER_UNIT_HITS], MUSTER_MEDIEVAL_BLOCKS);
      unit[UNIT_BLOCKS] = MUSTER_MEDIEVAL_BLOCKS - unit[MUSTER_UNIT_HITS];
      unit[MUSTER_UNIT_BROKEN] = unit[UNIT_BLOCKS] == 0;
      n_lost += unit[MUSTER_UNIT_BROKEN];
    }

  return n_lost;
}

static gboolean
has_enough (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];

  return fields[SIDE_BANNERS_NEEDED] > 0 && fields[SIDE_BANNERS] >= fields[SIDE_BANNERS_NEEDED];
}

/* Whoever had enough first keeps the victory. */
static MusterWinner
find_winner (const MusterState *state)
{
  gboolean has_b = has_enough (state, MUSTER_SIDE_B);

  if (has_b && muster_medieval_get (state, MUSTER_BATTLE_WINNER) == MUSTER_WINNER_B)
    return MUSTER_WINNER_B;
  if (has_enough (state, MUSTER_SIDE_A))
    return MUSTER_WINNER_A;

  return has_b ? MUSTER_WINNER_B : MUSTER_WINNER_NONE;
}

static MusterWinner
find_match_winner (const MusterState *state)
{
  const int *a = state->fields[MUSTER_SIDE_A];
  const int *b = state->fields[MUSTER_SIDE_B];
  int lead;

  if (a[SIDE_CARRIED] == MUSTER_UNKNOWN || b[SIDE_CARRIED] == MUSTER_UNKNOWN ||
      (!muster_state_is_over (state) && !muster_medieval_get (state, MUSTER_BATTLE_ENDING)))
    return MUSTER_WINNER_NONE;

  lead = a[SIDE_BANNERS] + a[SIDE_CARRIED] - b[SIDE_BANNERS] - b[SIDE_CARRIED];
  return lead > 0 ? MUSTER_WINNER_A : lead < 0 ? MUSTER_WINNER_B : MUSTER_WINNER_DRAW;
}

void
muster_medieval_settle (MusterState *state)
{
  int *battle = state->fields[MUSTER_THE_BATTLE];

  if (battle[BATTLE_NEW_TURN])
    forget_last_turn (state);

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      int *fields = state->fields[side];
      int taken = settle_units (state, muster_enemy_of (side));

      /* A banner that was taken back is no debt, once its cause is struck out too. */
      fields[SIDE_OTHER_BANNERS] = MAX (fields[SIDE_OTHER_BANNERS], -taken);
      fields[SIDE_BANNERS] = MIN (taken + fields[SIDE_OTHER_BANNERS], MAX_FIGURE);
    }

  battle[BATTLE_STEP] = (int) muster_medieval_find_step (state);
  battle[MUSTER_BATTLE_WINNER] = (int) find_winner (state);
  battle[BATTLE_MATCH_WINNER] = (int) find_match_winner (state);
}
