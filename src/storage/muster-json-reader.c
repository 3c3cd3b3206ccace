#include "storage/muster-json-reader.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_MESSAGE_CHARACTERS 400

static void
append_path (GString *path, const MusterJson *place)
{
  if (place->parent != NULL)
    append_path (path, place->parent);

  if (place->key != NULL)
    muster_text_join (path, ".", place->key);
  else if (place->parent != NULL)
    g_string_append_printf (path, "[%u]", place->index);
}

/* What is quoted from a file may be of any length, and hold anything. */
static char *
make_presentable (const char *text)
{
  g_autofree char *line = muster_text_to_line (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (line, -1) <= MAX_MESSAGE_CHARACTERS)
    return g_steal_pointer (&line);

  start = g_utf8_substring (line, 0, MAX_MESSAGE_CHARACTERS);
  return g_strconcat (start, "…", NULL);
}

static gboolean
is_there (const MusterJson *place)
{
  if (place->node == NULL)
    muster_json_fail (place, _ ("this is missing"));

  return !muster_json_failed (place);
}

static gboolean
holds (const MusterJson *place, GType type)
{
  return JSON_NODE_HOLDS_VALUE (place->node) && json_node_get_value_type (place->node) == type;
}

static JsonObject *
get_object (const MusterJson *place)
{
  if (place->node == NULL || muster_json_failed (place))
    return NULL;
  if (JSON_NODE_HOLDS_OBJECT (place->node))
    return json_node_get_object (place->node);

  muster_json_fail (place, _ ("this should be an object, in curly brackets"));
  return NULL;
}

static void
refuse_unvisited (const MusterJson *place)
{
  MusterJson child = { place->reader, place };
  JsonObjectIter iter;

  if (JSON_NODE_HOLDS_ARRAY (place->node))
    for (guint i = 0; i < muster_json_count (place, G_MAXUINT); i++)
      {
        child = muster_json_element (place, i);
        refuse_unvisited (&child);
      }

  if (!JSON_NODE_HOLDS_OBJECT (place->node))
    return;

  json_object_iter_init (&iter, json_node_get_object (place->node));
  while (!muster_json_failed (place) && json_object_iter_next (&iter, &child.key, &child.node))
    if (g_hash_table_contains (place->reader->visited, child.node))
      refuse_unvisited (&child);
    else
      muster_json_fail (&child, _ ("Muster does not know this key here"));
}

MusterJson
muster_json_reader_begin (MusterJsonReader *reader, JsonNode *root, const char *name)
{
  *reader = (MusterJsonReader){ .visited = g_hash_table_new (NULL, NULL) };

  return (MusterJson){ .reader = reader, .node = root, .key = name };
}

gboolean
muster_json_reader_end (const MusterJson *root, GError **error)
{
  refuse_unvisited (root);
  g_clear_pointer (&root->reader->visited, g_hash_table_unref);
  if (!muster_json_failed (root))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&root->reader->error));
  return FALSE;
}

void
muster_json_fail (const MusterJson *place, const char *format, ...)
{
  g_autoptr (GString) path = NULL;
  g_autofree char *cause = NULL;
  va_list arguments;

  if (muster_json_failed (place))
    return;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  path = g_string_new (NULL);
  append_path (path, place);
  place->reader->error = muster_json_error_new (path->str, cause);
}

GError *
muster_json_error_new (const char *path, const char *cause)
{
  g_autofree char *shown_path = make_presentable (path);
  g_autofree char *shown_cause = make_presentable (cause);

  /* Translators: a place in a file, such as “list.bonus[2].cost”, and what is wrong there. */
  return g_error_new (MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("At “%s”: %s"), shown_path,
                      shown_cause);
}

gboolean
muster_json_failed (const MusterJson *place)
{
  return place->reader->error != NULL;
}

void
muster_json_expect_format (const MusterJson *root, const char *format, int newest)
{
  MusterJson name = muster_json_member (root, "format");
  MusterJson version = muster_json_member (root, "version");
  int number;

  if (name.node == NULL)
    muster_json_fail (&name, _ ("this is missing, so it is not a “%s” file"), format);
  else if (!g_str_equal (muster_json_to_string (&name), format))
    muster_json_fail (&name, _ ("this is a “%s” file, where a “%s” file is needed"),
                      muster_json_to_string (&name), format);

  number = muster_json_to_int (&version, 1, G_MAXINT);
  if (number <= newest)
    return;

  muster_json_fail (&version,
                    _ ("version %d needs a newer Muster; this one reads up to version %d"), number,
                    newest);
  root->reader->error->code = MUSTER_ERROR_TOO_NEW;
}

MusterJson
muster_json_member (const MusterJson *object, const char *key)
{
  JsonObject *members = get_object (object);
  JsonNode *node = members != NULL ? json_object_get_member (members, key) : NULL;

  if (node != NULL)
    g_hash_table_add (object->reader->visited, node);

  return (MusterJson){ object->reader, object, node, key };
}

