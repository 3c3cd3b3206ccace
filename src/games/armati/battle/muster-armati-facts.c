#include "games/armati/battle/muster-armati-facts.h"

#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/armati/muster-armati.h"

typedef enum
{
  /* It has such troops standing. */
  FACT_TROOPS,
  FACT_FOOT,
  FACT_HEAVY_INFANTRY,
  FACT_PHALANX,
  FACT_COHORTS,
  FACT_WARBANDS,
  FACT_LIGHT_HEAVY_INFANTRY,
  FACT_SKIRMISHERS,
  FACT_HORSE,
  FACT_SHOCK_CAVALRY,
  FACT_LIGHT_CAVALRY,
  FACT_BEASTS,
  FACT_DRAGOONS,
  N_TYPE_FACTS,
  FACT_REITERS = N_TYPE_FACTS,
  FACT_PIKES, /* of the Renaissance */
  FACT_HEAVY,
  FACT_SHOCK_MOUNTED,   /* that can have impetus */
  FACT_LIKELY_CHARGERS, /* of a kind that usually must charge, but not said to by their list */
  FACT_SHOOTERS,
  FACT_EVADERS,
  FACT_SHIELD_WALLS,
  FACT_HITS,
  FACT_TIRED, /* with any round of fatigue */

  /* No stranger is supposed to have these, or the rest, until he shows them. */
  FIRST_UNSUPPOSED_FACT,
  FACT_SHOOTING_EVADERS = FIRST_UNSUPPOSED_FACT,
  FACT_DISMOUNTABLE,
  FACT_DISMOUNTED,           /* at deployment */
  FACT_SKIRMISHERS_IN_FRONT, /* of other light troops */
  FACT_UNDRESSED,
  FACT_UNDRESSED_IMPETUS,
  FACT_ENGAGED,

  /* Of the side itself. */
  FACT_GENERAL,
  FACT_GENERAL_ATTACHED,
  FACT_EXTRA_LIGHT_DIVISION,
  FACT_UNCONTROLLED,
  FACT_LOW_INITIATIVE,
  FACT_EVADED,
  FACT_NOBODY_EVADED,
  FACT_MOVING, /* this is not the other side's move */
  FACT_RULINGS,
  N_FACTS,
} Fact;

const MusterTerm muster_armati_facts[N_FACTS + 1] = {
  [FACT_TROOPS] = { "troops" },
  [FACT_FOOT] = { "foot" },
  [FACT_HEAVY_INFANTRY] = { "heavy-infantry" },
  [FACT_PHALANX] = { "phalanx" },
  [FACT_COHORTS] = { "cohorts" },
  [FACT_WARBANDS] = { "warbands" },
  [FACT_LIGHT_HEAVY_INFANTRY] = { "light-heavy-infantry" },
  [FACT_SKIRMISHERS] = { "skirmishers" },
  [FACT_HORSE] = { "horse" },
  [FACT_SHOCK_CAVALRY] = { "shock-cavalry" },
  [FACT_LIGHT_CAVALRY] = { "light-cavalry" },
  [FACT_BEASTS] = { "beasts" },
  [FACT_DRAGOONS] = { "dragoons" },
  [FACT_REITERS] = { "reiters" },
  [FACT_PIKES] = { "pikes" },
  [FACT_HEAVY] = { "heavy" },
  [FACT_SHOCK_MOUNTED] = { "shock-mounted" },
  [FACT_LIKELY_CHARGERS] = { "likely-chargers" },
  [FACT_SHOOTERS] = { "shooters" },
  [FACT_EVADERS] = { "evaders" },
  [FACT_SHIELD_WALLS] = { "shield-walls" },
  [FACT_HITS] = { "hits" },
  [FACT_TIRED] = { "tired" },
  [FACT_SHOOTING_EVADERS] = { "shooting-evaders" },
  [FACT_DISMOUNTABLE] = { "dismountable" },
  [FACT_DISMOUNTED] = { "dismounted" },
  [FACT_SKIRMISHERS_IN_FRONT] = { "skirmishers-in-front" },
  [FACT_UNDRESSED] = { "undressed" },
  [FACT_UNDRESSED_IMPETUS] = { "undressed-impetus" },
  [FACT_ENGAGED] = { "engaged" },
  [FACT_GENERAL] = { "general" },
  [FACT_GENERAL_ATTACHED] = { "general-attached" },
  [FACT_EXTRA_LIGHT_DIVISION] = { "extra-light-division" },
  [FACT_UNCONTROLLED] = { "uncontrolled" },
  [FACT_LOW_INITIATIVE] = { "low-initiative" },
  [FACT_EVADED] = { "evaded" },
  [FACT_NOBODY_EVADED] = { "nobody-evaded" },
  [FACT_MOVING] = { "moving" },
  [FACT_RULINGS] = { "rulings" },
};

