#include "storage/muster-pack.h"

#include "core/muster-error.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-list-json.h"
#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define LEVELS_OF_LINES 4

static void
read_name (char **field, const MusterJson *root, const char *key)
{
  MusterJson place = muster_json_member (root, key);

  g_free (*field);
  *field = muster_json_dup_name (&place);
}

static void
read_date (char **field, const MusterJson *root, const char *key)
{
  MusterJson place = muster_json_member (root, key);
  g_autofree char *noon = g_strconcat (muster_json_to_string (&place), "T12:00:00Z", NULL);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (noon, NULL);

  if (date == NULL)
    {
      muster_json_fail (&place, _ ("this should be a date, as YYYY-MM-DD"));
      return;
    }

  g_free (*field);
  *field = g_date_time_format (date, "%F");
}

static void
read_values (MusterPack *self, const MusterGame *game, const MusterJson *object)
{
  g_autoptr (GList) ids = muster_json_list_keys (object);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson place = muster_json_member (object, id->data);
      MusterPackValue value = {
        game,
        muster_rule_book_find (muster_catalogue_get_rules (game), &place, id->data),
      };

      if (value.rule == NULL)
        return;

      value.value = muster_rule_read_value (value.rule, &place);
      g_array_append_val (self->values, value);
    }
}

static void
check_id (const MusterPack *self, const MusterList *list, const MusterJson *place)
{
  if (!muster_list_is_own (list))
    muster_json_fail (place,
                      _ ("a pack holds only lists whose ids begin with “%s”, so that it cannot "
                         "replace a built-in one"),
                      MUSTER_OWN_LIST_PREFIX);

  for (guint i = 0; i < self->lists->len; i++)
    if (g_str_equal (((const MusterList *) self->lists->pdata[i])->id, list->id))
      muster_json_fail (place, _ ("the id “%s” is taken"), list->id);
}

static void
read_list (MusterPack *self, const MusterJson *place)
{
  MusterList *list = muster_list_from_element (place);

  if (list == NULL)
    return;

  check_id (self, list, place);
  g_ptr_array_add (self->lists, list);
}

static gboolean
read_tree (MusterPack *self, JsonNode *node, GError **error)
{
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  MusterJson rules = muster_json_member (&root, "rules");
  MusterJson lists = muster_json_member (&root, "lists");

  muster_json_expect_format (&root, MUSTER_PACK_FORMAT, MUSTER_PACK_VERSION);
  read_name (&self->title, &root, "title");
  read_name (&self->checked_by, &root, "checked_by");
  read_date (&self->checked_on, &root, "checked_on");
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      MusterJson values = muster_json_member (&rules, (*game)->id);

      read_values (self, *game, &values);
    }

  for (guint i = 0; i < muster_json_count (&lists, MUSTER_MAX_PACK_LISTS); i++)
    {
      MusterJson list = muster_json_element (&lists, i);

      read_list (self, &list);
    }

  return muster_json_reader_end (&root, error);
}

static void
write_value (JsonObject *rules, const MusterPackValue *value)
{
  JsonObject *values = muster_json_ensure_object (rules, value->game->id);

  if (value->rule->choices != NULL)
    json_object_set_string_member (values, value->rule->id, value->rule->choices[value->value].id);
  else
    json_object_set_int_member (values, value->rule->id, value->value);
}

MusterPack *
muster_pack_new (const char *title, const char *checked_by)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  MusterPack *self = g_new0 (MusterPack, 1);

  self->title = g_strdup (title);
  self->checked_by = g_strdup (checked_by);
  self->checked_on = g_date_time_format (now, "%F");
  self->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  self->values = g_array_new (FALSE, FALSE, sizeof (MusterPackValue));

  return self;
}

void
muster_pack_free (MusterPack *self)
{
  g_free (self->title);
  g_free (self->checked_by);
  g_free (self->checked_on);
  g_ptr_array_unref (self->lists);
  g_array_unref (self->values);
  g_free (self);
}

void
muster_pack_add_values (MusterPack *self, MusterPlayer *player)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      const MusterRuleValues *rules = muster_player_get_rules (player, *game);
      const MusterRuleBook *book = muster_rule_values_get_book (rules);

      for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
        {
          MusterPackValue value = { *game, rule, muster_rule_values_get (rules, rule) };

          if (value.value != MUSTER_UNKNOWN &&
              (value.value != rule->value ||
               muster_rule_values_get_state (rules, rule) == MUSTER_RULE_CONFIRMED))
            g_array_append_val (self->values, value);
        }
    }
}

