#include "storage/muster-player.h"

#include "core/muster-army-data.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-player-merge.h"
#include "storage/muster-rules-json.h"

#define PLAYER_FORMAT "muster-player"
#define PLAYER_VERSION 1

struct _MusterPlayer
{
  GObject parent_instance;

  char *path;
  GBytes *known; /* the file as it was last read or written; or NULL */
  gboolean is_unsaved;

  char *name;
  char *club;
  GHashTable *rules;  /* MusterGame → MusterRuleValues */
  GHashTable *checks; /* MusterRule → MusterRuleCheck */
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterPlayer, muster_player, G_TYPE_OBJECT)

static const char *
read_name (const MusterJson *root, const char *key)
{
  return muster_json_get_text (root, key, MUSTER_MAX_NAME_LENGTH);
}

static void
read_checks (MusterPlayer *self, const MusterGame *game, const MusterJson *values)
{
  MusterJson checks = muster_json_member (values, "checked");
  g_autoptr (GList) ids = muster_json_list_keys (&checks);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson check = muster_json_member (&checks, id->data);
      const MusterRule *rule =
          muster_rule_book_find (muster_catalogue_get_rules (game), &check, id->data);

      if (rule != NULL)
        g_hash_table_insert (
            self->checks, (gpointer) rule,
            muster_rule_check_new (read_name (&check, "by"), read_name (&check, "on")));
    }
}

static void
write_checks (MusterPlayer *self, const MusterGame *game, JsonObject *values)
{
  const MusterRuleBook *book = muster_catalogue_get_rules (game);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      const MusterRuleCheck *check = muster_player_get_check (self, rule);
      JsonObject *object;

      if (check == NULL)
        continue;

      object = muster_json_ensure_object (muster_json_ensure_object (values, "checked"), rule->id);
      json_object_set_string_member (object, "by", check->by);
      json_object_set_string_member (object, "on", check->on);
    }
}

/* Reading values loads their game's rule book, which a game that is not played should not cost. */
static gboolean
has_values (const MusterJson *values)
{
  MusterJson rules = muster_json_member (values, "rules");
  MusterJson confirmed = muster_json_member (values, "confirmed");
  g_autoptr (GList) ids = muster_json_list_keys (&rules);

  return muster_json_count (&confirmed, G_MAXUINT) > 0 || ids != NULL;
}

static gboolean
read_tree (MusterPlayer *self, JsonNode *node, GError **error)
{
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  MusterJson games = muster_json_member (&root, "games");

  muster_json_expect_format (&root, PLAYER_FORMAT, PLAYER_VERSION);
  muster_player_set_identity (self, read_name (&root, "name"), read_name (&root, "club"));
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      MusterJson values = muster_json_member (&games, (*game)->id);

      if (has_values (&values))
        muster_rule_values_read (muster_player_get_rules (self, *game), &values);
      read_checks (self, *game, &values);
    }

  return muster_json_reader_end (&root, error);
}

static void
set_known (MusterPlayer *self, GBytes *contents)
{
  g_clear_pointer (&self->known, g_bytes_unref);
  self->known = contents != NULL ? g_bytes_ref (contents) : NULL;
}

/* Returns a new player, so that a fault leaves nothing half read. @contents are NULL for no file.
 */
static MusterPlayer *
parse (GBytes *contents, GError **error)
{
  g_autoptr (MusterPlayer) stored = muster_player_new ();
  g_autoptr (JsonNode) node = contents != NULL ? muster_json_parse (contents, error) : NULL;

  set_known (stored, contents);
  if (contents == NULL || (node != NULL && read_tree (stored, node, error)))
    return g_steal_pointer (&stored);

  return NULL;
}

MusterPlayer *
muster_player_read (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  MusterPlayer *stored;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return parse (NULL, NULL);

  contents = muster_file_read_regular (path, error);
  stored = contents != NULL ? parse (contents, error) : NULL;
  if (stored == NULL)
    muster_file_prefix_error (error, path);

  return stored;
}

static void
adopt (MusterPlayer *self, MusterPlayer *stored)
{
  set_known (self, stored->known);
  muster_text_assign (&self->name, stored->name);
  muster_text_assign (&self->club, stored->club);
  g_hash_table_unref (self->rules);
  self->rules = g_steal_pointer (&stored->rules);
  g_hash_table_unref (self->checks);
  self->checks = g_steal_pointer (&stored->checks);
  g_signal_emit (self, signals[CHANGED], 0);
}

static gboolean
take_up_changes (MusterPlayer *self, MusterPlayer *stored, GError **error)
{
  g_autoptr (MusterPlayer) base = NULL;

  if (stored->known == NULL || (self->known != NULL && g_bytes_equal (self->known, stored->known)))
    return TRUE;

  base = parse (self->known, error);

  return base != NULL && (muster_player_merge (self, base, stored) ||
                          muster_file_keep_other (self->path, stored->known, error));
}

static GBytes *
format_file (MusterPlayer *self)
{
  g_autoptr (JsonObject) object = muster_json_new_root (PLAYER_FORMAT, PLAYER_VERSION);
  JsonObject *games = json_object_new ();

  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "club", self->club);
  json_object_set_object_member (object, "games", games);
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      const MusterRuleValues *rules = g_hash_table_lookup (self->rules, *game);
      JsonObject *values;

      if (rules == NULL || muster_rule_values_is_empty (rules))
        continue;

      values = json_object_new ();
      muster_rule_values_write (rules, values);
      write_checks (self, *game, values);
      json_object_set_object_member (games, (*game)->id, values);
    }

  return muster_json_format (object, G_MAXUINT);
}

