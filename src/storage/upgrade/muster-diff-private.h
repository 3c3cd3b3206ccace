#pragma once

#include "storage/upgrade/muster-facts.h"

/* The differences so far, and what the next ones are about. */
typedef struct
{
  const MusterMatch *match;
  GPtrArray *differences;
  char *subject;
  GArray *slots;
} Diff;

/* Takes @subject. What follows concerns every army, or else the slots that are then added. */
void muster_diff_begin (Diff *self, char *subject, gboolean concerns_all);

/* Takes @change. */
void muster_diff_add (Diff *self, char *change, gboolean is_prose);

/* Takes both arrays. */
void muster_diff_compare (Diff *self, GArray *before, GArray *after);

/* Returns, new, whether each of @places is out of the longest run that has kept its order. Those
 * below 0 have none. */
gboolean *muster_diff_find_moved (const int *places, guint length);

/* Compares the restrictions, the effects and the rules on divisions. */
void muster_diff_rules (Diff *self);
