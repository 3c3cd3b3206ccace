#pragma once

#include "games/impetus/battle/muster-impetus-play.h"

/* The arithmetic of damage and of the cohesion test, which needs no battle. */

#define MAX_DICE MAX_FIGURE

/* What a throw has done to one unit, or block. */
typedef struct
{
  int damage;
  int critical;
  int die; /* 0 if it is not known, or there was no test */
  gboolean is_tested;
  gboolean has_failed;
  int losses;
  gboolean routs;
  gboolean is_swept; /* it routs for being struck in flank or rear */
} Toll;

extern const MusterOddsKind muster_impetus_odds[];

static inline int
muster_impetus_count_damage (int sixes, int fives)
{
  return sixes + fives / 2;
}

/* Fills in the chances of 0 to @n_dice damage. */
void muster_impetus_weigh_damage (int n_dice, double *chances);

/* Takes the test with the toll's die and critical number. */
void muster_impetus_take_test (Toll *toll, gboolean is_disordered);
