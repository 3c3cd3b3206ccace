#include "core/muster-unit-label.h"

#include "core/muster-slot.h"

static const char *
get_joint (const char *type_id)
{
  return *type_id != '\0' && g_ascii_isdigit (type_id[strlen (type_id) - 1]) ? "." : "";
}

char *
muster_unit_label_new (const char *type_id, int number)
{
  return g_strdup_printf ("%s%s%d", type_id, get_joint (type_id), number);
}

int
muster_unit_label_get_number (const char *label, const char *type_id)
{
  g_autofree char *start = g_strconcat (type_id, get_joint (type_id), NULL);
  gint64 number;

  return g_str_has_prefix (label, start) &&
                 g_ascii_string_to_signed (label + strlen (start), 10, 0, MUSTER_MAX_COUNT, &number,
                                           NULL)
             ? (int) number
             : 0;
}
