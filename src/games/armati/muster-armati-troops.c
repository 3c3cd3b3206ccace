#include "games/armati/muster-armati-troops.h"

#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* The one profile of warband that the 2nd edition gives fewer BP. */
#define SMALL_WARBAND_FV 5
#define SMALL_WARBAND_COST 6
#define SMALL_WARBAND_BP 3

/* Also the choices of every rule value on a type's division. */
typedef enum
{
  HEAVY,
  LIGHT,
} Division;

typedef struct
{
  const char *bp_rule;
  Division division;
  gboolean mounted;
  const char *division_rule; /* overrides division */
} Traits;

const MusterTerm muster_armati_divisions[] = {
  [HEAVY] = { "heavy", N_ ("Heavy") },
  [LIGHT] = { "light", N_ ("Light") },
  { NULL },
};

static const Traits heavy_foot = { "bp-heavy-infantry", HEAVY };
static const Traits warband = { "bp-warband", HEAVY };
static const Traits levy = { "bp-levy", HEAVY };
static const Traits shot = { "bp-longbows", .division_rule = "division-longbows" };
static const Traits light_heavy_foot = { "bp-light-heavy-infantry", LIGHT };
static const Traits light_foot = { "bp-light-infantry", LIGHT };
static const Traits skirmishers = { "bp-skirmishers", LIGHT };
static const Traits heavy_horse = { "bp-heavy-cavalry", HEAVY, TRUE };
static const Traits knights = { "bp-knights", HEAVY, TRUE };
static const Traits light_horse = { "bp-light-cavalry", LIGHT, TRUE };
static const Traits light_chariots = { "bp-light-chariots", .mounted = TRUE,
                                       .division_rule = "division-light-chariots" };
static const Traits heavy_chariots = { "bp-heavy-chariots", HEAVY, TRUE };
static const Traits elephants = { "bp-elephants", .mounted = TRUE,
                                  .division_rule = "division-elephants" };
static const Traits camelry = { "bp-camelry", .mounted = TRUE,
                                .division_rule = "division-elephants" };
static const Traits artillery = { "bp-artillery", .division_rule = "division-artillery" };

const MusterType muster_armati_troop_types[] = {
  { "FT", N_ ("Foot"), "foot", &heavy_foot },
  { "PH", N_ ("Phalanx"), "phalanx", &heavy_foot },
  { "COH", N_ ("Cohort"), "cohort", &heavy_foot },
  { "DMA", N_ ("Dismounted men-at-arms"), "men-at-arms", &heavy_foot },
  { "WB", N_ ("Warband"), "warband", &warband },
  { "Levy", N_ ("Levy"), "levy", &levy },
  { "LB", N_ ("Longbows"), "longbow", &shot },
  { "P/S", N_ ("Pike and shot"), "pike-and-shot", &shot },
  { "LHI", N_ ("Light-heavy infantry"), "light-heavy-infantry", &light_heavy_foot },
  { "LI", N_ ("Light infantry"), "light-infantry", &light_foot },
  { "SI", N_ ("Skirmishers"), "skirmishers", &skirmishers },
  { "SK", N_ ("Skirmishers"), "skirmishers", &skirmishers },
  { "HC", N_ ("Heavy cavalry"), "heavy-cavalry", &heavy_horse },
  { "KN", N_ ("Knights"), "knight", &knights },
  { "MA", N_ ("Men-at-arms"), "knight", &knights },
  { "MAA", N_ ("Men-at-arms"), "knight", &knights },
  { "CAT", N_ ("Cataphracts"), "cataphract", &knights },
  { "LC", N_ ("Light cavalry"), "light-cavalry", &light_horse },
  { "DR", N_ ("Dragoons"), "dragoon", &light_chariots },
  { "2CH", N_ ("Light chariots"), "light-chariot", &light_chariots },
  { "L2CH", N_ ("Light chariots"), "light-chariot", &light_chariots },
  { "LCH", N_ ("Light chariots"), "light-chariot", &light_chariots },
  { "M2CH", N_ ("Medium chariots"), "heavy-chariot", &heavy_chariots },
  { "H4CH", N_ ("Heavy chariots"), "heavy-chariot", &heavy_chariots },
  { "HCH", N_ ("Heavy chariots"), "heavy-chariot", &heavy_chariots },
  { "EL", N_ ("Elephants"), "elephant", &elephants },
  { "CAM", N_ ("Camelry"), "camel", &camelry },
  { "ART", N_ ("Artillery"), "artillery", &artillery },
  { NULL },
};

