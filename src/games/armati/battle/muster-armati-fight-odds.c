#include "games/armati/battle/muster-armati-fight.h"

/* The odds go through every throw of this many dice at most. */
#define MAX_ENUMERATED_DICE 5

static int
power (int base, guint exponent)
{
  int result = 1;

  while (exponent-- > 0)
    result *= base;

  return result;
}

/* Given one side's totals, each enemy's die is independent of the others'. */
static double
get_chance_given (const Fight *self,
                  const int *totals,
                  MusterSubject other_side,
                  MusterDuelResult wanted)
{
  double chance = 1;

  for (guint i = 0; i < self->units.len && chance > 0; i++)
    {
      MusterSubject unit = self->units.at[i];
      int faces = 0;

      if (muster_side_of (unit) != other_side)
        continue;

      for (int face = 1; face <= MUSTER_D6; face++)
        {
          gboolean fits = TRUE;

          for (guint j = 0; j < self->n_contacts && fits; j++)
            fits =
                muster_pair_get_unit (self->contacts[j], other_side) != unit ||
                muster_dice_compare (
                    totals[muster_pair_get_unit (self->contacts[j], muster_enemy_of (other_side))],
                    totals[unit] + face) == wanted;
          faces += fits;
        }
      chance *= (double) faces / MUSTER_D6;
    }

  return chance;
}

double
muster_armati_fight_get_chance (const Fight *self, MusterDuelResult result)
{
  MusterUnits sides[MUSTER_N_SIDES] = { { 0 }, { 0 } };
  int bonuses[MUSTER_SIDE_A];
  int totals[MUSTER_SIDE_A];
  const MusterUnits *few;
  int n_throws;
  double sum = 0;

  for (guint i = 0; i < self->units.len; i++)
    {
      MusterSubject unit = self->units.at[i];

      totals[unit] = bonuses[unit] = muster_armati_fight_get_strength (self, unit).total;
      muster_units_add (&sides[muster_side_index (unit)], unit);
      if (bonuses[unit] == MUSTER_UNKNOWN)
        return -1;
    }

  few = &sides[sides[1].len < sides[0].len];
  if (few->len == 0 || few->len > MAX_ENUMERATED_DICE)
    return -1;

  n_throws = power (MUSTER_D6, few->len);
  for (int throw = 0; throw < n_throws; throw ++)
    {
      int digits = throw;

      for (guint i = 0; i < few->len; i++, digits /= MUSTER_D6)
        totals[few->at[i]] = bonuses[few->at[i]] + digits % MUSTER_D6 + 1;
      sum += get_chance_given (self, totals, muster_enemy_of (few->at[0]),
                               few == sides ? result : MUSTER_DUEL_LOSE - result);
    }

  return sum / n_throws;
}

/* Counts the throws that give each run of results, written as a number in base 3. */
static void
count_patterns (const Fight *self, const int *bonuses, int *ways)
{
  int totals[MUSTER_SIDE_A];

  for (int throw = power (MUSTER_D6, self->units.len); throw -- > 0;)
    {
      int digits = throw;
      int pattern = 0;

      for (guint i = 0; i < self->units.len; i++, digits /= MUSTER_D6)
        totals[self->units.at[i]] = bonuses[i] + digits % MUSTER_D6;
      for (guint i = self->n_contacts; i-- > 0;)
        pattern = pattern * MUSTER_N_DUEL_RESULTS +
                  (int) muster_dice_compare (
                      totals[muster_pair_get_unit (self->contacts[i], MUSTER_SIDE_A)],
                      totals[muster_pair_get_unit (self->contacts[i], MUSTER_SIDE_B)]);
      ways[pattern]++;
    }
}

gboolean
muster_armati_fight_get_risks (const Fight *self, double *risks)
{
  int bonuses[MAX_ENUMERATED_DICE] = { 0 };
  g_autofree int *ways = NULL;
  int n_patterns;

  if (self->units.len > MAX_ENUMERATED_DICE)
    return FALSE;
  for (guint i = 0; i < self->units.len; i++)
    {
      risks[self->units.at[i]] = 0;
      bonuses[i] = muster_armati_fight_get_strength (self, self->units.at[i]).total;
      if (bonuses[i] == MUSTER_UNKNOWN)
        return FALSE;
    }

  n_patterns = power (MUSTER_N_DUEL_RESULTS, self->n_contacts);
  ways = g_new0 (int, n_patterns);
  count_patterns (self, bonuses, ways);
  for (int pattern = 0; pattern < n_patterns; pattern++)
    {
      MusterDuelResult results[MAX_CONTACTS];
      int digits = pattern;
      Toll toll;

      if (ways[pattern] == 0)
        continue;

      for (guint i = 0; i < self->n_contacts; i++, digits /= MUSTER_N_DUEL_RESULTS)
        results[i] = digits % MUSTER_N_DUEL_RESULTS;
      muster_armati_fight_count_toll (self, results, &toll);
      for (guint i = 0; i < self->units.len; i++)
        if (!muster_armati_fight_spares (self, &toll, self->units.at[i]))
          risks[self->units.at[i]] += (double) ways[pattern] / power (MUSTER_D6, self->units.len);
    }

  return TRUE;
}
