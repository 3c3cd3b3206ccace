#include "desk/muster-remark.h"

static void
free_remark (gpointer data)
{
  MusterRemark *self = data;

  g_free (self->id);
  g_free (self->message);
  g_free (self);
}

GPtrArray *
muster_remarks_new (void)
{
  return g_ptr_array_new_with_free_func (free_remark);
}

void
muster_remarks_add (GPtrArray *remarks,
                    const char *id,
                    MusterSeverity severity,
                    guint line,
                    const char *format,
                    ...)
{
  MusterRemark *remark = g_new (MusterRemark, 1);
  va_list args;

  va_start (args, format);
  *remark = (MusterRemark){ g_strdup (id), severity, line, g_strdup_vprintf (format, args) };
  va_end (args);
  g_ptr_array_add (remarks, remark);
}