static const char *
get_warband_rule (const MusterRoster *roster, guint slot)
{
  const MusterProfile *row = &roster->lines[muster_list_get_slot (roster->list, slot)->row].profile;
  gboolean advanced = muster_armati_is_advanced (roster->list);

  if (!advanced && muster_armati_is_small_warband (row))
    return "bp-small-warband";
  return muster_armati_get_type_bp_rule (roster->lines[slot].profile.type, advanced);
}

gboolean
muster_armati_is_small_warband (const MusterProfile *profile)
{
  if (profile->stats[MUSTER_ARMATI_BP] > 0)
    return profile->stats[MUSTER_ARMATI_BP] <= SMALL_WARBAND_BP;

  return profile->stats[MUSTER_ARMATI_FV_FRONT] == SMALL_WARBAND_FV &&
         profile->cost == SMALL_WARBAND_COST;
}

const char *
muster_armati_get_type_bp_rule (const MusterType *type, gboolean advanced)
{
  const Traits *traits = type->traits;

  return traits == &warband && advanced ? "advanced-bp-warband" : traits->bp_rule;
}

/* A list's own type is a copy of one of the game's, under another id. */
const MusterType *
muster_armati_get_base_type (const MusterType *type)
{
  const MusterType *base = muster_types_lookup (muster_armati_troop_types, type->id);

  for (const MusterType *each = muster_armati_troop_types; base == NULL && each->id; each++)
    if (each->traits == type->traits && each->glyph == type->glyph)
      base = each;

  g_assert (base != NULL);
  return base;
}

gboolean
muster_armati_is_mounted (const MusterType *type)
{
  return ((const Traits *) type->traits)->mounted;
}

gboolean
muster_armati_is_light (const MusterProfile *profile, const MusterRuleValues *rules)
{
  const Traits *traits = profile->type->traits;

  if (profile->stats[MUSTER_ARMATI_DIVISION] > 0)
    return profile->stats[MUSTER_ARMATI_DIVISION] - 1 == LIGHT;
  if (traits->division_rule != NULL)
    return muster_rule_values_lookup (rules, traits->division_rule) == LIGHT;
  return traits->division == LIGHT;
}

const char *
muster_armati_get_division_rule (const MusterProfile *profile)
{
  const Traits *traits = profile->type->traits;

  return profile->stats[MUSTER_ARMATI_DIVISION] == 0 ? traits->division_rule : NULL;
}

const MusterRule *
muster_armati_get_bp_rule (const MusterRoster *roster, guint slot)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const Traits *traits = profile->type->traits;

  if (profile->stats[MUSTER_ARMATI_BP] > 0)
    return NULL;

  return muster_rule_book_lookup (muster_rule_values_get_book (roster->rules),
                                  traits == &warband ? get_warband_rule (roster, slot)
                                                     : traits->bp_rule);
}

int
muster_armati_get_unit_bp (const MusterRoster *roster, guint slot)
{
  const int *stats = roster->lines[slot].profile.stats;
  const MusterRule *rule = muster_armati_get_bp_rule (roster, slot);

  return (rule != NULL ? muster_rule_values_get (roster->rules, rule) : stats[MUSTER_ARMATI_BP]) +
         stats[MUSTER_ARMATI_VETERAN];
}