#define KIND(troops) (1U << TROOPS_##troops)
#define HEAVY_INFANTRY                                                                             \
  (KIND (FOOT) | KIND (PHALANX) | KIND (COHORT) | KIND (WARBAND) | KIND (LONGBOWS) |               \
   KIND (PIKE_AND_SHOT))
#define SHOCK_CAVALRY (KIND (HEAVY_CAVALRY) | KIND (KNIGHTS) | KIND (CATAPHRACTS))

static const guint kinds[N_TYPE_FACTS] = {
  [FACT_TROOPS] = ~0U,
  [FACT_FOOT] =
      HEAVY_INFANTRY | KIND (LIGHT_HEAVY_INFANTRY) | KIND (LIGHT_INFANTRY) | KIND (SKIRMISHERS),
  [FACT_HEAVY_INFANTRY] = HEAVY_INFANTRY,
  [FACT_PHALANX] = KIND (PHALANX),
  [FACT_COHORTS] = KIND (COHORT),
  [FACT_WARBANDS] = KIND (WARBAND),
  [FACT_LIGHT_HEAVY_INFANTRY] = KIND (LIGHT_HEAVY_INFANTRY),
  [FACT_SKIRMISHERS] = KIND (SKIRMISHERS),
  [FACT_HORSE] = SHOCK_CAVALRY | KIND (LIGHT_CAVALRY) | KIND (DRAGOONS),
  [FACT_SHOCK_CAVALRY] = SHOCK_CAVALRY,
  [FACT_LIGHT_CAVALRY] = KIND (LIGHT_CAVALRY),
  [FACT_BEASTS] = KIND (ELEPHANTS) | KIND (CAMELRY),
  [FACT_DRAGOONS] = KIND (DRAGOONS),
};

static guint64
describe_kind (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];
  guint kind = 1U << muster_armati_get_troops (state, unit);
  gboolean shoots = muster_armati_may_shoot (state, unit);
  gboolean evades = muster_armati_is_evasive (state, unit);
  guint64 facts = 0;

  for (Fact fact = 0; fact < N_TYPE_FACTS; fact++)
    facts |= muster_fact_if (fact, (kinds[fact] & kind) != 0);

  return facts | muster_fact_if (FACT_REITERS, muster_armati_is_reiter (state, unit)) |
         muster_fact_if (FACT_PIKES, fields[UNIT_PIKES]) |
         muster_fact_if (FACT_HEAVY, !fields[UNIT_LIGHT]) |
         muster_fact_if (FACT_SHOCK_MOUNTED,
                         fields[UNIT_IMPETUS] && !muster_armati_is_on_foot (state, unit)) |
         muster_fact_if (FACT_LIKELY_CHARGERS, (kind & (SHOCK_CAVALRY | KIND (WARBAND))) != 0 &&
                                                   !muster_armati_must_charge (state, unit)) |
         muster_fact_if (FACT_SHOOTERS, shoots) | muster_fact_if (FACT_EVADERS, evades) |
         muster_fact_if (FACT_SHOOTING_EVADERS, shoots && evades) |
         muster_fact_if (FACT_DISMOUNTABLE, fields[UNIT_MAY_DISMOUNT]);
}

