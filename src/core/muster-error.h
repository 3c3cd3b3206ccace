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
} MusterError;

GQuark muster_error_quark (void);
