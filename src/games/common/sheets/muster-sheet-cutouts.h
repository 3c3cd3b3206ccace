#pragma once

#include "core/muster-verdict.h"
#include "print/muster-sheet.h"

/* Unit cards, and labels for the bases. */

/* Makes the piece for one of a slot's units, counting from 0. */
typedef MusterCutout (*MusterMakeCutout) (MusterSheet *sheet,
                                          const MusterRoster *roster,
                                          guint slot,
                                          int unit);

typedef struct
{
  const char *boxes_title;
  const char *circles_title;
  const char *remark; /* a few words for the foot, or NULL */
  gboolean counts_down;
} MusterCardStyle;

/* These return a new sheet with a piece for each unit of @lines, in their order. */
MusterSheet *muster_sheet_new_cards (const MusterVerdict *verdict,
                                     const GPtrArray *lines,
                                     const MusterCardStyle *style,
                                     MusterMakeCutout make);
MusterSheet *muster_sheet_new_labels (const MusterVerdict *verdict,
                                      const GPtrArray *lines,
                                      const char *legend,
                                      MusterMakeCutout make);
