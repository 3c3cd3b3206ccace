#include "games/armati/battle/muster-armati-fight.h"
#include "games/armati/battle/muster-armati-line.h"

#include <glib/gi18n.h>

/* The choices of rule values that are not yes or no. */
enum
{
  TIE_COSTS_NOTHING = 0,
  IMPETUS_IN_FIRST_ROUND = 0,
  FLANKED_USES_LOWER = 0,
  FLANKED_USES_FLANK = 1,
};

static int
consult (const Fight *self, const char *rule_id)
{
  return self->board != NULL ? muster_board_consult (self->board, rule_id)
                             : muster_rule_values_lookup (self->state->rules, rule_id);
}

static gboolean
holds (const Fight *self, const char *rule_id)
{
  return consult (self, rule_id) == 0;
}

static gboolean
is_beast (const MusterState *state, MusterSubject unit)
{
  Troops kind = muster_armati_get_troops (state, unit);

  return kind == TROOPS_ELEPHANTS || kind == TROOPS_CAMELRY;
}

static gboolean
is_flanked (const MusterState *state, MusterSubject unit, gboolean by_heavy)
{
  MusterUnits opponents = muster_state_list_opponents (state, unit);

  for (guint i = 0; i < opponents.len; i++)
    if (muster_state_flanks (state, opponents.at[i], unit) &&
        !(by_heavy && state->fields[opponents.at[i]][UNIT_LIGHT]))
      return TRUE;

  return FALSE;
}

static gboolean
uses_special (const Fight *self, MusterSubject unit)
{
  MusterUnits opponents = muster_state_list_opponents (self->state, unit);
  gboolean is_horse =
      !muster_armati_is_on_foot (self->state, unit) && !is_beast (self->state, unit);

  if (self->state->fields[unit][UNIT_IN_TERRAIN])
    return TRUE;

  for (guint i = 0; is_horse && i < opponents.len; i++)
    if (is_beast (self->state, opponents.at[i]))
      return holds (self, "special-against-beasts");

  return FALSE;
}

static FvUsed
choose_face (const Fight *self, MusterSubject unit)
{
  const int *fields = self->state->fields[unit];
  int reading;

  if (fields[UNIT_FV_USED] != FV_AS_IT_FALLS)
    return fields[UNIT_FV_USED];
  if (!is_flanked (self->state, unit, FALSE))
    return uses_special (self, unit) ? FV_SPECIAL : FV_FRONT;
  if (!uses_special (self, unit))
    return FV_FLANK;

  reading = consult (self, "flanked-in-terrain");
  if (reading == FLANKED_USES_LOWER)
    return fields[UNIT_FV_FLANK] <= fields[UNIT_FV_SPECIAL] ? FV_FLANK : FV_SPECIAL;
  return reading == FLANKED_USES_FLANK ? FV_FLANK : FV_SPECIAL;
}

static gboolean
gives_bonus (const MusterState *state, MusterSubject unit)
{
  return muster_state_is_standing (state, unit) &&
         state->fields[unit][UNIT_DISMOUNTED] == DISMOUNTED_AT_DEPLOYMENT;
}

/* Looks at the post of the same rank in the file that begins at @file. */
static gboolean
file_gives_bonus (const Line *line, const MusterState *state, guint file, guint rank)
{
  return file + rank < muster_armati_line_get_file_end (line, file) &&
         gives_bonus (state, line->at[file + rank].unit);
}

static gboolean
joins_left (const Line *line, const MusterState *state, guint file)
{
  return file < line->len && !line->at[file].begins_division &&
         state->fields[line->at[file].unit][UNIT_CUT] == CUT_NONE;
}

/* Ruling 11 gives the bonus to other infantry, and not to the dismounted themselves. */
static gboolean
is_beside_dismounted (const MusterState *state, MusterSubject unit)
{
  Override override = state->fields[unit][UNIT_BESIDE_DISMOUNTED];
  guint index;
  guint file;
  guint next;
  Line line;

  if (override != OVERRIDE_NONE)
    return override == OVERRIDE_YES;
  if (!muster_armati_is_infantry (state, unit) || gives_bonus (state, unit))
    return FALSE;

  muster_armati_line_read (&line, state, muster_side_of (unit));
  index = muster_armati_line_find (&line, unit);
  file = muster_armati_line_get_file_start (&line, index);
  next = muster_armati_line_get_file_end (&line, index);

  return (joins_left (&line, state, file) &&
          file_gives_bonus (&line, state, muster_armati_line_get_file_start (&line, file - 1),
                            index - file)) ||
         (joins_left (&line, state, next) && file_gives_bonus (&line, state, next, index - file));
}

