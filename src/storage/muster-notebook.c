#include "storage/muster-notebook.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-prompts-json.h"

#include <glib/gi18n.h>

#define NOTEBOOK_FORMAT "muster-notebook"
#define NOTEBOOK_VERSION 1
#define MAX_JOTTINGS 500

struct _MusterNotebook
{
  GObject parent_instance;

  char *path;
  GPtrArray *jottings;
  GHashTable *unseen; /* the ids of those that were reworded elsewhere since they were handed out */
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterNotebook, muster_notebook, G_TYPE_OBJECT)

static GPtrArray *
new_jottings (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) muster_jotting_free);
}

static MusterJotting *
copy_jotting (const MusterJotting *jotting)
{
  MusterJotting *copy = g_memdup2 (jotting, sizeof *jotting);

  copy->id = g_strdup (jotting->id);
  copy->line = g_strdup (jotting->line);
  copy->note = g_strdup (jotting->note);

  return copy;
}

static MusterJotting *
find_jotting (const GPtrArray *jottings, const MusterGame *game, const char *id)
{
  for (guint i = 0; i < jottings->len; i++)
    {
      MusterJotting *jotting = jottings->pdata[i];

      if (jotting->game == game && g_str_equal (jotting->id, id))
        return jotting;
    }

  return NULL;
}

static void
read_jotting (GPtrArray *jottings, const MusterJson *item)
{
  const char *game_id = muster_json_get_string (item, "game");
  const MusterGame *game = muster_games_lookup (game_id);
  const char *id = muster_json_get_string (item, "id");
  MusterJotting *jotting;

  if (game == NULL)
    {
      muster_json_fail (item, _ ("Muster has no game “%s”"), game_id);
      return;
    }
  if (find_jotting (jottings, game, id) != NULL)
    muster_json_fail (item, _ ("the id “%s” is used twice"), id);

  jotting = muster_jotting_new (game, id);
  muster_text_assign (&jotting->line,
                      muster_json_get_text (item, "line", MUSTER_MAX_PROMPT_LENGTH));
  muster_text_assign (&jotting->note,
                      muster_json_get_text (item, "note", MUSTER_MAX_PROMPT_NOTE_LENGTH));
  jotting->phases = muster_phases_read (item, game);
  jotting->is_hidden = muster_json_get_flag (item, "hidden");
  g_ptr_array_add (jottings, jotting);
}

/* Returns a new array of jottings. */
static GPtrArray *
parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  g_autoptr (GPtrArray) jottings = new_jottings ();
  MusterJsonReader reader;
  MusterJson root;
  MusterJson items;

  if (node == NULL)
    return NULL;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, NOTEBOOK_FORMAT, NOTEBOOK_VERSION);
  items = muster_json_member (&root, "prompts");
  for (guint i = 0; i < muster_json_count (&items, MAX_JOTTINGS); i++)
    {
      MusterJson item = muster_json_element (&items, i);

      read_jotting (jottings, &item);
    }

  return muster_json_reader_end (&root, error) ? g_steal_pointer (&jottings) : NULL;
}

GPtrArray *
muster_notebook_read (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return new_jottings ();

  contents = muster_file_read_regular (path, error);

  return contents != NULL ? parse (contents, error) : NULL;
}

static JsonArray *
format_phases (const MusterJotting *jotting)
{
  const MusterTerm *phases = jotting->game->play->phases;
  JsonArray *ids = json_array_new ();

  for (guint i = 0; phases[i].id != NULL; i++)
    if ((jotting->phases & MUSTER_PHASE_BIT (i)) != 0)
      json_array_add_string_element (ids, phases[i].id);

  return ids;
}

static JsonObject *
format_jotting (const MusterJotting *jotting)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "game", jotting->game->id);
  json_object_set_string_member (object, "id", jotting->id);
  if (*jotting->line != '\0')
    {
      json_object_set_string_member (object, "line", jotting->line);
      json_object_set_array_member (object, "phases", format_phases (jotting));
    }
  if (*jotting->note != '\0')
    json_object_set_string_member (object, "note", jotting->note);
  if (jotting->is_hidden)
    json_object_set_boolean_member (object, "hidden", TRUE);

  return object;
}

