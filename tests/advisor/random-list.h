#pragma once

#include "support.h"

/* Returns a new, small Armati list with variants, options, effects and any kinds of restriction. */
MusterList *random_list_new (GRand *rand);

/* Returns a new army on it, legal or not, under any readings of the rules. */
MusterArmyData *random_list_new_army (GRand *rand, MusterList *list);
