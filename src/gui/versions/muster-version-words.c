#include "gui/versions/muster-version-words.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "desk/muster-desk-record.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-notebook.h"
#include "storage/upgrade/muster-list-diff.h"

#include <glib/gi18n.h>

/* One thing that a file says. Its key is the same in every version. */
typedef struct
{
  char *key;
  char *subject;
  char *value;
} Fact;

typedef gboolean (*FactReader) (GPtrArray *facts, const char *path, GError **error);

static void
free_fact (gpointer data)
{
  Fact *self = data;

  g_free (self->key);
  g_free (self->subject);
  g_free (self->value);
  g_free (self);
}

static void
add_fact (GPtrArray *facts, const char *key, const char *subject, const char *value)
{
  Fact *self;

  if (muster_text_is_empty (value))
    return;

  self = g_new (Fact, 1);
  *self = (Fact){ g_strdup (key), muster_text_to_line (subject), muster_text_to_line (value) };
  g_ptr_array_add (facts, self);
}

static void
add_rule_values (GPtrArray *facts, const MusterGame *game, const MusterRuleValues *values)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_rule_values_get_state (values, rule) != MUSTER_RULE_UNSET)
      {
        g_autofree char *key = g_strjoin ("/", game->id, rule->id, NULL);
        g_autofree char *title = muster_rule_dup_full_title (rule);
        g_autofree char *subject = g_strjoin (" · ", game->name, title, NULL);
        g_autofree char *value = muster_rule_format (rule, muster_rule_values_get (values, rule));

        add_fact (facts, key, subject, value);
      }
}

static gboolean
read_player (GPtrArray *facts, const char *path, GError **error)
{
  g_autoptr (MusterPlayer) player = muster_player_read (path, error);

  if (player == NULL)
    return FALSE;

  add_fact (facts, "name", _ ("Name"), muster_player_get_name (player));
  add_fact (facts, "club", _ ("Club"), muster_player_get_club (player));
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    add_rule_values (facts, *game, muster_player_get_rules (player, *game));

  return TRUE;
}

/* The line of a game's prompt needs a battle to be worded, but its source does not. */
static const char *
name_prompt (const MusterJotting *jotting)
{
  const GArray *templates = muster_catalogue_get_prompts (jotting->game)->templates;

  if (*jotting->line != '\0')
    return _ ("Your own");

  for (guint i = 0; i < templates->len; i++)
    {
      const MusterPromptTemplate *prompt = &g_array_index (templates, MusterPromptTemplate, i);

      if (g_str_equal (prompt->id, jotting->id))
        return _ (strchr (prompt->line, '{') == NULL ? prompt->line : prompt->source);
    }

  return jotting->id;
}

static gboolean
read_notebook (GPtrArray *facts, const char *path, GError **error)
{
  g_autoptr (GPtrArray) jottings = muster_notebook_read (path, error);

  for (guint i = 0; jottings != NULL && i < jottings->len; i++)
    {
      const MusterJotting *jotting = jottings->pdata[i];
      g_autofree char *key = g_strjoin ("/", jotting->game->id, jotting->id, NULL);
      g_autofree char *subject =
          g_strjoin (" · ", jotting->game->name, name_prompt (jotting), NULL);
      g_autoptr (GString) value = g_string_new (jotting->line);

      muster_text_join (value, " · ", jotting->note);
      muster_text_join (value, " · ", jotting->is_hidden ? _ ("Prompt hidden") : NULL);
      add_fact (facts, key, subject, value->str);
    }

  return jottings != NULL;
}

static void
add_record (GPtrArray *facts, const MusterDeskRecord *record)
{
  g_autofree char *key = g_strdup_printf ("%s/%u", record->checksum, record->part);
  g_autofree char *date = muster_text_format_date (record->received);
  g_autoptr (GString) value = g_string_new (date);

  muster_text_join (value, " · ", record->player);
  muster_text_join (value, " · ", record->list);
  muster_text_join (value, " · ", record->typed);
  for (guint i = 0; i < record->ticked->len; i++)
    muster_text_join (value, " · ", record->ticked->pdata[i]);
  muster_text_join (value, " · ", record->reason != NULL ? _ ("Accepted") : NULL);
  muster_text_join (value, " · ", record->reason);
  muster_text_join (value, " · ", record->is_replaced ? _ ("Replaced") : NULL);
  add_fact (facts, key, *record->name != '\0' ? record->name : _ ("Pasted text"), value->str);
}

