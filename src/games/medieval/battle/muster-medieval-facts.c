#include "games/medieval/battle/muster-medieval-facts.h"

#include "core/muster-rule-grid.h"
#include "games/medieval/battle/muster-medieval-fields.h"
#include "games/medieval/muster-medieval.h"

typedef enum
{
  FACT_BASE,
  FACT_CRUSADES,
  FACT_MID_EASTERN,

  FACT_FOOT,
  FACT_MOUNTED,
  FACT_SHOOTERS,
  FACT_LIGHT,
  FACT_EVADING_CAVALRY,
  FACT_AUXILIA_BOW,
  FACT_MEDIUM_INFANTRY,
  FACT_WARRIORS,
  FACT_CROSSBOWS,
  FACT_LIGHT_CAVALRY,
  FACT_LIGHT_BOW_CAVALRY,
  FACT_TURCOPOLES,

  FACT_LEADERSHIP,
  FACT_FIRE_AND_CLOSE,
  FACT_LEADER_AT_RISK,
  FACT_RETREATING,
  FACT_BATTLING_BACK,
  FACT_ADVANCING,
  FACT_ADVANCED,
  FACT_AMBUSHED,
} Fact;

const MusterTerm muster_medieval_facts[] = {
  [FACT_BASE] = { "base" },
  [FACT_CRUSADES] = { "crusades" },
  [FACT_MID_EASTERN] = { "mid-eastern" },
  [FACT_FOOT] = { "foot" },
  [FACT_MOUNTED] = { "mounted" },
  [FACT_SHOOTERS] = { "shooters" },
  [FACT_LIGHT] = { "light" },
  [FACT_EVADING_CAVALRY] = { "evading-cavalry" },
  [FACT_AUXILIA_BOW] = { "auxilia-bow" },
  [FACT_MEDIUM_INFANTRY] = { "medium-infantry" },
  [FACT_WARRIORS] = { "warriors" },
  [FACT_CROSSBOWS] = { "crossbows" },
  [FACT_LIGHT_CAVALRY] = { "light-cavalry" },
  [FACT_LIGHT_BOW_CAVALRY] = { "light-bow-cavalry" },
  [FACT_TURCOPOLES] = { "turcopoles" },
  [FACT_LEADERSHIP] = { "leadership" },
  [FACT_FIRE_AND_CLOSE] = { "fire-and-close" },
  [FACT_LEADER_AT_RISK] = { "leader-at-risk" },
  [FACT_RETREATING] = { "retreating" },
  [FACT_BATTLING_BACK] = { "battling-back" },
  [FACT_ADVANCING] = { "advancing" },
  [FACT_ADVANCED] = { "advanced" },
  [FACT_AMBUSHED] = { "ambushed" },
  { NULL },
};

static guint64
describe_type (const MusterMedievalTraits *traits)
{
  MusterMedievalTroops troops = traits->troops;
  gboolean is_middling = traits->armour == MUSTER_MEDIEVAL_ARMOUR_MEDIUM ||
                         traits->armour == MUSTER_MEDIEVAL_ARMOUR_HEAVY;

  return MUSTER_FACT_BIT (traits->is_mounted ? FACT_MOUNTED : FACT_FOOT) |
         muster_fact_if (FACT_LIGHT, traits->armour == MUSTER_MEDIEVAL_ARMOUR_LIGHT) |
         muster_fact_if (FACT_EVADING_CAVALRY, traits->is_mounted && is_middling) |
         muster_fact_if (FACT_AUXILIA_BOW, troops == MUSTER_MEDIEVAL_AUXILIA_BOW) |
         muster_fact_if (FACT_MEDIUM_INFANTRY, troops == MUSTER_MEDIEVAL_MEDIUM_INFANTRY) |
         muster_fact_if (FACT_WARRIORS, troops == MUSTER_MEDIEVAL_WARRIOR) |
         muster_fact_if (FACT_CROSSBOWS, troops == MUSTER_MEDIEVAL_CROSSBOW) |
         muster_fact_if (FACT_LIGHT_CAVALRY, troops == MUSTER_MEDIEVAL_LIGHT_CAVALRY) |
         muster_fact_if (FACT_LIGHT_BOW_CAVALRY, troops == MUSTER_MEDIEVAL_LIGHT_BOW_CAVALRY) |
         muster_fact_if (FACT_TURCOPOLES, troops == MUSTER_MEDIEVAL_TURCOPOLE);
}

