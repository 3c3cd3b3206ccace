#include "core/muster-error.h"

GQuark
muster_error_quark (void)
{
  return g_quark_from_static_string ("muster-error");
}

gboolean
muster_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MUSTER_ERROR, MUSTER_ERROR_INVALID, format, args));
  va_end (args);

  return FALSE;
}
