#include "games/impetus/battle/muster-impetus-actions.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

#define TRACKER_EDITION "2-0"

static const guint fields_of_stats[] = {
  [MUSTER_IMPETUS_MOVE] = UNIT_MOVE,
  [MUSTER_IMPETUS_VBU] = UNIT_FULL_VBU,
  [MUSTER_IMPETUS_BONUS] = UNIT_BONUS,
  [MUSTER_IMPETUS_VD] = UNIT_VD,
  [MUSTER_IMPETUS_VD_WITH_GENERAL] = UNIT_VD_WITH_GENERAL,
  [MUSTER_IMPETUS_LEADS] = UNIT_LEADS,
  [MUSTER_IMPETUS_IMPETUOUS] = UNIT_IMPETUOUS,
  [MUSTER_IMPETUS_SHIELDWALL] = UNIT_MAY_WALL,
  [MUSTER_IMPETUS_SCHILTRON] = UNIT_SCHILTRON,
  [MUSTER_IMPETUS_PAVISE] = UNIT_PAVISE,
  [MUSTER_IMPETUS_DOUBLE_MOVE] = UNIT_DOUBLE_MOVE,
  [MUSTER_IMPETUS_WESTERN] = UNIT_WESTERN,
  [MUSTER_IMPETUS_STEADY] = UNIT_STEADY,
};

static void
field_unit (MusterMove *move, MusterSubject unit, const MusterRoster *roster, guint slot, int nth)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *led = muster_roster_get_picked (
      roster, muster_list_find_slot (roster->list, MUSTER_IMPETUS_GENERAL_SLOT)->index);

  muster_move_set (move, unit, MUSTER_UNIT_TYPE,
                   (int) muster_impetus_get_troops (profile->type) + 1);
  muster_move_label_unit (move, unit, profile->type->id,
                          muster_roster_get_first_number (roster, slot) + nth);
  muster_move_set_text (move, unit, MUSTER_UNIT_NAME, profile->name);
  muster_move_set_text (move, unit, UNIT_WEAPON, profile->weapon);
  muster_move_set (move, unit, UNIT_SLOT, (int) slot + 1);
  for (guint stat = 0; stat < G_N_ELEMENTS (fields_of_stats); stat++)
    {
      const MusterParam *field = &muster_impetus_unit_fields[fields_of_stats[stat]];

      /* A list's effects may have taken a figure past its limits. */
      muster_move_update (move, unit, fields_of_stats[stat],
                          field->choices != NULL
                              ? profile->stats[stat]
                              : CLAMP (profile->stats[stat], field->min, field->max));
    }
  if (nth == 0 && led != NULL && led->index == slot)
    muster_move_set (move, muster_side_of (unit), SIDE_GENERAL, unit + 1);
}

static void
field_army (MusterMove *move, MusterSubject side, const MusterRoster *roster)
{
  muster_move_field_units (move, side, field_unit);
  if (g_str_equal (roster->list->edition->id, TRACKER_EDITION))
    {
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_TRACKER, TRUE);
      muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_PHASE, PHASE_TRACKER);
      muster_move_set (move, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN, 1);
    }
}

static MusterSubject
find_posted (const MusterState *state, MusterSubject side, const MusterPosting *posting)
{
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    if (state->fields[units.at[i]][UNIT_SLOT] == (int) posting->slot + 1 &&
        muster_state_get_nth_alike (state, units.at[i], UNIT_SLOT) == posting->nth)
      return units.at[i];

  return MUSTER_NOBODY;
}

/* The army stands as it did in its last battle, blocks included. */
static void
recall_line (MusterMove *move, MusterSubject side)
{
  const GArray *postings = move->state->armies[muster_side_index (side)]->army->postings;
  MusterSubject front = MUSTER_NOBODY;

  for (guint i = 0; i < MIN (postings->len, MUSTER_MAX_UNITS); i++)
    {
      const MusterPosting *posting = &g_array_index (postings, MusterPosting, i);
      MusterSubject unit = find_posted (move->state, side, posting);

      muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
      if (unit != MUSTER_NOBODY)
        muster_move_set (move, unit, UNIT_ORDER, (int) i + 1);
      if (unit != MUSTER_NOBODY && front != MUSTER_NOBODY && posting->is_behind &&
          muster_impetus_can_pair (move->state, front, unit))
        muster_move_set (move, unit, UNIT_BEHIND, front + 1);
      front = unit;
    }
}

GArray *
muster_impetus_list_postings (const MusterState *state, MusterSubject side)
{
  GArray *postings = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  MusterUnits ranks = muster_impetus_list_ranks (state, side);

  for (guint i = 0; i < ranks.len; i++)
    {
      const int *fields = state->fields[ranks.at[i]];
      MusterPosting posting = { (guint) fields[UNIT_SLOT] - 1, postings->len == 0,
                                fields[UNIT_BEHIND] != 0,
                                muster_impetus_has_general (state, ranks.at[i]),
                                muster_state_get_nth_alike (state, ranks.at[i], UNIT_SLOT) };

      if (fields[UNIT_SLOT] > 0)
        g_array_append_val (postings, posting);
    }

  return postings;
}

void
muster_impetus_start (MusterMove *move)
{
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_is_stranger (move->state, side))
      field_army (move, side, &move->state->armies[muster_side_index (side)]->roster);

  muster_move_settle (move);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_is_stranger (move->state, side))
      recall_line (move, side);
}

static void
add_unit (MusterMove *move)
{
  static const struct
  {
    const char *key;
    guint field;
  } figures[] = {
    { "type", MUSTER_UNIT_TYPE },
    { "vbu", UNIT_FULL_VBU },
    { "i", UNIT_BONUS },
    { "vd", UNIT_VD },
    { "m", UNIT_MOVE },
    { "weapon", UNIT_WEAPON },
    { "impetuous", UNIT_IMPETUOUS },
    { "name", MUSTER_UNIT_NAME },
  };
  MusterSubject unit = muster_move_claim_unit (move);

  if (unit == MUSTER_NOBODY)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    muster_move_update (move, unit, figures[i].field, muster_move_get (move, figures[i].key));
  muster_move_label_unit (move, unit,
                          muster_impetus_troop_types[muster_move_get (move, "type") - 1].id, 0);
}

static const MusterParam add_params[] = {
  NEW_UNIT_SIDE_PARAM,
  { "type", N_ ("Type"), MUSTER_PARAM_TYPE, .flags = MUSTER_PARAM_REQUIRED },
  { "vbu", "VBU", MUSTER_PARAM_NUMBER, 1, MAX_FIGURE, MUSTER_PARAM_REQUIRED, .initial = 4 },
  { "i", N_ ("Impetus bonus"), MUSTER_PARAM_NUMBER, 0, MAX_FIGURE },
  { "vd", "VD", MUSTER_PARAM_NUMBER, 0, MAX_FIGURE, MUSTER_PARAM_REQUIRED, .initial = 1 },
  { "weapon", N_ ("Weapon"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH },
  { "impetuous", N_ ("Impetuous"), MUSTER_PARAM_FLAG },
  { "m", N_ ("Move, in U"), MUSTER_PARAM_NUMBER, 0, MAX_FIGURE, MUSTER_PARAM_UNKNOWABLE,
    .initial = MUSTER_UNKNOWN },
  { "name", N_ ("Name"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH },
  NEW_UNIT_NUMBER_PARAM,
  { NULL },
};

const MusterActionKind muster_impetus_muster_actions[] = {
  { "add-unit", N_ ("Add a Unit"), add_params, add_unit },
  { NULL },
};
