#pragma once

#include "core/muster-army-data.h"
#include "core/muster-finding.h"
#include "import/muster-reading.h"

/* An entry as text is a claim about an army on some list. The list's figures rule, and each
 * difference is reported. */

/* Returns a new array of the lists of @candidates that the entry may be on, the best first, which
 * it borrows. @is_sure, which may be NULL, tells whether the first is beyond doubt. */
GPtrArray *
muster_claim_rank_lists (const MusterPart *entry, const GPtrArray *candidates, gboolean *is_sure);

/* Whether the entry is headed with something like the name of @list. */
gboolean muster_claim_names_list (const MusterPart *entry, const MusterList *list);

typedef struct
{
  const char *id;          /* of its kind, such as “entry-profile” */
  MusterSeverity severity; /* an error means that the army lacks something that the entry has */
  guint line;              /* from 0 */
  char *message;           /* translated sentences */
  gboolean claims_more;    /* a figure is above what was read, so something may have been missed */
} MusterMismatch;

/* Returns the new army of an entry on @list, or of a force on its own list. @mismatches, which may
 * be NULL, gets a new array of MusterMismatch, by line. They are in the army's notes too. */
MusterArmyData *muster_claim_make_army (const MusterReading *reading,
                                        guint part,
                                        MusterList *list,
                                        const MusterRuleValues *player_rules,
                                        GPtrArray **mismatches);

/* The gravest of an array of MusterMismatch. */
MusterSeverity muster_mismatches_get_severity (const GPtrArray *mismatches);