static GBytes *
format_file (const GPtrArray *jottings)
{
  g_autoptr (JsonObject) object = muster_json_new_root (NOTEBOOK_FORMAT, NOTEBOOK_VERSION);
  JsonArray *items = json_array_new ();

  json_object_set_array_member (object, "prompts", items);
  for (guint i = 0; i < jottings->len; i++)
    json_array_add_object_element (items, format_jotting (jottings->pdata[i]));

  return muster_json_format (object, 2);
}

static void
replace_jotting (GPtrArray *jottings, const MusterJotting *jotting)
{
  guint place = jottings->len;

  if (g_ptr_array_find (jottings, find_jotting (jottings, jotting->game, jotting->id), &place))
    g_ptr_array_remove_index (jottings, place);
  if (*jotting->line != '\0' || *jotting->note != '\0' || jotting->is_hidden)
    g_ptr_array_insert (jottings, (int) place, copy_jotting (jotting));
}

static gboolean
has_same_words (const MusterJotting *a, const MusterJotting *b)
{
  return b != NULL && g_str_equal (a->line, b->line) && g_str_equal (a->note, b->note);
}

/* Keeps the file aside if @jotting is about to replace words that were never seen here. */
static gboolean
keep_other (MusterNotebook *self,
            const GPtrArray *stored,
            const MusterJotting *jotting,
            GError **error)
{
  const MusterJotting *found = find_jotting (stored, jotting->game, jotting->id);
  g_autoptr (GBytes) contents = NULL;

  if (found == NULL || has_same_words (found, jotting) ||
      (has_same_words (found, find_jotting (self->jottings, jotting->game, jotting->id)) &&
       !g_hash_table_contains (self->unseen, jotting->id)))
    return TRUE;

  contents = format_file (stored);

  return muster_file_keep_other (self->path, contents, error);
}

/* Returns the file's new jottings. Reading them back first keeps out all that would make the file
 * unreadable. */
static GPtrArray *
write_jotting (MusterNotebook *self, const MusterJotting *jotting, GError **error)
{
  const char *path = self->path;
  g_autoptr (GBytes) known = format_file (self->jottings);
  g_autoptr (GPtrArray) jottings = g_file_test (path, G_FILE_TEST_EXISTS)
                                       ? muster_notebook_read (path, error)
                                       : parse (known, error);
  g_autoptr (GPtrArray) read_back = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (jottings == NULL || !muster_json_check_text (jotting->line, error) ||
      !muster_json_check_text (jotting->note, error) ||
      !keep_other (self, jottings, jotting, error))
    return NULL;

  replace_jotting (jottings, jotting);
  contents = format_file (jottings);
  if (g_bytes_get_size (contents) > (gsize) MUSTER_MAX_FILE_SIZE)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                           _ ("The file has no room for more notes"));
      return NULL;
    }

  read_back = parse (contents, error);
  if (read_back == NULL || !muster_file_make_parents (path, error) ||
      !muster_file_write (path, contents, error))
    return NULL;

  return g_steal_pointer (&read_back);
}

/* Takes @jottings, which are NULL after an error. */
static gboolean
adopt (MusterNotebook *self, GPtrArray *jottings, GError **error)
{
  if (jottings == NULL)
    {
      muster_file_prefix_error (error, self->path);
      return FALSE;
    }

  g_ptr_array_unref (self->jottings);
  self->jottings = jottings;
  g_signal_emit (self, signals[CHANGED], 0);

  return TRUE;
}

static MusterPrompt *
new_own_prompt (const MusterJotting *jotting)
{
  g_autofree char *line = muster_text_to_line (jotting->line);
  MusterPrompt *prompt = muster_prompt_new (MUSTER_PROMPT_OWN, jotting->id, line);

  prompt->phases = jotting->phases;
  muster_text_assign (&prompt->source, _ ("Your own"));

  return prompt;
}

