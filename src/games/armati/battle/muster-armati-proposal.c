#include "games/armati/battle/muster-armati-line.h"

/* Smaller ones are not worth halving. */
#define SMALLEST_TO_HALVE 4

/* Units that will stand together. */
typedef struct
{
  MusterUnits units;
  gboolean is_light;
  gboolean is_mounted;
  Troops troops;
  guint bond;  /* the list ties them together */
  guint caste; /* the list keeps different ones apart */
} Band;

#define BAND(bands, index) (&g_array_index (bands, Band, index))

static guint
get_caste (const MusterState *state, const GPtrArray *rules, MusterSubject unit)
{
  guint caste = 0;

  for (guint i = 0; i < rules->len; i++)
    {
      const MusterMixingRule *rule = rules->pdata[i];

      if (rule->kind == MUSTER_MIXING_APART || rule->kind == MUSTER_MIXING_ALONE)
        caste = caste * (rule->groups->len + 1) +
                (guint) (muster_armati_find_in_rule (state, rule, unit) + 1);
    }

  return caste;
}

static gboolean
may_merge (const Band *a, const Band *b)
{
  return a->is_light == b->is_light && a->caste == b->caste;
}

static void
enlist (GArray *bands, const MusterState *state, const GPtrArray *rules, MusterSubject unit)
{
  Band own = {
    .is_light = state->fields[unit][UNIT_LIGHT],
    .is_mounted = !muster_armati_is_on_foot (state, unit),
    .troops = muster_armati_get_troops (state, unit),
    .bond = muster_armati_get_bond (state, rules, unit),
    .caste = get_caste (state, rules, unit),
  };
  guint i = 0;

  while (i < bands->len && !(BAND (bands, i)->bond == own.bond &&
                             (own.bond != 0 || (may_merge (BAND (bands, i), &own) &&
                                                BAND (bands, i)->troops == own.troops))))
    i++;

  if (i == bands->len)
    g_array_append_val (bands, own);
  muster_units_add (&BAND (bands, i)->units, unit);
}

static int
count_bands (const GArray *bands, gboolean light)
{
  int count = 0;

  for (guint i = 0; i < bands->len; i++)
    count += BAND (bands, i)->is_light == light;

  return count;
}

/* Joins the two smallest that go well together; horse and foot only if they must. */
static gboolean
merge_two (GArray *bands, gboolean light)
{
  guint best_cost = G_MAXUINT;
  guint into = 0;
  guint from = 0;

  for (guint i = 0; i < bands->len; i++)
    for (guint j = i + 1; j < bands->len; j++)
      {
        const Band *a = BAND (bands, i);
        const Band *b = BAND (bands, j);
        guint cost =
            a->units.len + b->units.len + (a->is_mounted != b->is_mounted) * MUSTER_MAX_UNITS;

        if (a->is_light == light && may_merge (a, b) && cost < best_cost)
          {
            best_cost = cost;
            into = i;
            from = j;
          }
      }

  if (best_cost == G_MAXUINT)
    return FALSE;

  for (guint i = 0; i < BAND (bands, from)->units.len; i++)
    muster_units_add (&BAND (bands, into)->units, BAND (bands, from)->units.at[i]);
  BAND (bands, into)->bond |= BAND (bands, from)->bond;
  g_array_remove_index (bands, from);

  return TRUE;
}

static gboolean
halve_largest (GArray *bands, gboolean light)
{
  Band *largest = NULL;
  Band half;

  for (guint i = 0; i < bands->len; i++)
    {
      Band *band = BAND (bands, i);

      if (band->is_light == light && band->bond == 0 && band->units.len >= SMALLEST_TO_HALVE &&
          (largest == NULL || band->units.len > largest->units.len))
        largest = band;
    }
  if (largest == NULL)
    return FALSE;

  half = *largest;
  half.units.len = largest->units.len / 2;
  largest->units.len -= half.units.len;
  memcpy (half.units.at, largest->units.at + largest->units.len,
          half.units.len * sizeof half.units.at[0]);
  g_array_append_val (bands, half);

  return TRUE;
}

static void
fit_rating (GArray *bands, gboolean light, int rating)
{
  while (count_bands (bands, light) > rating && merge_two (bands, light))
    continue;
  while (count_bands (bands, light) < rating && halve_largest (bands, light))
    continue;
}

/* From the centre outwards: heavy foot, heavy horse, light foot, light horse. */
static int
compare_stations (gconstpointer a, gconstpointer b)
{
  const Band *first = a;
  const Band *second = b;

  return (2 * first->is_light + first->is_mounted) - (2 * second->is_light + second->is_mounted);
}

void
muster_armati_line_propose (Line *self, const MusterState *state, MusterSubject side)
{
  g_autoptr (GPtrArray) rules = muster_armati_list_mixing_rules (state, side);
  g_autoptr (GArray) bands = g_array_new (FALSE, FALSE, sizeof (Band));
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    enlist (bands, state, rules, units.at[i]);
  fit_rating (bands, FALSE, state->fields[side][SIDE_HEAVY]);
  fit_rating (bands, TRUE, state->fields[side][SIDE_LIGHT]);
  g_array_sort (bands, compare_stations);

  self->side = side;
  self->len = 0;
  for (guint i = 0; i < bands->len; i++)
    {
      guint start = i % 2 == 0 ? 0 : self->len;

      for (guint j = 0; j < BAND (bands, i)->units.len; j++)
        muster_armati_line_insert (self, start + j,
                                   (Post){ BAND (bands, i)->units.at[j], j == 0, FALSE, TRUE });
    }
}
