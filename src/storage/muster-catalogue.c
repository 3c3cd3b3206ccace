#include "storage/muster-catalogue.h"

#include "core/muster-text.h"
#include "storage/muster-amendments.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-list-reader.h"
#include "storage/muster-prompts-json.h"
#include "storage/muster-purchases-json.h"
#include "storage/muster-rules-json.h"
#include "storage/muster-shelf.h"

#include <gio/gio.h>

#define RESOURCE_ROOT "/io/github/muster/Muster/games/"

typedef struct
{
  JsonNode *strings;
  MusterRuleBook *book;
  JsonNode *prompt_strings;
  MusterPromptBook *prompts;
} Rules;

G_LOCK_DEFINE_STATIC (catalogue);
static GHashTable *lists; /* by id */
static GHashTable *rules; /* by game */

/* The tests read all of the data, so a fault in it is the programmer's. */
static void
assert_sound (const char *name, const GError *error)
{
  if (error != NULL)
    g_error ("%s: %s", name, error->message);
}

JsonNode *
muster_catalogue_parse_data (const char *game_id, const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_ROOT, game_id, "/", name, ".json", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  JsonNode *node = bytes != NULL ? muster_json_parse (bytes, &error) : NULL;

  assert_sound (path, error);

  return node;
}

static MusterList *
read_list (const char *id)
{
  g_auto (GStrv) parts = g_strsplit (id, "/", 2);
  g_autofree char *name = NULL;
  g_autoptr (JsonNode) node = NULL;
  g_autoptr (GError) error = NULL;
  MusterList *list;

  if (g_strv_length (parts) != 2)
    return NULL;

  name = g_strconcat ("lists/", parts[1], NULL);
  node = muster_catalogue_parse_data (parts[0], name);
  list = node != NULL ? muster_list_read (node, NULL, &error) : NULL;
  assert_sound (id, error);

  return list;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const MusterList *const *) a)->id, (*(const MusterList *const *) b)->id);
}

GPtrArray *
muster_catalogue_get_lists (const MusterGame *game)
{
  g_autofree char *folder = g_strconcat (RESOURCE_ROOT, game->id, "/lists", NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      int length = (int) (strlen (names[i]) - strlen (".json"));
      g_autofree char *id = g_strdup_printf ("%s/%.*s", game->id, length, names[i]);

      g_ptr_array_add (found, muster_catalogue_lookup (id));
    }
  g_ptr_array_sort (found, compare_ids);

  return found;
}

MusterList *
muster_catalogue_lookup (const char *id)
{
  MusterList *list;

  G_LOCK (catalogue);
  if (lists == NULL)
    lists = g_hash_table_new (g_str_hash, g_str_equal);

  list = g_hash_table_lookup (lists, id);
  if (list == NULL && (list = read_list (id)) != NULL)
    g_hash_table_insert (lists, g_strdup (id), list);
  G_UNLOCK (catalogue);

  return list;
}

const MusterRuleBook *
muster_catalogue_get_rules (const MusterGame *game)
{
  g_autoptr (GError) error = NULL;
  Rules *found;

  G_LOCK (catalogue);
  if (rules == NULL)
    rules = g_hash_table_new (NULL, NULL);

  found = g_hash_table_lookup (rules, game);
  if (found == NULL)
    {
      found = g_new0 (Rules, 1);
      found->strings = muster_catalogue_parse_data (game->id, "rules");
      found->book = muster_rule_book_read (found->strings, game->editions, &error);
      assert_sound (game->id, error);
      g_hash_table_insert (rules, (gpointer) game, found);
    }
  G_UNLOCK (catalogue);

  return found->book;
}

const MusterPromptBook *
muster_catalogue_get_prompts (const MusterGame *game)
{
  const MusterRuleBook *book = muster_catalogue_get_rules (game);
  g_autoptr (GError) error = NULL;
  Rules *found;

  G_LOCK (catalogue);
  found = g_hash_table_lookup (rules, game);
  if (found->prompts == NULL)
    {
      found->prompt_strings = muster_catalogue_parse_data (game->id, "prompts");
      found->prompts = muster_prompt_book_read (found->prompt_strings, game, book, &error);
      assert_sound (game->id, error);
      muster_prompt_book_add_amendments (found->prompts, muster_amendments_get_all (game));
    }
  G_UNLOCK (catalogue);

  return found->prompts;
}

MusterArmyData *
muster_catalogue_new_example (const MusterGame *game, const MusterRuleValues *values)
{
  g_autoptr (JsonNode) node = muster_catalogue_parse_data (game->id, "example");
  g_autoptr (GError) error = NULL;
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  MusterArmyData *army = muster_army_data_new (
      muster_catalogue_lookup (muster_json_get_string (&root, "list")), values);

  muster_text_assign (&army->name, muster_json_get_string (&root, "name"));
  muster_purchases_read (army, &root);
  muster_json_reader_end (&root, &error);
  assert_sound (game->id, error);

  return army;
}

static MusterListOrigin
compare_copies (const MusterList *copy, const MusterList *latest)
{
  if (latest == NULL)
    return MUSTER_ORIGIN_ELSEWHERE;
  if (!g_str_equal (latest->hash, copy->hash))
    return MUSTER_ORIGIN_DIFFERS;

  return g_str_equal (latest->whole_hash, copy->whole_hash) ? MUSTER_ORIGIN_CATALOGUE
                                                            : MUSTER_ORIGIN_REWORDED;
}

static MusterListOrigin
find_own_origin (const MusterList *list)
{
  g_autoptr (MusterList) latest = muster_shelf_dup_current (list->id);

  return compare_copies (list, latest);
}

void
muster_catalogue_set_origin (MusterList *list)
{
  if (muster_list_is_own (list))
    list->find_origin = find_own_origin;
  else
    list->fixed_origin = compare_copies (list, muster_catalogue_lookup (list->id));
}
