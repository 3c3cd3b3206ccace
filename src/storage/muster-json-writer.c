#include "storage/muster-json-writer.h"

#include "core/muster-error.h"
#include "core/muster-types.h"

#include <glib/gi18n.h>

#define INDENT_WIDTH 2

typedef struct
{
  GString *text;
  const char *const *ignored; /* not NULL in the canonical form */
  const char *table_key;
} Writer;

static void append_node (const Writer *self, JsonNode *node, guint indent, guint levels);

/* json-glib 1.6 writes U+001F as it is, which is not JSON. */
void
muster_json_append_string (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (const char *p = string; *p != '\0'; p++)
    if (*p == '"' || *p == '\\')
      g_string_append_c (g_string_append_c (text, '\\'), *p);
    else if (*p == '\n')
      g_string_append (text, "\\n");
    else if ((guchar) *p < ' ')
      g_string_append_printf (text, "\\u%04x", (guint) *p);
    else
      g_string_append_c (text, *p);
  g_string_append_c (text, '"');
}

static void
append_scalar (GString *text, JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_NULL (node))
    g_string_append (text, "null");
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    muster_json_append_string (text, json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    g_string_append (text, json_node_get_boolean (node) ? "true" : "false");
  else if (json_node_get_value_type (node) == G_TYPE_INT64)
    {
      g_snprintf (number, sizeof number, "%" G_GINT64_FORMAT, json_node_get_int (node));
      g_string_append (text, number);
    }
  else
    g_string_append (text, g_ascii_dtostr (number, sizeof number, json_node_get_double (node)));
}

static void
start_line (GString *text, guint indent)
{
  g_string_append_printf (text, "\n%*s", (int) (indent * INDENT_WIDTH), "");
}

static void
start_item (GString *text, guint position, guint indent, guint levels)
{
  if (position > 0)
    g_string_append (text, levels > 0 ? "," : ", ");
  if (levels > 0)
    start_line (text, indent + 1);
}

static void
close_bracket (GString *text, char bracket, guint n_items, guint indent, guint levels)
{
  if (n_items > 0 && levels > 0)
    start_line (text, indent);
  g_string_append_c (text, bracket);
}

static void
append_array (const Writer *self, JsonArray *array, guint indent, guint levels)
{
  guint length = json_array_get_length (array);

  g_string_append_c (self->text, '[');
  for (guint i = 0; i < length; i++)
    {
      start_item (self->text, i, indent, levels);
      append_node (self, json_array_get_element (array, i), indent + 1, MAX (levels, 1) - 1);
    }
  close_bracket (self->text, ']', length, indent, levels);
}

static Writer
enter_member (const Writer *self, const char *key)
{
  static const char *const none[] = { NULL };

  return g_strcmp0 (key, self->table_key) == 0 ? (Writer){ self->text, none } : *self;
}

static void
append_object (const Writer *self, JsonObject *object, guint indent, guint levels)
{
  g_autoptr (GList) keys = json_object_get_members (object);
  guint n_written = 0;

  if (self->ignored != NULL)
    keys = g_list_sort (keys, (GCompareFunc) strcmp);

  g_string_append_c (self->text, '{');
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      Writer inner = enter_member (self, key->data);

      if (self->ignored != NULL && g_strv_contains (self->ignored, key->data))
        continue;

      start_item (self->text, n_written++, indent, levels);
      muster_json_append_string (self->text, key->data);
      g_string_append (self->text, ": ");
      append_node (&inner, json_object_get_member (object, key->data), indent + 1,
                   MAX (levels, 1) - 1);
    }
  close_bracket (self->text, '}', n_written, indent, levels);
}

static void
append_node (const Writer *self, JsonNode *node, guint indent, guint levels)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    append_object (self, json_node_get_object (node), indent, levels);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    append_array (self, json_node_get_array (node), indent, levels);
  else
    append_scalar (self->text, node);
}

void
muster_json_append_key (GString *text, const char *key)
{
  if (text->str[text->len - 1] != '{')
    g_string_append (text, ", ");
  muster_json_append_string (text, key);
  g_string_append (text, ": ");
}

void
muster_json_append (GString *text, JsonNode *node, guint indent, guint levels)
{
  append_node (&(Writer){ text, NULL }, node, indent, levels);
}

GBytes *
muster_json_format (JsonObject *root, guint levels)
{
  GString *text = g_string_new (NULL);

  append_object (&(Writer){ text, NULL }, root, 0, levels);

  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

char *
muster_json_to_canonical (JsonNode *node, const char *const *ignored, const char *table_key)
{
  Writer writer = { g_string_new (NULL), ignored, table_key };

  append_node (&writer, node, 0, 0);

  return g_string_free (writer.text, FALSE);
}

gboolean
muster_json_check_text (const char *text, GError **error)
{
  if (g_utf8_validate (text, -1, NULL))
    return TRUE;

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("A name or a note is not UTF-8"));
  return FALSE;
}

gboolean
muster_json_check_name (const char *name, GError **error)
{
  if (!muster_json_check_text (name, error))
    return FALSE;
  if (g_utf8_strlen (name, -1) <= MUSTER_MAX_NAME_LENGTH)
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               ngettext ("A name may have at most %d character",
                         "A name may have at most %d characters", MUSTER_MAX_NAME_LENGTH),
               MUSTER_MAX_NAME_LENGTH);
  return FALSE;
}
