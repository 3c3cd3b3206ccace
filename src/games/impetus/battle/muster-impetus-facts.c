#include "games/impetus/battle/muster-impetus-facts.h"

#include "core/muster-rule-grid.h"
#include "games/impetus/battle/muster-impetus-units.h"
#include "games/impetus/muster-impetus.h"

typedef enum
{
  FACT_MOUNTED,
  FACT_HEAVY_CAVALRY,
  FACT_CHARIOTS,
  FACT_NIMBLE,
  FACT_IMPETUOUS,
  FACT_WARBANDS,
  FACT_SHIELDWALLS,
  FACT_SCHILTRONS,
  FACT_PAVISES,
  FACT_DOUBLE_MOVE,
  FACT_STEADY,
  FACT_SHOOTERS,
  FACT_JAVELINS,
  FACT_HALTED_SHOOTERS,
  FACT_SPEARS,
  FACT_PIKES,
  FACT_PILUM,
  FACT_BLOCKS,
  N_TROOP_FACTS,

  FACT_FIRST_EDITION = N_TROOP_FACTS,
  FACT_ERRATA,
  FACT_BREAKING,
} Fact;

const MusterTerm muster_impetus_facts[] = {
  [FACT_MOUNTED] = { "mounted" },
  [FACT_HEAVY_CAVALRY] = { "heavy-cavalry" },
  [FACT_CHARIOTS] = { "chariots" },
  [FACT_NIMBLE] = { "nimble" },
  [FACT_IMPETUOUS] = { "impetuous" },
  [FACT_WARBANDS] = { "warbands" },
  [FACT_SHIELDWALLS] = { "shieldwalls" },
  [FACT_SCHILTRONS] = { "schiltrons" },
  [FACT_PAVISES] = { "pavises" },
  [FACT_DOUBLE_MOVE] = { "double-move" },
  [FACT_STEADY] = { "steady" },
  [FACT_SHOOTERS] = { "shooters" },
  [FACT_JAVELINS] = { "javelins" },
  [FACT_HALTED_SHOOTERS] = { "halted-shooters" },
  [FACT_SPEARS] = { "spears" },
  [FACT_PIKES] = { "pikes" },
  [FACT_PILUM] = { "pilum" },
  [FACT_BLOCKS] = { "blocks" },
  [FACT_FIRST_EDITION] = { "first-edition" },
  [FACT_ERRATA] = { "errata" },
  [FACT_BREAKING] = { "breaking" },
  { NULL },
};

/* The notes of a list, as a row and as a unit have them. */
static const struct
{
  Fact fact;
  guint stat;
  guint field;
} marks[] = {
  { FACT_IMPETUOUS, MUSTER_IMPETUS_IMPETUOUS, UNIT_IMPETUOUS },
  { FACT_SHIELDWALLS, MUSTER_IMPETUS_SHIELDWALL, UNIT_MAY_WALL },
  { FACT_SCHILTRONS, MUSTER_IMPETUS_SCHILTRON, UNIT_SCHILTRON },
  { FACT_PAVISES, MUSTER_IMPETUS_PAVISE, UNIT_PAVISE },
  { FACT_DOUBLE_MOVE, MUSTER_IMPETUS_DOUBLE_MOVE, UNIT_DOUBLE_MOVE },
  { FACT_STEADY, MUSTER_IMPETUS_STEADY, UNIT_STEADY },
  { FACT_HALTED_SHOOTERS, MUSTER_IMPETUS_WESTERN, UNIT_WESTERN },
};

/* The values that prompts list, and that bear on any two armies. */
static const char *const common_values[] = {
  "charge-foot",  "charge-mounted",  "retreat-foot", "retreat-mounted",
  "pursuit-foot", "pursuit-mounted", "general-risk",
};

static gboolean
has (guint64 facts, Fact fact)
{
  return (facts & MUSTER_FACT_BIT (fact)) != 0;
}

