#pragma once

#include "core/muster-event.h"
#include "desk/muster-check.h"
#include "desk/muster-post.h"
#include "import/muster-claim.h"
#include "share/muster-delivery.h"

#include <json-glib/json-glib.h>

/* What “check” has to say of one army. It borrows everything. */
typedef struct
{
  const char *file;
  const MusterVerdict *verdict; /* NULL if the army could not be checked */
  const MusterPart *part;       /* NULL unless it came as rows of text */
  const MusterArrival *arrival; /* NULL unless it came in a PDF or a code */
  const GPtrArray *mismatches;  /* may be NULL */

  /* These are NULL without --event. The check then gives the standing and all of the findings. */
  const MusterCheck *check;
  const MusterSubmission *submission;
  const MusterEvent *event;
} MusterCliReport;

/* Whether the army was checked, and nothing in it or in its text is an error. */
gboolean muster_cli_report_is_legal (const MusterCliReport *self);

void muster_cli_report_print_text (const MusterCliReport *self);
void muster_cli_report_print_json (const MusterCliReport *self);

/* Returns the new object that the last prints. */
JsonObject *muster_cli_report_to_json (const MusterCliReport *self);