static void
muster_notebook_finalize (GObject *object)
{
  MusterNotebook *self = MUSTER_NOTEBOOK (object);

  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->jottings, g_ptr_array_unref);
  g_clear_pointer (&self->unseen, g_hash_table_unref);

  G_OBJECT_CLASS (muster_notebook_parent_class)->finalize (object);
}

static void
muster_notebook_class_init (MusterNotebookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_notebook_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_NOTEBOOK, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_notebook_init (MusterNotebook *self)
{
  self->path = muster_file_build_data_path (MUSTER_NOTEBOOK_FILE);
  self->jottings = new_jottings ();
  self->unseen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

MusterJotting *
muster_jotting_new (const MusterGame *game, const char *id)
{
  MusterJotting *self = g_new0 (MusterJotting, 1);

  self->game = game;
  self->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  self->line = g_strdup ("");
  self->note = g_strdup ("");

  return self;
}

void
muster_jotting_free (MusterJotting *self)
{
  g_free (self->id);
  g_free (self->line);
  g_free (self->note);
  g_free (self);
}

MusterNotebook *
muster_notebook_new (void)
{
  return g_object_new (MUSTER_TYPE_NOTEBOOK, NULL);
}

gboolean
muster_notebook_load (MusterNotebook *self, GError **error)
{
  return adopt (self, muster_notebook_read (self->path, error), error);
}

gboolean
muster_notebook_refresh (MusterNotebook *self, GError **error)
{
  g_autoptr (GBytes) known = format_file (self->jottings);
  g_autoptr (GBytes) found = NULL;
  g_autoptr (GPtrArray) stored = NULL;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return TRUE;

  stored = muster_notebook_read (self->path, error);
  found = stored != NULL ? format_file (stored) : NULL;
  if (found != NULL && g_bytes_equal (found, known))
    return TRUE;

  for (guint i = 0; stored != NULL && i < stored->len; i++)
    {
      const MusterJotting *jotting = stored->pdata[i];

      if (!has_same_words (jotting, find_jotting (self->jottings, jotting->game, jotting->id)))
        g_hash_table_add (self->unseen, g_strdup (jotting->id));
    }

  return adopt (self, g_steal_pointer (&stored), error);
}

gboolean
muster_notebook_flush (MusterNotebook *self, GError **error)
{
  return self->jottings->len == 0 || g_file_test (self->path, G_FILE_TEST_EXISTS) ||
         muster_notebook_put (self, self->jottings->pdata[0], error);
}

MusterJotting *
muster_notebook_dup (MusterNotebook *self, const MusterGame *game, const char *id)
{
  const MusterJotting *jotting = find_jotting (self->jottings, game, id);

  g_hash_table_remove (self->unseen, id);

  return jotting != NULL ? copy_jotting (jotting) : muster_jotting_new (game, id);
}

gboolean
muster_notebook_put (MusterNotebook *self, const MusterJotting *jotting, GError **error)
{
  return adopt (self, write_jotting (self, jotting, error), error);
}

GPtrArray *
muster_notebook_list_prompts (MusterNotebook *self,
                              const MusterState *state,
                              MusterPromptScope scope)
{
  GPtrArray *prompts =
      muster_prompts_list (muster_catalogue_get_prompts (state->game), state, scope);
  guint phase = MUSTER_PHASE_BIT (muster_state_get_phase (state));
  int n_own = 0;

  for (guint i = 0; i < self->jottings->len; i++)
    {
      const MusterJotting *jotting = self->jottings->pdata[i];

      if (jotting->game == state->game && *jotting->line != '\0' &&
          (scope == MUSTER_PROMPTS_ALL || (jotting->phases & phase) != 0))
        g_ptr_array_insert (prompts, n_own++, new_own_prompt (jotting));
    }

  for (guint i = 0; i < prompts->len; i++)
    {
      MusterPrompt *prompt = prompts->pdata[i];
      const MusterJotting *jotting = find_jotting (self->jottings, state->game, prompt->id);

      if (jotting == NULL)
        continue;

      prompt->is_hidden = jotting->is_hidden;
      muster_text_assign (&prompt->note, jotting->note);
    }

  return prompts;
}
