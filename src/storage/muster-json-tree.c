#include "storage/muster-json-tree.h"

#include "core/muster-text.h"

JsonObject *
muster_json_new_root (const char *format, int version)
{
  JsonObject *root = json_object_new ();

  json_object_set_string_member (root, "format", format);
  json_object_set_int_member (root, "version", version);

  return root;
}

JsonArray *
muster_json_ensure_array (JsonObject *object, const char *key)
{
  if (!json_object_has_member (object, key))
    json_object_set_array_member (object, key, json_array_new ());

  return json_object_get_array_member (object, key);
}

JsonObject *
muster_json_ensure_object (JsonObject *object, const char *key)
{
  if (!json_object_has_member (object, key))
    json_object_set_object_member (object, key, json_object_new ());

  return json_object_get_object_member (object, key);
}

void
muster_json_set_text (JsonObject *object, const char *key, const char *text)
{
  if (muster_text_is_empty (text))
    json_object_remove_member (object, key);
  else
    json_object_set_string_member (object, key, text);
}

void
muster_json_add_strings (JsonObject *object, const char *key, const GPtrArray *strings)
{
  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element (muster_json_ensure_array (object, key), strings->pdata[i]);
}

guint
muster_json_count_items (JsonObject *object, const char *key)
{
  return json_object_has_member (object, key)
             ? json_array_get_length (json_object_get_array_member (object, key))
             : 0;
}

JsonObject *
muster_json_get_item (JsonObject *object, const char *key, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, key), index);
}

JsonObject *
muster_json_add_item (JsonObject *object, const char *key, const char *id)
{
  JsonObject *item = json_object_new ();

  json_object_set_string_member (item, "id", id);
  json_array_add_object_element (muster_json_ensure_array (object, key), item);

  return item;
}

JsonObject *
muster_json_find_item (JsonObject *object, const char *key, const char *id, guint *index)
{
  for (guint i = 0; i < muster_json_count_items (object, key); i++)
    {
      JsonObject *item = muster_json_get_item (object, key, i);

      if (!g_str_equal (json_object_get_string_member (item, "id"), id))
        continue;

      if (index != NULL)
        *index = i;
      return item;
    }

  return NULL;
}

void
muster_json_remove_at (JsonObject *object, const char *key, guint index)
{
  json_array_remove_element (json_object_get_array_member (object, key), index);
  if (muster_json_count_items (object, key) == 0)
    json_object_remove_member (object, key);
}

void
muster_json_remove_item (JsonObject *object, const char *key, const char *id)
{
  guint index;

  if (muster_json_find_item (object, key, id, &index) != NULL)
    muster_json_remove_at (object, key, index);
}
