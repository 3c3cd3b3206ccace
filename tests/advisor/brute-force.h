#pragma once

#include "support.h"

/* Every army near to one, put to the validator one by one. It shares no code with the advisor. */

typedef struct
{
  gboolean only_adds;
  int most_steps;
  guint most_armies; /* to look at, before giving up */
} BruteReach;

/* Returns a new array of the MusterVerdict that are not illegal, or NULL if there are too many
 * armies to try. */
GPtrArray *brute_force (const MusterVerdict *own, BruteReach reach);

/* Leaves the legal ones; if there is none, those with no doubt that @own lacks; or else all. */
void brute_keep_surest (GPtrArray *verdicts, const MusterVerdict *own);

int brute_count_steps (const MusterArmyData *from, const MusterArmyData *to);

/* Whether the change from @from to @whole has all of that to @part in it. */
gboolean
brute_holds (const MusterArmyData *from, const MusterArmyData *whole, const MusterArmyData *part);
