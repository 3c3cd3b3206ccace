#include "core/battle/muster-dice.h"

MusterDuelResult
muster_dice_compare (int total, int other)
{
  if (total == other)
    return MUSTER_DUEL_TIE;

  return total > other ? MUSTER_DUEL_WIN : MUSTER_DUEL_LOSE;
}

int
muster_dice_count_ways (int bonus, int other_bonus, MusterDuelResult result)
{
  int ways = 0;

  /* One die exceeds the other by each difference in 6 − |difference| ways. */
  for (int difference = 1 - MUSTER_D6; difference < MUSTER_D6; difference++)
    if (muster_dice_compare (bonus + difference, other_bonus) == result)
      ways += MUSTER_D6 - ABS (difference);

  return ways;
}

gboolean
muster_dice_parse (const char *text, int *dice, guint n_dice, gboolean partial)
{
  g_auto (GStrv) faces = g_strsplit_set (text, ", ", -1);
  guint n_read = 0;

  for (guint i = 0; faces[i] != NULL; i++)
    {
      guint64 face;

      if (*faces[i] == '\0')
        continue;
      if (n_read == n_dice ||
          !g_ascii_string_to_unsigned (faces[i], 10, partial ? 0 : 1, MUSTER_D6, &face, NULL))
        return FALSE;
      dice[n_read++] = (int) face;
    }

  return n_read == n_dice;
}

char *
muster_dice_format (const int *dice, guint n_dice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_dice; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "," : "", dice[i]);

  return g_string_free (text, FALSE);
}
