#include "games/medieval/battle/muster-medieval-combat.h"

#include <glib/gi18n.h>

#define ONE_FACE (1.0 / MUSTER_MEDIEVAL_N_FACES)

const MusterTerm muster_medieval_terrains[] = {
  [MUSTER_MEDIEVAL_OPEN] = { "open", N_ ("Open ground") },
  [MUSTER_MEDIEVAL_FOREST] = { "forest", N_ ("Forest") },
  [MUSTER_MEDIEVAL_BROKEN_GROUND] = { "broken-ground", N_ ("Broken ground") },
  [MUSTER_MEDIEVAL_HILL] = { "hill", N_ ("Hill") },
  [MUSTER_MEDIEVAL_OWN_CAMP] = { "own-camp", N_ ("Own camp") },
  [MUSTER_MEDIEVAL_ENEMY_CAMP] = { "enemy-camp", N_ ("Enemy camp") },
  [MUSTER_MEDIEVAL_FORD] = { "ford", N_ ("Ford") },
  [MUSTER_MEDIEVAL_BRIDGE] = { "bridge", N_ ("Bridge") },
  [MUSTER_MEDIEVAL_MARSH] = { "marsh", N_ ("Marsh") },
  { NULL },
};

const MusterTerm muster_medieval_leaders[] = {
  [MUSTER_MEDIEVAL_NO_LEADER] = { "none", N_ ("No leader") },
  [MUSTER_MEDIEVAL_LEADER_ATTACHED] = { "attached", N_ ("Leader attached") },
  [MUSTER_MEDIEVAL_LEADER_ADJACENT] = { "adjacent", N_ ("Leader adjacent") },
  { NULL },
};

const MusterRule *
muster_medieval_find_cell (const MusterRuleValues *rules,
                           const MusterType *type,
                           const char *column)
{
  g_autofree char *id = g_strjoin ("-", "unit", type->id, column, NULL);

  return muster_rule_book_lookup (muster_rule_values_get_book (rules), id);
}

int
muster_medieval_consult_cell (MusterGrounds *grounds, const MusterType *type, const char *column)
{
  const MusterRule *cell = muster_medieval_find_cell (grounds->rules, type, column);

  return cell != NULL ? muster_grounds_add (grounds, cell) : 0;
}

static int
count_own_dice (MusterGrounds *grounds, const MusterMedievalCombat *combat)
{
  const MusterMedievalFighter *striker = &combat->striker;

  if (combat->mode == MUSTER_MEDIEVAL_PARTHIAN_SHOT)
    return muster_grounds_consult (grounds, "parthian-dice");
  if (combat->mode == MUSTER_MEDIEVAL_FIRE)
    return muster_grounds_consult (grounds, combat->has_moved ? "fire-dice-moved" : "fire-dice");
  if (striker->is_worn && muster_medieval_is_of (striker->type, MUSTER_MEDIEVAL_WARRIOR))
    return muster_grounds_consult (grounds, "warrior-dice-worn");

  return muster_medieval_consult_cell (grounds, striker->type, "dice");
}

/* The rule value that caps dice thrown out of the striker's hex, or NULL. */
static const char *
find_cap_out (const MusterMedievalCombat *combat)
{
  gboolean is_close = combat->mode == MUSTER_MEDIEVAL_CLOSE_COMBAT;

  switch (combat->striker.terrain)
    {
    case MUSTER_MEDIEVAL_FOREST:
      return is_close ? "cap-forest" : NULL;
    case MUSTER_MEDIEVAL_BROKEN_GROUND:
      return "cap-broken";
    case MUSTER_MEDIEVAL_HILL:
      return muster_medieval_get_traits (combat->striker.type)->is_mounted ? "cap-hill-mounted"
                                                                           : "cap-hill-foot";
    case MUSTER_MEDIEVAL_OWN_CAMP:
      return "cap-camp-out";
    case MUSTER_MEDIEVAL_ENEMY_CAMP:
      return "cap-enemy-camp-out";
    case MUSTER_MEDIEVAL_FORD:
    case MUSTER_MEDIEVAL_BRIDGE:
    case MUSTER_MEDIEVAL_MARSH:
      return is_close ? "cap-water" : "cap-water-fire";
    default:
      return NULL;
    }
}

