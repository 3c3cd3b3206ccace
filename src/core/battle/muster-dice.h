#pragma once

#include <glib.h>

#define MUSTER_D6 6
#define MUSTER_2D6_WAYS (MUSTER_D6 * MUSTER_D6)

typedef enum
{
  MUSTER_DUEL_WIN,
  MUSTER_DUEL_TIE,
  MUSTER_DUEL_LOSE,
  MUSTER_N_DUEL_RESULTS,
} MusterDuelResult;

/* How the first total fares against the second. */
MusterDuelResult muster_dice_compare (int total, int other);

/* Of the 36 ways in which two dice fall, the number that give @result to a die with @bonus against
 * a die with @other_bonus. */
int muster_dice_count_ways (int bonus, int other_bonus, MusterDuelResult result);

/* Reads @n_dice faces with commas between them. With @partial, 0 stands for one not yet known. */
gboolean muster_dice_parse (const char *text, int *dice, guint n_dice, gboolean partial);

/* Returns them as such a text, new. */
char *muster_dice_format (const int *dice, guint n_dice);