static guint64
describe_condition (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];

  return muster_fact_if (FACT_SHIELD_WALLS, fields[UNIT_SHIELD_WALL]) |
         muster_fact_if (FACT_HITS, fields[MUSTER_UNIT_HITS] > 0) |
         muster_fact_if (FACT_TIRED, fields[UNIT_FATIGUE] > 0) |
         muster_fact_if (FACT_DISMOUNTED, fields[UNIT_DISMOUNTED] == DISMOUNTED_AT_DEPLOYMENT) |
         muster_fact_if (FACT_UNDRESSED, fields[UNIT_UNDRESSED]) |
         muster_fact_if (FACT_UNDRESSED_IMPETUS, fields[UNIT_UNDRESSED] && fields[UNIT_IMPETUS]) |
         muster_fact_if (FACT_ENGAGED, muster_armati_is_engaged (state, unit)) |
         muster_fact_if (FACT_GENERAL_ATTACHED, muster_armati_has_general (state, unit));
}

static void
add_rule_ids (GPtrArray *ids, const MusterState *state, MusterSubject unit)
{
  guint missiles = muster_armati_get_missiles (state, unit);

  g_ptr_array_add (ids, (gpointer) muster_armati_get_move_rule (state, unit));
  for (Missile missile = 0; missile < N_MISSILES; missile++)
    if ((missiles & 1U << missile) != 0)
      g_ptr_array_add (ids, (gpointer) muster_armati_get_range_rule (state, unit, missile));

  /* No list says which of the three ranges its artillery has. */
  if ((missiles & 1U << MISSILE_ARTILLERY) != 0)
    {
      g_ptr_array_add (ids, (gpointer) "range-artillery-medium");
      g_ptr_array_add (ids, (gpointer) "range-artillery-short");
    }
}

static gboolean
has_skirmishers_in_front (const MusterState *state, const Line *line)
{
  for (guint i = 1; i < line->len; i++)
    {
      MusterSubject front = line->at[i - 1].unit;
      MusterSubject rear = line->at[i].unit;

      if (line->at[i].is_behind && state->fields[rear][UNIT_LIGHT] &&
          muster_state_is_standing (state, front) && muster_state_is_standing (state, rear) &&
          muster_armati_get_troops (state, front) == TROOPS_SKIRMISHERS)
        return TRUE;
    }

  return FALSE;
}

static guint64
describe_line (const MusterState *state, MusterSubject side)
{
  Line line;
  Divisions divisions;
  guint64 facts;

  muster_armati_line_read (&line, state, side);
  muster_armati_line_list_divisions (&line, state, &divisions);
  facts = muster_fact_if (FACT_SKIRMISHERS_IN_FRONT, has_skirmishers_in_front (state, &line));
  for (guint i = 0; i < divisions.len; i++)
    facts |= muster_fact_if (FACT_UNCONTROLLED, divisions.at[i].is_uncontrolled);

  return facts;
}

static gboolean
has_extra_light_division (const MusterVerdict *army)
{
  const MusterSlot *slot =
      army != NULL ? muster_list_find_slot (army->roster.list, MUSTER_ARMATI_LIGHT_DIVISION_SLOT)
                   : NULL;

  return slot != NULL && army->roster.lines[slot->index].count > 0;
}

static guint64
describe_side (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];
  MusterSubject evader = muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_EVADER);

  return muster_fact_if (FACT_GENERAL, !fields[SIDE_GENERAL_LOST]) |
         muster_fact_if (FACT_EXTRA_LIGHT_DIVISION,
                         has_extra_light_division (state->armies[muster_side_index (side)])) |
         muster_fact_if (FACT_LOW_INITIATIVE, fields[SIDE_INITIATIVE] != MUSTER_UNKNOWN &&
                                                  fields[SIDE_INITIATIVE] <= 1) |
         muster_fact_if (FACT_EVADED, evader == side) |
         muster_fact_if (FACT_NOBODY_EVADED, evader == MUSTER_NOBODY) |
         muster_fact_if (FACT_MOVING, muster_armati_get_mover (state) != muster_enemy_of (side)) |
         muster_fact_if (FACT_RULINGS, muster_armati_has_rulings (state));
}