static guint64
describe_kind (MusterImpetusTroops troops, const MusterImpetusArms *arms, guint64 marked)
{
  gboolean is_mounted = muster_impetus_is_mounted (troops);
  gboolean is_infantry = troops == MUSTER_IMPETUS_FP || troops == MUSTER_IMPETUS_FL;

  return marked | muster_fact_if (FACT_MOUNTED, is_mounted) |
         muster_fact_if (FACT_HEAVY_CAVALRY, troops == MUSTER_IMPETUS_CP) |
         muster_fact_if (FACT_CHARIOTS, muster_impetus_is_chariot (troops)) |
         muster_fact_if (FACT_NIMBLE, troops == MUSTER_IMPETUS_S || troops == MUSTER_IMPETUS_CL) |
         muster_fact_if (FACT_WARBANDS, is_infantry && has (marked, FACT_IMPETUOUS)) |
         muster_fact_if (FACT_SHOOTERS, arms->missile != NULL || arms->is_bow ||
                                            troops == MUSTER_IMPETUS_T ||
                                            troops == MUSTER_IMPETUS_ART) |
         muster_fact_if (FACT_JAVELINS, arms->is_javelin) |
         muster_fact_if (FACT_HALTED_SHOOTERS, is_mounted && arms->is_crossbow) |
         muster_fact_if (FACT_SPEARS, arms->has_long_spear) |
         muster_fact_if (FACT_PIKES, arms->has_pikes) |
         muster_fact_if (FACT_PILUM, arms->has_pilum);
}

/* A weapon whose class is not given may use either row. */
static void
add_firing_rows (const MusterState *state, const MusterImpetusArms *arms, GPtrArray *rule_ids)
{
  const MusterRuleGrid *grid = muster_impetus_get_firing_table (state);

  for (const MusterTerm *row = grid->rows; arms->missile != NULL && row->id != NULL; row++)
    if (g_str_has_prefix (row->id, arms->missile))
      muster_rule_grid_add_ids (muster_rule_values_get_book (state->rules), grid, row->id,
                                rule_ids);
}

static guint64
describe_unit (const MusterState *state, MusterSubject unit, GPtrArray *rule_ids)
{
  MusterImpetusArms arms = muster_impetus_get_arms (state, unit);
  guint64 marked =
      muster_fact_if (FACT_BLOCKS, muster_impetus_get_rear (state, unit) != MUSTER_NOBODY);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    marked |= muster_fact_if (marks[i].fact, muster_state_get (state, unit, marks[i].field) != 0);
  add_firing_rows (state, &arms, rule_ids);

  return describe_kind (muster_impetus_get_unit_troops (state, unit), &arms, marked);
}

/* Before a battle, any troops that could form a block are taken to. */
static guint64
describe_row (const MusterState *state, const MusterProfile *profile, GPtrArray *rule_ids)
{
  MusterImpetusArms arms = muster_impetus_read_arms (profile->weapon);
  guint64 facts = 0;
  gboolean is_large;

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    facts |= muster_fact_if (marks[i].fact, profile->stats[marks[i].stat] != 0);
  facts = describe_kind (muster_impetus_get_troops (profile->type), &arms, facts);
  is_large = muster_impetus_is_2008 (state) &&
             (has (facts, FACT_WARBANDS) || has (facts, FACT_SCHILTRONS));
  add_firing_rows (state, &arms, rule_ids);

  return facts | muster_fact_if (FACT_BLOCKS, arms.has_pikes || is_large);
}

static guint64
describe_troops (const MusterState *state, MusterSubject side, GPtrArray *rule_ids)
{
  const MusterVerdict *army = state->armies[muster_side_index (side)];
  MusterUnits units = muster_state_list_units (state, side);
  guint64 facts = 0;

  for (guint i = 0; i < units.len; i++)
    if (muster_state_is_standing (state, units.at[i]))
      facts |= describe_unit (state, units.at[i], rule_ids);

  for (guint i = 0; units.len == 0 && army != NULL && i < army->roster.list->slots->len; i++)
    if (muster_slot_is_unit (muster_list_get_slot (army->roster.list, i)) &&
        army->roster.lines[i].count > 0)
      facts |= describe_row (state, &army->roster.lines[i].profile, rule_ids);

  return facts;
}

void
muster_impetus_gather_facts (const MusterState *state, MusterFacts *facts)
{
  gboolean is_first_edition = !muster_impetus_is_tracker (state) &&
                              muster_impetus_is_first_edition (state->armies[0]->roster.list);

  for (guint i = 0; i < G_N_ELEMENTS (common_values); i++)
    g_ptr_array_add (facts->rule_ids, (gpointer) common_values[i]);

  for (int i = 0; i < MUSTER_N_SIDES; i++)
    {
      MusterSubject side = MUSTER_SIDE_A + i;

      facts->known[i] =
          describe_troops (state, side, facts->rule_ids) |
          muster_fact_if (FACT_FIRST_EDITION, is_first_edition) |
          muster_fact_if (FACT_ERRATA, muster_impetus_has_errata (state)) |
          muster_fact_if (FACT_BREAKING,
                          state->n_units[i] > 0 && muster_impetus_is_breaking (state, side));
      if (state->armies[i] == NULL)
        facts->possible[i] = MUSTER_FACT_BIT (N_TROOP_FACTS) - 1;
    }
}