/* The same, into the target's hex. */
static const char *
find_cap_in (const MusterMedievalCombat *combat)
{
  gboolean is_close = combat->mode == MUSTER_MEDIEVAL_CLOSE_COMBAT;

  switch (combat->target.terrain)
    {
    case MUSTER_MEDIEVAL_FOREST:
      return is_close ? "cap-forest" : "cap-forest-fire";
    case MUSTER_MEDIEVAL_BROKEN_GROUND:
      return "cap-broken";
    case MUSTER_MEDIEVAL_HILL:
      return combat->striker.terrain != MUSTER_MEDIEVAL_HILL ? "cap-uphill" : NULL;
    case MUSTER_MEDIEVAL_OWN_CAMP:
    case MUSTER_MEDIEVAL_ENEMY_CAMP:
      return "cap-camp-in";
    case MUSTER_MEDIEVAL_FORD:
    case MUSTER_MEDIEVAL_BRIDGE:
    case MUSTER_MEDIEVAL_MARSH:
      return is_close ? "cap-water" : NULL;
    default:
      return NULL;
    }
}

static void
apply_cap (MusterMedievalThrow *throw, const char *rule_id, MusterMedievalTerrain terrain)
{
  int cap = rule_id != NULL ? muster_grounds_consult (&throw->grounds, rule_id) : G_MAXINT;

  if (cap >= throw->dice)
    return;

  throw->dice = throw->cap = cap;
  throw->capped_by = terrain;
}

static void
count_dice (MusterMedievalThrow *throw, const MusterMedievalCombat *combat)
{
  MusterGrounds *grounds = &throw->grounds;

  throw->dice = throw->own_dice = count_own_dice (grounds, combat);
  throw->card_dice = combat->card_dice;
  if (combat->is_ambush)
    throw->card_dice += muster_grounds_consult (grounds, "ambush-dice");
  if (combat->is_fire_and_close && combat->mode == MUSTER_MEDIEVAL_FIRE)
    throw->card_dice += muster_grounds_consult (grounds, "fire-and-close-dice");
  if (combat->has_action)
    throw->action_dice = muster_grounds_consult (grounds, "action-dice");
  if (throw->own_dice == MUSTER_UNKNOWN)
    return;

  apply_cap (throw, find_cap_in (combat), combat->target.terrain);
  apply_cap (throw, find_cap_out (combat), combat->striker.terrain);
  throw->dice += throw->card_dice + throw->action_dice;
}

static int
hits_on_swords (MusterGrounds *grounds, const MusterMedievalCombat *combat)
{
  if (!muster_medieval_is_of (combat->striker.type, MUSTER_MEDIEVAL_LIGHT_CAVALRY))
    return muster_medieval_consult_cell (grounds, combat->striker.type, "swords");

  return combat->set == MUSTER_MEDIEVAL_CRUSADES ||
         muster_grounds_consult (grounds, "base-light-cavalry-swords");
}

static void
add_close_combat_faces (MusterMedievalThrow *throw, const MusterMedievalCombat *combat)
{
  const MusterMedievalTraits *striker = muster_medieval_get_traits (combat->striker.type);
  const MusterMedievalTraits *target = muster_medieval_get_traits (combat->target.type);
  int swords = hits_on_swords (&throw->grounds, combat);

  throw->hits[MUSTER_MEDIEVAL_HELMET] =
      combat->striker.leader == MUSTER_MEDIEVAL_LEADER_ATTACHED ||
      (combat->striker.leader == MUSTER_MEDIEVAL_LEADER_ADJACENT &&
       muster_grounds_consult (&throw->grounds, "adjacent-leader-helmets"));

  throw->are_swords_unknown = swords == MUSTER_UNKNOWN;
  throw->hits[MUSTER_MEDIEVAL_SWORDS] = swords == TRUE;
  if (swords == FALSE)
    return;

  throw->armour_ignores = target->armour > striker->armour;
  if (combat->set == MUSTER_MEDIEVAL_BASE && target->is_mounted && !striker->is_mounted)
    throw->stature_ignores = muster_grounds_consult (&throw->grounds, "superior-stature");
}

MusterMedievalThrow
muster_medieval_work_out (const MusterMedievalCombat *combat, const MusterRuleValues *rules)
{
  MusterMedievalThrow throw = { .cap = MUSTER_UNKNOWN, .grounds.rules = rules };
  gboolean is_close = combat->mode == MUSTER_MEDIEVAL_CLOSE_COMBAT;
  gboolean is_colour_only = combat->mode == MUSTER_MEDIEVAL_PARTHIAN_SHOT ||
                            (is_close && combat->is_evaded &&
                             muster_grounds_consult (&throw.grounds, "evader-colour-only"));

  count_dice (&throw, combat);
  throw.hits[muster_medieval_get_traits (combat->target.type)->colour] = TRUE;
  throw.flags_count = !is_colour_only;
  if (is_close && !is_colour_only)
    add_close_combat_faces (&throw, combat);

  throw.unknown = muster_grounds_find_unknown (&throw.grounds);

  return throw;
}

