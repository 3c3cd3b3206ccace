#pragma once

#include "core/muster-finding.h"

/* A finding in words, on an army, its text or its copy of the list. */
typedef struct
{
  char *id;
  MusterSeverity severity;
  guint line; /* of the entry's text, from 1; or 0 */
  char *message;
} MusterRemark;

/* Returns a new array that frees its remarks. */
GPtrArray *muster_remarks_new (void);

void muster_remarks_add (GPtrArray *remarks,
                         const char *id,
                         MusterSeverity severity,
                         guint line,
                         const char *format,
                         ...) G_GNUC_PRINTF (5, 6);
