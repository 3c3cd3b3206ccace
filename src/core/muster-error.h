#pragma once

#include <glib.h>

#define MUSTER_ERROR (muster_error_quark ())

typedef enum
{
  MUSTER_ERROR_INVALID,
  MUSTER_ERROR_TOO_LARGE,
  MUSTER_ERROR_TOO_NEW,
  MUSTER_ERROR_NOT_FOUND,
  MUSTER_ERROR_CHANGED_OUTSIDE,
  MUSTER_ERROR_REFUSED,    /* by a rule, which the players may overrule */
  MUSTER_ERROR_IMPOSSIBLE, /* as the battle stands */
  MUSTER_ERROR_QUESTION,   /* the result depends on something that only the players know */
  MUSTER_ERROR_NO_CHANGE,
} MusterError;

GQuark muster_error_quark (void);

/* Sets @error to MUSTER_ERROR_INVALID, and returns FALSE. */
gboolean muster_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