static guint64
describe_moment (const MusterState *state)
{
  int card = muster_medieval_get (state, BATTLE_CARD);
  int step = muster_medieval_get (state, BATTLE_STEP);
  gboolean is_drawing = muster_state_get_phase (state) == PHASE_DRAW;

  return muster_fact_if (FACT_LEADERSHIP, card == CARD_LEADERSHIP && is_drawing) |
         muster_fact_if (FACT_FIRE_AND_CLOSE, card == CARD_FIRE_AND_CLOSE && !is_drawing) |
         muster_fact_if (FACT_LEADER_AT_RISK, step == STEP_LEADER) |
         muster_fact_if (FACT_RETREATING, step == STEP_RETREAT) |
         muster_fact_if (FACT_BATTLING_BACK, step == STEP_BATTLE_BACK) |
         muster_fact_if (FACT_ADVANCING, step == STEP_ADVANCE) |
         muster_fact_if (FACT_ADVANCED, step == STEP_BONUS) |
         muster_fact_if (FACT_AMBUSHED, muster_medieval_get (state, BATTLE_DRAWS_FIRST) != 0);
}

/* A state for a printout has no units, and may have only one army; but its scenario has both sides.
 */
static int
get_scenario_side (const MusterState *state, MusterSubject side)
{
  const MusterRoster *roster = &state->armies[0]->roster;

  return roster->purchases[roster->list->side_slot->index] ^ muster_side_index (side);
}

static gboolean
may_field (const MusterState *state, MusterSubject side, const MusterType *type)
{
  const MusterList *scenario = state->armies[0]->roster.list;
  gboolean has_forces = FALSE;

  for (guint i = 0; state->n_units[muster_side_index (side)] == 0 && i < scenario->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (scenario, i);

      if (!muster_slot_is_unit (slot) || slot->side != get_scenario_side (state, side))
        continue;
      if (slot->profile.type == type)
        return TRUE;
      has_forces = TRUE;
    }

  return !has_forces && muster_medieval_may_field (state, side, type);
}

static gboolean
is_mid_eastern (const MusterState *state, MusterSubject side)
{
  const MusterList *scenario = state->armies[0]->roster.list;

  if (state->moment > 0)
    return muster_state_get (state, side, SIDE_MID_EASTERN);
  return scenario->side_ratings[get_scenario_side (state, side)][MUSTER_MEDIEVAL_MID_EASTERN] > 0;
}

void
muster_medieval_gather_facts (const MusterState *state, MusterFacts *facts)
{
  const MusterRuleBook *book = muster_rule_values_get_book (state->rules);
  const MusterRuleGrid *grid = muster_rule_book_get_grid (book);
  gboolean is_base = muster_medieval_get_battle_set (state) == MUSTER_MEDIEVAL_BASE;

  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      guint64 *known = &facts->known[muster_side_index (side)];

      *known |= MUSTER_FACT_BIT (is_base ? FACT_BASE : FACT_CRUSADES) | describe_moment (state) |
                muster_fact_if (FACT_MID_EASTERN, is_mid_eastern (state, side));
      for (const MusterType *type = muster_medieval_troop_types; type->id != NULL; type++)
        if (may_field (state, side, type))
          {
            *known |= describe_type (muster_medieval_get_traits (type)) |
                      muster_fact_if (FACT_SHOOTERS, muster_medieval_may_fire (state, type));
            muster_rule_grid_add_ids (book, grid, type->id, facts->rule_ids);
          }
    }
}