MusterMedievalScore
muster_medieval_score (const MusterMedievalThrow *throw, const int faces[MUSTER_MEDIEVAL_N_FACES])
{
  MusterMedievalScore score = { .flags = throw->flags_count ? faces[MUSTER_MEDIEVAL_FLAG] : 0 };

  for (int face = 0; face < MUSTER_MEDIEVAL_N_FACES; face++)
    score.hits += throw->hits[face] ? faces[face] : 0;
  if (throw->hits[MUSTER_MEDIEVAL_SWORDS])
    score.ignored =
        MIN (faces[MUSTER_MEDIEVAL_SWORDS], throw->armour_ignores + throw->stature_ignores);
  score.hits -= score.ignored;

  return score;
}

/* Adds one die at a time to a table of chances, by swords ignored so far and then by hits. Going
 * down the table, each cell gives only to those that have been dealt with. */
double *
muster_medieval_dup_chances (const MusterMedievalThrow *throw, int n_dice)
{
  gsize width = (gsize) n_dice + 1;
  gsize n_ignored = (gsize) throw->armour_ignores + (gsize) throw->stature_ignores;
  double *table = g_new0 (double, width *(n_ignored + 1));
  double sword = throw->hits[MUSTER_MEDIEVAL_SWORDS] ? ONE_FACE : 0;
  double hit = 0;

  for (int face = 0; face < MUSTER_MEDIEVAL_N_FACES; face++)
    hit += face != MUSTER_MEDIEVAL_SWORDS && throw->hits[face] ? ONE_FACE : 0;

  table[0] = 1;
  for (gsize die = 0; die + 1 < width; die++)
    for (gsize ignored = n_ignored + 1; ignored-- > 0;)
      for (gsize hits = die + 1; hits-- > 0;)
        {
          double *cell = &table[ignored * width + hits];

          cell[1] += *cell * hit;
          cell[ignored < n_ignored ? width : 1] += *cell * sword;
          *cell *= 1 - hit - sword;
        }

  for (gsize i = width; i < width * (n_ignored + 1); i++)
    table[i % width] += table[i];

  return table;
}

gboolean
muster_medieval_has_parthian_shot (MusterGrounds *grounds, const MusterType *type)
{
  return muster_medieval_is_of (type, MUSTER_MEDIEVAL_LIGHT_BOW_CAVALRY) ||
         (muster_medieval_is_of (type, MUSTER_MEDIEVAL_TURCOPOLE) &&
          muster_grounds_consult (grounds, "turcopole-parthian"));
}

int
muster_medieval_may_evade (MusterGrounds *grounds,
                           const MusterType *type,
                           const MusterType *attacker)
{
  const MusterMedievalTraits *traits = muster_medieval_get_traits (type);

  if (muster_medieval_has_parthian_shot (grounds, type))
    return TRUE;
  if (traits->troops == MUSTER_MEDIEVAL_AUXILIA)
    return FALSE;
  if (traits->troops == MUSTER_MEDIEVAL_AUXILIA_BOW)
    return muster_grounds_consult (grounds, "evade-auxilia-bow");
  if (traits->armour == MUSTER_MEDIEVAL_ARMOUR_LIGHT)
    return muster_grounds_consult (grounds, "evade-light");

  return traits->is_mounted && traits->armour <= MUSTER_MEDIEVAL_ARMOUR_HEAVY &&
         !muster_medieval_get_traits (attacker)->is_mounted &&
         muster_grounds_consult (grounds, "evade-cavalry");
}

int
muster_medieval_count_steadiness (MusterGrounds *grounds, const MusterMedievalFighter *fighter)
{
  int flags = 0;

  if (fighter->leader == MUSTER_MEDIEVAL_LEADER_ATTACHED)
    flags += muster_grounds_consult (grounds, "flags-leader");
  if (fighter->is_supported)
    flags += muster_grounds_consult (grounds, "flags-support");
  if (fighter->terrain == MUSTER_MEDIEVAL_OWN_CAMP)
    flags += muster_grounds_consult (grounds, "flags-camp");
  if (!fighter->is_worn && muster_medieval_is_of (fighter->type, MUSTER_MEDIEVAL_WARRIOR))
    flags += muster_grounds_consult (grounds, "flags-warriors");

  return flags;
}
