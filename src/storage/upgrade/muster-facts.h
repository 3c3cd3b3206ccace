#pragma once

#include "storage/upgrade/muster-match.h"

/* All that a part of a list says, in words. Two parts of one kind give the same facts in the same
 * order, so that they can be compared one by one. */
typedef struct
{
  const char *name; /* translated */
  char *value;      /* empty for none */
  gboolean is_prose;
} MusterListFact;

/* Where a part stands. Rows of @match's earlier list are named as they are in the later, so that a
 * row's new name or place is no change to the rules that count it. */
typedef struct
{
  const MusterMatch *match;
  const MusterList *list;
} MusterFactSource;

/* These return new arrays of MusterListFact. */
GArray *muster_facts_new (void);
GArray *muster_facts_of_heading (const MusterList *list);
GArray *muster_facts_of_ratings (const MusterGame *game, const int *ratings);
GArray *muster_facts_of_terrain (const MusterList *list);
GArray *muster_facts_of_type (const MusterList *list, const MusterType *type);
GArray *muster_facts_of_slot (const MusterList *list, const MusterSlot *slot);
GArray *muster_facts_of_swap (const MusterFactSource *source, const MusterSlot *option, int value);
GArray *muster_facts_of_restriction (const MusterFactSource *source, gconstpointer restriction);
GArray *muster_facts_of_effect (const MusterFactSource *source, gconstpointer effect);
GArray *muster_facts_of_mixing_rule (const MusterFactSource *source, gconstpointer rule);

/* @value may be NULL. The first takes it, and the second copies it. */
void muster_facts_take (GArray *facts, const char *name, char *value);
void muster_facts_add_prose (GArray *facts, const char *name, const char *value);

/* Adds a fact for each part of a profile, empty unless it is among @parts. */
void muster_facts_add_profile (GArray *facts,
                               const MusterGame *game,
                               const MusterProfile *profile,
                               guint parts);

/* These return new strings: “HC Skilpors (bonus 2)”, and a row's figures on one line. */
char *muster_slot_dup_title (const MusterList *list, const MusterSlot *slot);
char *muster_slot_dup_figures (const MusterGame *game, const MusterSlot *slot);

/* Returns new words on the swaps of a switch or of each choice, which are empty if it has none. */
char *muster_facts_describe_swaps (const MusterFactSource *source, const MusterSlot *option);