/* A stranger's troops are taken to be of the period of the player's. */
static guint64
suppose_stranger (const MusterState *state, const MusterList *players_list)
{
  guint64 facts = MUSTER_FACT_BIT (FIRST_UNSUPPOSED_FACT) - 1;

  if (!muster_armati_is_renaissance (players_list))
    facts &= ~(MUSTER_FACT_BIT (FACT_DRAGOONS) | MUSTER_FACT_BIT (FACT_REITERS) |
               MUSTER_FACT_BIT (FACT_PIKES));

  return facts & ~muster_fact_if (FACT_SHIELD_WALLS,
                                  !state->fields[MUSTER_THE_BATTLE][BATTLE_SHIELD_WALLS]);
}

void
muster_armati_gather_facts (const MusterState *state, MusterFacts *facts)
{
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];

      if (!muster_state_is_standing (state, unit))
        continue;

      facts->known[muster_side_index (unit)] |=
          describe_kind (state, unit) | describe_condition (state, unit);
      add_rule_ids (facts->rule_ids, state, unit);
    }

  for (int i = 0; i < MUSTER_N_SIDES; i++)
    facts->known[i] |=
        describe_side (state, MUSTER_SIDE_A + i) | describe_line (state, MUSTER_SIDE_A + i);

  if (muster_state_is_stranger (state, MUSTER_SIDE_B))
    {
      facts->known[1] |= facts->known[0] & MUSTER_FACT_BIT (FACT_ENGAGED);
      facts->possible[1] = suppose_stranger (state, state->armies[0]->roster.list);
    }
}

/* What may befall a unit in the course of a battle. */
static guint64
foresee_unit (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];

  return muster_fact_if (FACT_SHIELD_WALLS,
                         muster_armati_is_infantry (state, unit) && !fields[UNIT_LIGHT] &&
                             muster_armati_get_listed_wall (state, unit) != MUSTER_ARMATI_NO) |
         muster_fact_if (FACT_DISMOUNTED, fields[UNIT_MAY_DISMOUNT]) |
         muster_fact_if (FACT_UNDRESSED_IMPETUS, fields[UNIT_IMPETUS]) |
         muster_fact_if (FACT_SKIRMISHERS_IN_FRONT,
                         muster_armati_get_troops (state, unit) == TROOPS_SKIRMISHERS);
}

void
muster_armati_foresee_facts (const MusterState *state, MusterFacts *facts)
{
  /* Any army can be shot at and flanked, so it needs the rules for shooters and heavy troops. */
  static const Fact of_any_army[] = { FACT_SHOOTERS,
                                      FACT_HEAVY,
                                      FACT_HITS,
                                      FACT_TIRED,
                                      FACT_UNDRESSED,
                                      FACT_ENGAGED,
                                      FACT_GENERAL_ATTACHED,
                                      FACT_LOW_INITIATIVE,
                                      FACT_EVADED };
  MusterUnits units = muster_state_list_units (state, MUSTER_SIDE_A);

  muster_armati_gather_facts (state, facts);
  for (guint i = 0; i < G_N_ELEMENTS (of_any_army); i++)
    facts->known[0] |= MUSTER_FACT_BIT (of_any_army[i]);
  for (guint i = 0; i < units.len; i++)
    facts->known[0] |= foresee_unit (state, units.at[i]);

  /* Leaves out what the enemy's troops may do against just anybody. */
  facts->known[0] &= ~MUSTER_FACT_BIT (FACT_TROOPS);
}
