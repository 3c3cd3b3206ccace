#pragma once

#include "core/muster-slot.h"

/* One of an amendment's changes, and how to know its row. The patterns are regular expressions for
 * a name in lower case, with one space between its words and no punctuation. */
typedef struct
{
  const char *text;
  int part;               /* MUSTER_SLOT_CORE, MUSTER_SLOT_BONUS, or -1 for either */
  MusterPatch row;        /* what the row has, amended or not */
  int count;              /* as the source prints it, or MUSTER_UNKNOWN */
  const char *name;       /* a row that is called so is the one */
  const char *loose_name; /* or else one called so, with that count */
  MusterPatch before;
  MusterPatch after;
} MusterAmendmentChange;

/* A publisher's change to a printed list. It lives as long as the program, and its prose is
 * untranslated. */
typedef struct
{
  const char *id;
  const char *title;
  const char *source;
  const char *text;
  const MusterTerm *edition;
  const char *list_name;
  MusterAmendmentChange *changes;
  guint n_changes;
} MusterAmendment;

/* A change that a list still lacks. */
typedef struct
{
  guint slot;
  const MusterAmendmentChange *change;
} MusterDueChange;

/* Returns a new array of MusterDueChange, or NULL if @self has nothing to change in @list. */
GArray *muster_amendment_find_due (const MusterAmendment *self, const MusterList *list);

/* How many of its row an army may have before the change bears on it. */
int muster_due_change_get_untouched (const MusterDueChange *self, const MusterList *list);

/* Adds the finding of an army whose list is still to be amended. */
void muster_amendment_judge (MusterVerdict *verdict);