static gboolean
read_desk (GPtrArray *facts, const char *path, GError **error)
{
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_desk_record_free);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) contents = muster_file_read_regular (path, error);
  g_autoptr (GString) players = g_string_new (NULL);

  if (contents == NULL || !muster_desk_file_parse (contents, records, expected, error))
    return FALSE;

  for (guint i = 0; i < expected->len; i++)
    muster_text_join (players, ", ", expected->pdata[i]);
  add_fact (facts, "expected", _ ("Expected Players"), players->str);
  for (guint i = 0; i < records->len; i++)
    add_record (facts, records->pdata[i]);

  return TRUE;
}

static const char *
find_value (const GPtrArray *facts, const char *key)
{
  for (guint i = 0; i < facts->len; i++)
    if (g_str_equal (((const Fact *) facts->pdata[i])->key, key))
      return ((const Fact *) facts->pdata[i])->value;

  return NULL;
}

static void
add_change (GString *text, const char *subject, const char *before, const char *after)
{
  g_autofree char *line =
      g_strdup_printf (_ ("%s: %s → %s"), subject, before != NULL ? before : _ ("none"),
                       after != NULL ? after : _ ("none"));

  if (g_strcmp0 (before, after) != 0)
    muster_text_join (text, "\n", line);
}

static char *
compare_facts (const MusterVersion *self, FactReader read, GError **error)
{
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (free_fact);
  g_autoptr (GPtrArray) after = g_ptr_array_new_with_free_func (free_fact);
  GString *text;

  if (!read (after, self->path, error))
    return NULL;

  read (before, self->used_path, NULL);
  text = g_string_new (NULL);
  for (guint i = 0; i < after->len; i++)
    {
      const Fact *fact = after->pdata[i];

      add_change (text, fact->subject, find_value (before, fact->key), fact->value);
    }
  for (guint i = 0; i < before->len; i++)
    {
      const Fact *fact = before->pdata[i];

      if (find_value (after, fact->key) == NULL)
        add_change (text, fact->subject, fact->value, NULL);
    }

  return g_string_free (text, FALSE);
}

static char *
compare_lists (const MusterVersion *self, GError **error)
{
  g_autoptr (MusterList) before = muster_list_file_load (self->used_path, error);
  g_autoptr (MusterList) after = before != NULL ? muster_list_file_load (self->path, error) : NULL;
  g_autoptr (GPtrArray) differences = NULL;

  if (after == NULL)
    return NULL;
  if (before->game != after->game)
    return g_strdup_printf (_ ("%s: %s → %s"), _ ("Game"), before->game->name, after->game->name);

  differences = muster_list_diff_copies (before, after);
  return muster_differences_dup_lines (differences);
}

static char *
compare_events (const MusterVersion *self, GError **error)
{
  g_autoptr (MusterEvent) before = muster_event_file_load (self->used_path, error);
  g_autoptr (MusterEvent) after =
      before != NULL ? muster_event_file_load (self->path, error) : NULL;

  return after != NULL ? muster_event_describe_changes (before, after) : NULL;
}

static char *
title_desk (const MusterVersion *self, MusterEvents *events)
{
  g_autofree char *id = muster_version_dup_event_id (self);
  const MusterEvent *event = muster_events_lookup (events, id);

  return g_strdup_printf (_ ("Entries for %s"), event != NULL ? event->name : "?");
}

static char *
title_list (const MusterVersion *self)
{
  g_autoptr (MusterList) list = muster_list_file_load (self->used_path, NULL);

  return g_strdup_printf (_ ("List “%s”"), list != NULL ? list->name : "?");
}

static char *
title_event (const MusterVersion *self)
{
  g_autoptr (MusterEvent) event = muster_event_file_load (self->used_path, NULL);

  return g_strdup_printf (_ ("Event “%s”"), event != NULL ? event->name : "?");
}

char *
muster_version_dup_title (const MusterVersion *self, MusterLibrary *library)
{
  switch (self->kind)
    {
    case MUSTER_VERSION_PLAYER:
      return g_strdup (_ ("Your name and rule values"));
    case MUSTER_VERSION_NOTEBOOK:
      return g_strdup (_ ("Your prompts and notes"));
    case MUSTER_VERSION_DESK:
      return title_desk (self, muster_library_get_events (library));
    case MUSTER_VERSION_LIST:
      return title_list (self);
    case MUSTER_VERSION_EVENT:
    default:
      return title_event (self);
    }
}

char *
muster_version_describe_changes (const MusterVersion *self, GError **error)
{
  switch (self->kind)
    {
    case MUSTER_VERSION_PLAYER:
      return compare_facts (self, read_player, error);
    case MUSTER_VERSION_NOTEBOOK:
      return compare_facts (self, read_notebook, error);
    case MUSTER_VERSION_DESK:
      return compare_facts (self, read_desk, error);
    case MUSTER_VERSION_LIST:
      return compare_lists (self, error);
    case MUSTER_VERSION_EVENT:
    default:
      return compare_events (self, error);
    }
}