gboolean
muster_armati_has_dismounted (const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    if (gives_bonus (state, units.at[i]))
      return TRUE;

  return muster_state_is_stranger (state, side);
}

Strength
muster_armati_fight_get_strength (const Fight *self, MusterSubject unit)
{
  const MusterState *state = self->state;
  const int *fields = state->fields[unit];
  const struct
  {
    gboolean applies;
    Modifier modifier;
  } candidates[MAX_MODIFIERS] = {
    { muster_armati_has_general (state, unit), { N_ ("General"), "general", "general-modifier" } },
    { muster_armati_is_fatigued (state, unit), { N_ ("Fatigued"), "fatigue", "fatigue-modifier" } },
    { fields[UNIT_UNDRESSED],
      { N_ ("Undressed"), "undressed", "undressed-modifier", "undressed" } },
    { fields[UNIT_DEFENDING], { N_ ("Terrain"), "gentle-rise", "terrain-modifier", "defending" } },
    { is_beside_dismounted (state, unit),
      { N_ ("Beside dismounted"), "dismounted", "dismounted-modifier", "beside_dismounted" } },
    { fields[UNIT_DEPTH], { N_ ("Depth"), "depth", "depth-modifier", "depth" } },
    { fields[UNIT_SHIELD_WALL],
      { N_ ("Shield wall"), "shield-wall", "shield-wall-modifier", "shield_wall" } },
    { fields[UNIT_MODIFIER] != 0, { N_ ("Other"), "edit", .value = fields[UNIT_MODIFIER] } },
  };
  Strength strength = { choose_face (self, unit) };

  strength.total = strength.fv = fields[UNIT_FV + strength.face - FV_FRONT];
  for (guint i = 0; i < MAX_MODIFIERS; i++)
    {
      Modifier modifier = candidates[i].modifier;

      if (!candidates[i].applies)
        continue;
      if (modifier.rule_id != NULL)
        modifier.value = consult (self, modifier.rule_id);
      strength.modifiers[strength.n_modifiers++] = modifier;
      if (strength.total != MUSTER_UNKNOWN)
        strength.total =
            modifier.value != MUSTER_UNKNOWN ? strength.total + modifier.value : MUSTER_UNKNOWN;
    }

  return strength;
}

/* Ruling 14: being undressed does not come into it. */
static gboolean
keeps_impetus (const Fight *self, MusterSubject unit)
{
  return self->state->fields[unit][UNIT_IMPETUS] &&
         !(muster_armati_is_fatigued (self->state, unit) && holds (self, "fatigue-loses-impetus"));
}

/* Ruling 10. */
static gboolean
yields_to_warbands (const Fight *self, MusterSubject unit)
{
  Troops kind = muster_armati_get_troops (self->state, unit);

  if (kind == TROOPS_HEAVY_CAVALRY)
    return holds (self, "warband-impetus-against-cavalry");
  if (kind == TROOPS_WARBAND)
    return !keeps_impetus (self, unit);

  return kind == TROOPS_LIGHT_HEAVY_INFANTRY ||
         (muster_armati_is_infantry (self->state, unit) && !self->state->fields[unit][UNIT_LIGHT]);
}

static gboolean
has_impetus (const Fight *self, MusterSubject unit, MusterSubject enemy)
{
  const MusterState *state = self->state;
  MusterSubject pair = muster_pair_of (unit, enemy);
  gboolean is_on_foot = muster_armati_is_on_foot (state, unit);

  if (!state->fields[unit][UNIT_IMPETUS] ||
      muster_state_get_pair (state, pair, PAIR_CONTACT) != CONTACT_FRONT ||
      state->fields[unit][UNIT_IN_TERRAIN] || state->fields[enemy][UNIT_IN_TERRAIN])
    return FALSE;
  if (is_on_foot ? !yields_to_warbands (self, enemy) : !muster_armati_is_on_foot (state, enemy))
    return FALSE;
  if (muster_state_get_pair (state, pair, PAIR_ROUNDS) > 0 &&
      consult (self, "impetus-rounds") == IMPETUS_IN_FIRST_ROUND)
    return FALSE;

  return keeps_impetus (self, unit) &&
         (is_on_foot || muster_armati_get_listed_impetus (state, unit) == MUSTER_ARMATI_YES ||
          holds (self, "mounted-impetus"));
}

