#include "import/muster-reader.h"

#include "core/muster-error.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

gboolean
muster_text_line_is_long (const char *line)
{
  return strnlen (line, MUSTER_MAX_LINE_LENGTH + 1) > MUSTER_MAX_LINE_LENGTH;
}

const MusterType *
muster_text_find_own_type (const MusterList *list, const char *id)
{
  for (guint i = 0; i < list->types->len; i++)
    if (g_ascii_strcasecmp (((const MusterType *) list->types->pdata[i])->id, id) == 0)
      return list->types->pdata[i];

  return NULL;
}

gboolean
muster_reader_check_rows (guint n_rows, GError **error)
{
  if (n_rows > MUSTER_MAX_ROWS)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE, _ ("The text has more than %d rows"),
                 MUSTER_MAX_ROWS);

  return n_rows <= MUSTER_MAX_ROWS;
}

MusterList *
muster_reader_make_list (JsonObject *json, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), json);
  g_autofree char *canonical = NULL;
  g_autofree char *hash = NULL;
  g_autofree char *id = NULL;

  json_object_set_string_member (json, "id", "");
  canonical = muster_json_to_canonical (node, (const char *const[]){ NULL });
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, canonical, -1);
  id = g_strdup_printf (MUSTER_OWN_LIST_PREFIX "%.8s-%.4s-8%.3s-8%.3s-%.12s", hash, hash + 8,
                        hash + 12, hash + 15, hash + 18);
  json_object_set_string_member (json, "id", id);

  return muster_list_from_json (json, error);
}
