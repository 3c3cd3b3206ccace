#include "games/armati/muster-armati-formula.h"

#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

#define HEAVY_DIVISION_VALUE 4
#define LIGHT_DIVISION_VALUE 3
#define INITIATIVE_VALUE 2

/* A unit costs twice its front FV and this, or just this if it is flat. */
typedef struct
{
  const char *type;
  int base;
  gboolean is_flat;
  gboolean is_heavy_infantry;
} Price;

static const Price prices[] = {
  { "FT", -4, .is_heavy_infantry = TRUE },
  { "DMA", -4, .is_heavy_infantry = TRUE },
  { "LB", -4, .is_heavy_infantry = TRUE },
  { "PH", -3, .is_heavy_infantry = TRUE },
  { "COH", -2, .is_heavy_infantry = TRUE },
  { "WB", -2 },
  { "LHI", -2 },
  { "LI", -2 },
  { "SI", 2, .is_flat = TRUE },
  { "SK", 2, .is_flat = TRUE },
  { "Levy", 4, .is_flat = TRUE },
  { "HC", 2 },
  { "KN", 2 },
  { "MA", 2 },
  { "MAA", 2 },
  { "CAT", 2 },
  { "EL", 2 },
  { "LC", 2 },
};

static const Price *
find_price (const MusterProfile *profile)
{
  const char *type = profile->type->id;

  if (g_str_equal (type, "WB") && muster_armati_is_small_warband (profile))
    type = "FT";
  for (guint i = 0; i < G_N_ELEMENTS (prices); i++)
    if (g_str_equal (prices[i].type, type))
      return &prices[i];

  return NULL;
}

static int
price_weapon (const MusterProfile *profile)
{
  g_autofree char *weapon = g_ascii_strdown (profile->weapon != NULL ? profile->weapon : "", -1);

  if (strstr (weapon, "bow") != NULL || strstr (weapon, "sling") != NULL ||
      g_str_equal (profile->type->id, "LB"))
    return 2;
  return strstr (weapon, "javelin") != NULL;
}

int
muster_armati_price_unit (const MusterProfile *profile)
{
  const Price *price = find_price (profile);
  const int *stats = profile->stats;
  int flanks = stats[MUSTER_ARMATI_FV_FLANK] + stats[MUSTER_ARMATI_FV_SPECIAL];
  int cost;

  if (price == NULL)
    return MUSTER_UNKNOWN;
  if (price->is_flat)
    return price->base;

  cost = 2 * stats[MUSTER_ARMATI_FV_FRONT] + price->base + stats[MUSTER_ARMATI_PROT] - 1 +
         price_weapon (profile) - stats[MUSTER_ARMATI_MUST_CHARGE];
  if (price->is_heavy_infantry)
    cost += (flanks >= 5) - (flanks < 1);

  return MAX (cost, 1);
}

int
muster_armati_price_ratings (const int *ratings)
{
  return HEAVY_DIVISION_VALUE * ratings[MUSTER_ARMATI_HEAVY] +
         LIGHT_DIVISION_VALUE * ratings[MUSTER_ARMATI_LIGHT] +
         INITIATIVE_VALUE * ratings[MUSTER_ARMATI_INITIATIVE];
}

int
muster_armati_suggest_cost (const MusterList *list, const MusterProfile *profile)
{
  MusterProfile like = *profile;

  if (muster_armati_is_advanced (list))
    return MUSTER_UNKNOWN;

  like.type = muster_armati_get_base_type (profile->type);
  return muster_armati_price_unit (&like);
}

gboolean
muster_armati_value_core (const MusterRoster *roster, MusterCoreValue *value)
{
  const int *ratings = roster->listed_ratings;
  int units = 0;

  if (muster_armati_is_advanced (roster->list))
    return FALSE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterLine *line = &roster->lines[i];
      int cost = line->profile.cost;

      if (!muster_slot_is_fixed (muster_list_get_slot (roster->list, i)))
        continue;

      if (cost == 0)
        cost = muster_armati_suggest_cost (roster->list, &line->profile);
      if (cost == MUSTER_UNKNOWN)
        return FALSE;
      units += line->profile.count * cost;
    }

  *value = (MusterCoreValue){
    .value = units + muster_armati_price_ratings (ratings),
    .min = MUSTER_ARMATI_MIN_CORE_VALUE,
    .max = MUSTER_ARMATI_MAX_CORE_VALUE,
    .working = g_strdup_printf (_ ("%d for the units + %d × H %d + %d × L %d + %d × Init %d"),
                                units, HEAVY_DIVISION_VALUE, ratings[MUSTER_ARMATI_HEAVY],
                                LIGHT_DIVISION_VALUE, ratings[MUSTER_ARMATI_LIGHT],
                                INITIATIVE_VALUE, ratings[MUSTER_ARMATI_INITIATIVE]),
  };
  return TRUE;
}
