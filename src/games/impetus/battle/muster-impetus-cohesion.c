#include "games/impetus/battle/muster-impetus-cohesion.h"

#include "core/battle/muster-dice.h"

#include <glib/gi18n.h>

#define LOW_FACES 4 /* those that do nothing */

void
muster_impetus_weigh_damage (int n_dice, double *chances)
{
  /* By the damage so far, without and with a 5 that waits for its pair. */
  double even[MAX_DICE + 1] = { 1 };
  double odd[MAX_DICE + 1] = { 0 };

  for (int thrown = 1; thrown <= n_dice; thrown++)
    for (int damage = thrown; damage >= 0; damage--)
      {
        double even_below = damage > 0 ? even[damage - 1] : 0;
        double odd_below = damage > 0 ? odd[damage - 1] : 0;

        odd[damage] = (LOW_FACES * odd[damage] + even[damage] + odd_below) / MUSTER_D6;
        even[damage] = (LOW_FACES * even[damage] + odd_below + even_below) / MUSTER_D6;
      }

  for (int damage = 0; damage <= n_dice; damage++)
    chances[damage] = even[damage] + odd[damage];
}

void
muster_impetus_take_test (Toll *toll, gboolean is_disordered)
{
  toll->is_tested = TRUE;
  toll->has_failed = toll->die == MUSTER_D6 || (toll->die > 1 && toll->die > toll->critical);
  toll->losses = toll->has_failed ? MAX (toll->die - toll->critical, 1) : is_disordered ? 1 : 0;
}

static void
compute_damage (const int *values, MusterChanceFunc tell, gpointer data)
{
  double chances[MAX_DICE + 1];

  muster_impetus_weigh_damage (values[0], chances);
  tell (&(MusterChance){ "damage", (guint) values[0] + 1, chances }, data);
}

static void
compute_test (const int *values, MusterChanceFunc tell, gpointer data)
{
  int vbu = values[0];
  int damage = values[1];
  double chances[MAX_FIGURE + 1] = { 0 };

  for (int die = 1; die <= MUSTER_D6; die++)
    {
      Toll toll = { damage, MAX (vbu - damage + values[2], 1), die };

      if (damage > 0)
        muster_impetus_take_test (&toll, values[3]);
      chances[MIN (toll.losses, vbu)] += 1.0 / MUSTER_D6;
    }

  tell (&(MusterChance){ "losses", (guint) vbu + 1, chances }, data);
}

static const MusterParam damage_params[] = {
  { "dice", N_ ("The number of dice"), MUSTER_PARAM_NUMBER, 0, MAX_DICE, MUSTER_PARAM_REQUIRED },
  { NULL },
};

static const MusterParam test_params[] = {
  { "vbu", N_ ("The unit’s current VBU"), MUSTER_PARAM_NUMBER, 1, MAX_FIGURE,
    MUSTER_PARAM_REQUIRED },
  { "damage", N_ ("The damage that it took"), MUSTER_PARAM_NUMBER, 0, MAX_DICE,
    MUSTER_PARAM_REQUIRED },
  { "modifier", N_ ("Added to the critical number, disorder included"), MUSTER_PARAM_NUMBER,
    -MAX_FIGURE, MAX_FIGURE },
  { "disordered", N_ ("It loses 1 if it passes"), MUSTER_PARAM_FLAG },
  { NULL },
};

const MusterOddsKind muster_impetus_odds[] = {
  { "damage", N_ ("The chances of each amount of damage"), damage_params, compute_damage },
  { "test", N_ ("The chances of each loss in a cohesion test"), test_params, compute_test },
  { NULL },
};
