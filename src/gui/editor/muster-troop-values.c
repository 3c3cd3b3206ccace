#include "gui/editor/muster-troop-values.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_ABBREVIATION 8
#define MAX_USERS_NAMED 8

static const MusterType *
get_type (const MusterListValue *self, const MusterList *list)
{
  return list->types->pdata[self->index];
}

static JsonObject *
get_json (const MusterListValue *self, JsonObject *json)
{
  return json_array_get_object_element (json_object_get_array_member (json, "types"), self->index);
}

static gboolean
is_taken (const MusterList *list, const char *id, const MusterType *except)
{
  for (guint i = 0; i < list->types->len; i++)
    if (list->types->pdata[i] != except &&
        g_ascii_strcasecmp (((const MusterType *) list->types->pdata[i])->id, id) == 0)
      return TRUE;
  for (const MusterType *type = list->game->troop_types; type->id != NULL; type++)
    if (g_ascii_strcasecmp (type->id, id) == 0)
      return TRUE;

  return FALSE;
}

static void
retype (JsonObject *profile, const char *from, const char *to)
{
  if (g_str_equal (json_object_get_string_member_with_default (profile, "type", ""), from))
    json_object_set_string_member (profile, "type", to);
}

/* In rows and their variants, or in effects. */
static void
retype_all (JsonObject *json, const char *key, const char *from, const char *to)
{
  for (guint i = 0; i < muster_json_count_items (json, key); i++)
    {
      JsonObject *item = muster_json_get_item (json, key, i);

      retype (json_object_has_member (item, "set") ? json_object_get_object_member (item, "set")
                                                   : item,
              from, to);
      for (guint j = 0; j < muster_json_count_items (item, "variants"); j++)
        retype (muster_json_get_item (item, "variants", j), from, to);
    }
}

static char *
get_id (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_type (self, list)->id);
}

static gboolean
set_id (const MusterListValue *self,
        const MusterList *list,
        JsonObject *json,
        const char *text,
        GError **error)
{
  static const char *const users[] = { "core", "bonus", "effects" };
  gsize length = strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-");

  if (length == 0 || length > MAX_ABBREVIATION || text[length] != '\0')
    return muster_fail (error, _ ("Type 1 to %d unaccented letters, digits or hyphens."),
                        MAX_ABBREVIATION);
  if (is_taken (list, text, get_type (self, list)))
    return muster_fail (error, _ ("There is a troop type “%s” already."), text);

  for (guint i = 0; i < G_N_ELEMENTS (users); i++)
    retype_all (json, users[i], get_type (self, list)->id, text);
  json_object_set_string_member (get_json (self, json), "id", text);

  return TRUE;
}

static char *
get_name (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_type (self, list)->name);
}

/* The type itself cannot tell apart two that fight and look alike. */
static char *
get_like (const MusterListValue *self, const MusterList *list)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);

  return g_strdup (json_object_get_string_member (get_json (self, json), "like"));
}

static gboolean
set_words (const MusterListValue *self,
           G_GNUC_UNUSED const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  if (*text == '\0')
    return muster_fail (error, _ ("This cannot be empty."));

  return muster_value_put_words (get_json (self, json), self->key, text, MUSTER_MAX_NAME_LENGTH,
                                 error);
}

static GString *
name_users (const MusterList *list, const MusterType *type)
{
  GString *users = g_string_new (NULL);
  guint n_users = 0;

  for (guint i = 0; i < list->slots->len && n_users <= MAX_USERS_NAMED; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      g_autofree char *label = NULL;
      g_autofree char *user = NULL;

      if (slot->profile.type != type)
        continue;

      label = muster_slot_dup_label (slot);
      user = g_strdup_printf (!muster_game_has_points (list->game) ? _ ("row %u, %s")
                              : slot->kind == MUSTER_SLOT_CORE     ? _ ("core row %u, %s")
                                                                   : _ ("bonus row %u, %s"),
                              slot->number, label);
      muster_text_join (users, "; ", ++n_users > MAX_USERS_NAMED ? "…" : user);
    }

  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (effect->patch.values.type == type)
        muster_text_join (users, "; ", effect->text);
    }

  return users;
}

GArray *
muster_troop_values_collect (const MusterGame *game, guint index)
{
  const MusterListValue values[] = {
    { _ ("Abbreviation"), .kind = MUSTER_VALUE_FIGURES, .get = get_id, .set = set_id,
      .index = index },
    { _ ("Name of the type"), .get = get_name, .set = set_words, .key = "name", .index = index },
    { _ ("Is like"), .kind = MUSTER_VALUE_CHOICE, .types = game->troop_types, .get = get_like,
      .set = set_words, .key = "like", .index = index },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *values), values,
                              G_N_ELEMENTS (values));
}

gboolean
muster_troop_type_add (MusterListDraft *draft, GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autoptr (GString) id = g_string_new ("NEW");
  JsonObject *type;

  for (int i = 2; is_taken (list, id->str, NULL); i++)
    g_string_printf (id, "NEW%d", i);

  type = muster_json_add_item (json, "types", id->str);
  json_object_set_string_member (type, "name", _ ("New type"));
  json_object_set_string_member (type, "like", list->game->troop_types[0].id);

  return muster_list_draft_commit (draft, json, _ ("Add a Troop Type"), error);
}

gboolean
muster_troop_type_remove (MusterListDraft *draft, guint index, GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  const MusterType *type = list->types->pdata[index];
  g_autoptr (GString) users = name_users (list, type);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autofree char *step = g_strdup_printf (_ ("Remove the Troop Type %s"), type->id);

  if (users->len > 0)
    return muster_fail (error, _ ("%s cannot be removed while these use it: %s"), type->id,
                        users->str);

  json_array_remove_element (json_object_get_array_member (json, "types"), index);
  if (list->types->len == 1)
    json_object_remove_member (json, "types");

  return muster_list_draft_commit (draft, json, step, error);
}