MusterJson
muster_json_element (const MusterJson *array, guint index)
{
  JsonNode *node = index < muster_json_count (array, G_MAXUINT)
                       ? json_array_get_element (json_node_get_array (array->node), index)
                       : NULL;

  return (MusterJson){ array->reader, array, node, NULL, index };
}

gboolean
muster_json_has (const MusterJson *object, const char *key)
{
  JsonObject *members = get_object (object);

  return members != NULL && json_object_has_member (members, key);
}

guint
muster_json_count (const MusterJson *array, guint max)
{
  if (array->node == NULL || muster_json_failed (array))
    return 0;

  if (!JSON_NODE_HOLDS_ARRAY (array->node))
    muster_json_fail (array, _ ("this should be an array, in square brackets"));
  else if (json_array_get_length (json_node_get_array (array->node)) > max)
    muster_json_fail (array, _ ("there are more items here than the limit of %u"), max);
  else
    return json_array_get_length (json_node_get_array (array->node));

  return 0;
}

GList *
muster_json_list_keys (const MusterJson *object)
{
  JsonObject *members = get_object (object);

  return members != NULL ? json_object_get_members (members) : NULL;
}

int
muster_json_to_int (const MusterJson *place, int min, int max)
{
  if (!is_there (place))
    return min;

  if (holds (place, G_TYPE_INT64) || holds (place, G_TYPE_DOUBLE))
    {
      double number = json_node_get_double (place->node);

      if (number >= min && number <= max && number == (int) number)
        return (int) number;
    }

  muster_json_fail (place, _ ("this should be a whole number from %d to %d"), min, max);
  return min;
}

gboolean
muster_json_to_flag (const MusterJson *place)
{
  if (is_there (place) && holds (place, G_TYPE_BOOLEAN))
    return json_node_get_boolean (place->node);

  muster_json_fail (place, _ ("this should be true or false"));
  return FALSE;
}

const char *
muster_json_to_string (const MusterJson *place)
{
  if (is_there (place) && holds (place, G_TYPE_STRING))
    return json_node_get_string (place->node);

  muster_json_fail (place, _ ("this should be text, in quotes"));
  return "";
}

const char *
muster_json_to_text (const MusterJson *place, int max_characters)
{
  const char *text = muster_json_to_string (place);

  if (g_utf8_strlen (text, -1) <= max_characters)
    return text;

  muster_json_fail (place,
                    ngettext ("the text is longer than %d character",
                              "the text is longer than %d characters", max_characters),
                    max_characters);
  return "";
}

int
muster_json_to_term (const MusterJson *place, const MusterTerm *terms)
{
  const char *id = muster_json_to_string (place);
  int index = muster_terms_find (terms, id);
  g_autofree char *ids = NULL;

  if (index >= 0)
    return index;

  ids = muster_terms_join_ids (terms);
  muster_json_fail (place, _ ("“%s” is not one of: %s"), id, ids);
  return 0;
}

const char *
muster_json_to_date (const MusterJson *place)
{
  const char *date = muster_json_to_string (place);

  if (!muster_text_is_date (date))
    muster_json_fail (place, _ ("this should be a date, as in 2026-03-14"));

  return date;
}

char *
muster_json_dup_name (const MusterJson *place)
{
  char *line =
      g_strstrip (muster_text_to_line (muster_json_to_text (place, MUSTER_MAX_NAME_LENGTH)));

  if (*line == '\0')
    muster_json_fail (place, _ ("this may not be empty"));

  return line;
}

int
muster_json_get_int (const MusterJson *object, const char *key, int min, int max)
{
  MusterJson member = muster_json_member (object, key);

  return muster_json_to_int (&member, min, max);
}

int
muster_json_get_int_or (const MusterJson *object, const char *key, int min, int max, int absent)
{
  return muster_json_has (object, key) ? muster_json_get_int (object, key, min, max) : absent;
}

gboolean
muster_json_get_flag (const MusterJson *object, const char *key)
{
  MusterJson member = muster_json_member (object, key);

  return member.node != NULL && muster_json_to_flag (&member);
}

const char *
muster_json_get_string (const MusterJson *object, const char *key)
{
  MusterJson member = muster_json_member (object, key);

  return muster_json_to_string (&member);
}

const char *
muster_json_get_string_or (const MusterJson *object, const char *key, const char *absent)
{
  return muster_json_has (object, key) ? muster_json_get_string (object, key) : absent;
}

int
muster_json_get_term (const MusterJson *object, const char *key, const MusterTerm *terms)
{
  MusterJson member = muster_json_member (object, key);

  return muster_json_to_term (&member, terms);
}

const char *
muster_json_get_text (const MusterJson *object, const char *key, int max_characters)
{
  MusterJson member = muster_json_member (object, key);

  return member.node != NULL ? muster_json_to_text (&member, max_characters) : "";
}