gboolean
muster_pack_sniff (GBytes *contents)
{
  return muster_json_sniff (contents, MUSTER_PACK_FORMAT);
}

MusterPack *
muster_pack_parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  g_autoptr (MusterPack) self = muster_pack_new ("", "");

  return node != NULL && read_tree (self, node, error) ? g_steal_pointer (&self) : NULL;
}

MusterPack *
muster_pack_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_file_read (path, error);
  MusterPack *self = contents != NULL ? muster_pack_parse (contents, error) : NULL;

  if (self == NULL)
    muster_file_prefix_error (error, path);

  return self;
}

GBytes *
muster_pack_format (const MusterPack *self, GError **error)
{
  g_autoptr (JsonObject) object = muster_json_new_root (MUSTER_PACK_FORMAT, MUSTER_PACK_VERSION);
  g_autoptr (MusterPack) copy = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (!muster_json_check_name (self->title, error) ||
      !muster_json_check_name (self->checked_by, error))
    return NULL;

  json_object_set_string_member (object, "title", self->title);
  json_object_set_string_member (object, "checked_by", self->checked_by);
  json_object_set_string_member (object, "checked_on", self->checked_on);
  for (guint i = 0; i < self->values->len; i++)
    write_value (muster_json_ensure_object (object, "rules"),
                 &g_array_index (self->values, MusterPackValue, i));
  for (guint i = 0; i < self->lists->len; i++)
    json_array_add_object_element (muster_json_ensure_array (object, "lists"),
                                   muster_list_to_json (self->lists->pdata[i]));

  contents = muster_json_format (object, LEVELS_OF_LINES);
  if (g_bytes_get_size (contents) > MUSTER_MAX_FILE_SIZE)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                           _ ("The pack would be too large to open. Put fewer lists in it"));
      return NULL;
    }

  copy = muster_pack_parse (contents, error);

  return copy != NULL ? g_steal_pointer (&contents) : NULL;
}

char *
muster_pack_describe_check (const MusterPack *self)
{
  /* Translators: a person, and a date. */
  return g_strdup_printf (_ ("Checked by %s on %s"), self->checked_by, self->checked_on);
}

char *
muster_pack_describe_proofreading (const MusterList *list)
{
  if (list->checked_by == NULL)
    return g_strdup (muster_pack_lacks_proofreading (list) ? _ ("Not proofread") : "");
  if (list->checked_on == NULL)
    return g_strdup_printf (_ ("Proofread by %s"), list->checked_by);
  return g_strdup_printf (_ ("Proofread by %s on %s"), list->checked_by, list->checked_on);
}

char *
muster_pack_describe_counts (const GPtrArray *lists, guint n_values)
{
  g_autoptr (GPtrArray) counts = g_ptr_array_new_with_free_func (g_free);
  guint n_scenarios = 0;
  guint n_lists;

  for (guint i = 0; i < lists->len; i++)
    n_scenarios += ((const MusterList *) lists->pdata[i])->game->has_scenarios;
  n_lists = lists->len - n_scenarios;

  if (n_lists > 0)
    g_ptr_array_add (counts, g_strdup_printf (ngettext ("%u list", "%u lists", n_lists), n_lists));
  if (n_scenarios > 0)
    g_ptr_array_add (counts, g_strdup_printf (ngettext ("%u scenario", "%u scenarios", n_scenarios),
                                              n_scenarios));
  if (n_values > 0)
    g_ptr_array_add (
        counts, g_strdup_printf (ngettext ("%u rule value", "%u rule values", n_values), n_values));

  if (counts->len < 2)
    return counts->len == 1 ? g_strdup (counts->pdata[0]) : NULL;
  if (counts->len == 2)
    /* Translators: as in “2 lists and 1 rule value”. */
    return g_strdup_printf (C_ ("pack", "%s and %s"), (char *) counts->pdata[0],
                            (char *) counts->pdata[1]);
  return g_strdup_printf (C_ ("pack", "%s, %s and %s"), (char *) counts->pdata[0],
                          (char *) counts->pdata[1], (char *) counts->pdata[2]);
}

char *
muster_pack_value_dup_title (const MusterPackValue *value)
{
  const MusterTerm *editions = value->game->editions;
  const MusterRule *rule = value->rule;

  if (rule->grid != NULL || rule->edition == NULL)
    return muster_rule_dup_full_title (rule);

  return g_strdup_printf ("%s · %s", _ (rule->title),
                          _ (editions[muster_terms_find (editions, rule->edition)].name));
}