static gboolean
denies_impetus_when_still (const Fight *self, MusterSubject unit, MusterSubject enemy)
{
  const int *fields = self->state->fields[unit];

  return fields[UNIT_SHIELD_WALL] || fields[UNIT_PIKES] ||
         (muster_armati_get_troops (self->state, unit) == TROOPS_PHALANX &&
          !muster_armati_is_on_foot (self->state, enemy) && holds (self, "phalanx-denies-impetus"));
}

/* A support charge comes after both moves, so it meets the unit as its latest move left it. */
static Motion
get_stance (const MusterState *state, MusterSubject unit, MusterSubject enemy)
{
  return state->fields[unit][state->fields[enemy][UNIT_SUPPORTING] ? UNIT_MOTION : UNIT_STANCE];
}

Blow
muster_armati_fight_judge (const Fight *self, MusterSubject winner, MusterSubject loser)
{
  const MusterState *state = self->state;

  if (!state->fields[winner][UNIT_LIGHT] && is_flanked (state, loser, TRUE))
    return BLOW_FLANK;
  if (!has_impetus (self, winner, loser))
    return BLOW_HIT;

  if (denies_impetus_when_still (self, loser, winner) &&
      get_stance (state, loser, winner) != MOTION_MOVED)
    return get_stance (state, loser, winner) == MOTION_STILL ? BLOW_HIT : BLOW_IMPETUS_IF_MOVED;

  return state->fields[loser][UNIT_DEPTH] ? BLOW_IMPETUS_ON_DEPTH : BLOW_IMPETUS;
}

static void
add_hits (const Fight *self, Toll *toll, MusterSubject unit, int hits)
{
  if (toll->hits[unit] > 0 && hits > 0 && !holds (self, "compare-each-pair"))
    toll->hits[unit] = MAX (toll->hits[unit], hits);
  else
    toll->hits[unit] += hits;
}

/* While the hits of impetus on depth are unknown, the loser takes those of any lost round. */
static void
add_blow (const Fight *self, Toll *toll, MusterSubject winner, MusterSubject loser)
{
  Blow blow = muster_armati_fight_judge (self, winner, loser);
  int hits = blow == BLOW_IMPETUS_ON_DEPTH ? consult (self, "depth-impetus-hits") : MUSTER_UNKNOWN;

  if (blow == BLOW_FLANK || blow == BLOW_IMPETUS)
    toll->breaks[loser] = TRUE;
  else
    add_hits (self, toll, loser, hits != MUSTER_UNKNOWN ? hits : consult (self, "melee-hits"));
}

gboolean
muster_armati_fight_spares (const Fight *self, const Toll *toll, MusterSubject unit)
{
  const int *fields = self->state->fields[unit];

  return !toll->breaks[unit] && fields[MUSTER_UNIT_HITS] + toll->hits[unit] < fields[UNIT_BP];
}

void
muster_armati_fight_count_toll (const Fight *self, const MusterDuelResult *results, Toll *toll)
{
  MusterUnits doubts = { 0 };

  *toll = (Toll){ .in_doubt = MUSTER_NOBODY };
  for (guint i = 0; i < self->n_contacts; i++)
    {
      MusterSubject side = results[i] == MUSTER_DUEL_LOSE ? MUSTER_SIDE_B : MUSTER_SIDE_A;
      MusterSubject winner = muster_pair_get_unit (self->contacts[i], side);
      MusterSubject loser = muster_pair_get_unit (self->contacts[i], muster_enemy_of (side));

      if (results[i] == MUSTER_DUEL_TIE)
        {
          int hits = consult (self, "melee-tie") != TIE_COSTS_NOTHING;

          add_hits (self, toll, winner, hits);
          add_hits (self, toll, loser, hits);
          continue;
        }

      add_blow (self, toll, winner, loser);
      if (muster_armati_fight_judge (self, winner, loser) == BLOW_IMPETUS_IF_MOVED)
        muster_units_add (&doubts, loser);
    }

  /* It does not matter whether a unit moved if it breaks either way. */
  for (guint i = doubts.len; i-- > 0;)
    if (muster_armati_fight_spares (self, toll, doubts.at[i]))
      toll->in_doubt = doubts.at[i];
}