static gboolean
write_file (MusterPlayer *self, GError **error)
{
  g_autoptr (GBytes) contents = format_file (self);

  if (!muster_json_check_name (self->name, error) || !muster_json_check_name (self->club, error) ||
      !muster_file_make_parents (self->path, error) ||
      !muster_file_write (self->path, contents, error))
    return FALSE;

  set_known (self, contents);
  return TRUE;
}

static void
muster_player_finalize (GObject *object)
{
  MusterPlayer *self = MUSTER_PLAYER (object);

  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->known, g_bytes_unref);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->club, g_free);
  g_clear_pointer (&self->rules, g_hash_table_unref);
  g_clear_pointer (&self->checks, g_hash_table_unref);

  G_OBJECT_CLASS (muster_player_parent_class)->finalize (object);
}

static void
muster_player_class_init (MusterPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_player_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
muster_player_init (MusterPlayer *self)
{
  self->path = muster_file_build_data_path (MUSTER_PLAYER_FILE);
  self->name = g_strdup ("");
  self->club = g_strdup ("");
  self->rules = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) muster_rule_values_unref);
  self->checks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) muster_rule_check_free);
}

MusterPlayer *
muster_player_new (void)
{
  return g_object_new (MUSTER_TYPE_PLAYER, NULL);
}

gboolean
muster_player_load (MusterPlayer *self, GError **error)
{
  g_autoptr (MusterPlayer) stored = muster_player_read (self->path, error);

  if (stored == NULL)
    return FALSE;

  adopt (self, stored);
  return TRUE;
}

gboolean
muster_player_save (MusterPlayer *self, GError **error)
{
  g_autoptr (MusterPlayer) stored = muster_player_read (self->path, error);

  self->is_unsaved =
      stored == NULL || !take_up_changes (self, stored, error) || !write_file (self, error);
  if (self->is_unsaved && stored != NULL)
    muster_file_prefix_error (error, self->path);

  return !self->is_unsaved;
}

gboolean
muster_player_flush (MusterPlayer *self, GError **error)
{
  gboolean is_gone = self->known != NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS);

  return (!self->is_unsaved && !is_gone) || muster_player_save (self, error);
}

gboolean
muster_player_refresh (MusterPlayer *self, GError **error)
{
  g_autoptr (MusterPlayer) stored = muster_player_read (self->path, error);

  if (stored == NULL)
    return FALSE;

  if (stored->known == NULL)
    return TRUE;

  if (self->is_unsaved)
    muster_player_save (self, NULL);
  else if (self->known == NULL || !g_bytes_equal (self->known, stored->known))
    adopt (self, stored);

  return TRUE;
}

const char *
muster_player_get_name (MusterPlayer *self)
{
  return self->name;
}

const char *
muster_player_get_club (MusterPlayer *self)
{
  return self->club;
}

void
muster_player_set_identity (MusterPlayer *self, const char *name, const char *club)
{
  if (g_str_equal (self->name, name) && g_str_equal (self->club, club))
    return;

  muster_text_assign (&self->name, name);
  muster_text_assign (&self->club, club);
  g_signal_emit (self, signals[CHANGED], 0);
}

MusterRuleValues *
muster_player_get_rules (MusterPlayer *self, const MusterGame *game)
{
  if (!g_hash_table_contains (self->rules, game))
    g_hash_table_insert (self->rules, (gpointer) game,
                         muster_rule_values_new (muster_catalogue_get_rules (game)));

  return g_hash_table_lookup (self->rules, game);
}

void
muster_player_set_rules (MusterPlayer *self, const MusterGame *game, MusterRuleValues *rules)
{
  const MusterRuleValues *before = muster_player_get_rules (self, game);
  const MusterRuleBook *book = muster_rule_values_get_book (rules);

  if (muster_rule_values_equal (before, rules))
    return;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_rule_values_get (rules, rule) != muster_rule_values_get (before, rule) ||
        muster_rule_values_get_state (rules, rule) != MUSTER_RULE_CONFIRMED)
      g_hash_table_remove (self->checks, rule);

  g_hash_table_insert (self->rules, (gpointer) game, muster_rule_values_ref (rules));
  g_signal_emit (self, signals[CHANGED], 0);
}

MusterRuleCheck *
muster_rule_check_new (const char *by, const char *on)
{
  MusterRuleCheck *self = g_new (MusterRuleCheck, 1);

  *self = (MusterRuleCheck){ g_strdup (by), g_strdup (on) };

  return self;
}

void
muster_rule_check_free (MusterRuleCheck *self)
{
  g_free (self->by);
  g_free (self->on);
  g_free (self);
}

const MusterRuleCheck *
muster_player_get_check (MusterPlayer *self, const MusterRule *rule)
{
  return g_hash_table_lookup (self->checks, rule);
}

void
muster_player_set_check (MusterPlayer *self, const MusterRule *rule, const MusterRuleCheck *check)
{
  if (check != NULL)
    g_hash_table_insert (self->checks, (gpointer) rule,
                         muster_rule_check_new (check->by, check->on));
  else if (!g_hash_table_remove (self->checks, rule))
    return;

  g_signal_emit (self, signals[CHANGED], 0);
}
