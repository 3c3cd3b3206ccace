#pragma once

#include "core/muster-roster.h"
#include "storage/upgrade/muster-match.h"

/* One way in which two copies of a list differ, in translated words. */
typedef struct
{
  char *subject;     /* “HC Skilpors (bonus 2)”. Those of one subject stand together */
  char *change;      /* “Cost: 9 → 10”, or a sentence */
  gboolean is_prose; /* it bears on no rule */
  GArray *slots;     /* of guint: those of the earlier list that it concerns; NULL for all armies */
} MusterDifference;

/* Returns a new array of MusterDifference, which is empty only if the lists are the same. */
GPtrArray *muster_list_diff (const MusterMatch *match);

/* The same for two copies that are matched by id. */
GPtrArray *muster_list_diff_copies (MusterList *before, MusterList *after);

typedef enum
{
  MUSTER_WEIGHT_THIS_ARMY,
  MUSTER_WEIGHT_OTHER_ARMIES,
  MUSTER_WEIGHT_PROSE,
  MUSTER_N_WEIGHTS,
} MusterWeight;

/* The headings of those, untranslated. */
extern const char *const muster_weight_titles[];

/* What it means to an army on the earlier list. */
MusterWeight muster_difference_weigh (const MusterDifference *self, const MusterRoster *roster);

/* Returns the subject and the change as one new line. */
char *muster_difference_dup_line (const MusterDifference *self);

/* Returns a new text with such a line for each of @differences. */
char *muster_differences_dup_lines (const GPtrArray *differences);
