#include "cli/muster-cli-event-terms.h"

#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "core/muster-event-words.h"
#include "core/muster-optional-rules.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

#define ANY "any"

typedef struct
{
  const char *name;
  const char *argument;
  const char *description;
  gboolean (*apply) (MusterEvent *event, const char *value, GError **error);
  void (*begin) (MusterEvent *event); /* for an option whose values replace the event's */
} Term;

static gboolean
fail_among (const char *ids, GError **error)
{
  return muster_fail (error, _ ("This is not one of: %s"), ids);
}

static gboolean
set_name (MusterEvent *event, const char *text, GError **error)
{
  if (!muster_json_check_name (text, error))
    return FALSE;

  g_free (event->name);
  event->name = g_strstrip (muster_text_to_line (text));

  return *event->name != '\0' || muster_fail (error, _ ("An event needs a name"));
}

static gboolean
set_date (MusterEvent *event, const char *text, GError **error)
{
  if (*text != '\0' && !muster_text_is_date (text))
    return muster_fail (error, _ ("Give a date as in 2027-03-14"));

  muster_text_assign (&event->date, text);
  return TRUE;
}

static gboolean
set_edition (MusterEvent *event, const char *id, GError **error)
{
  int index = muster_terms_find (event->game->editions, id);
  g_autofree char *editions = muster_terms_join_ids (event->game->editions);
  g_autofree char *ids = g_strconcat (editions, ", " ANY, NULL);

  event->edition = index >= 0 ? &event->game->editions[index] : NULL;

  return index >= 0 || g_str_equal (id, ANY) || fail_among (ids, error);
}

static gboolean
set_budget (MusterEvent *event, const char *text, GError **error)
{
  if (!muster_game_has_points (event->game))
    return muster_fail (error, _ ("%s has no points"), event->game->name);

  return muster_cli_parse_number (text, MUSTER_MAX_BUDGET, &event->budget, error);
}

static void
clear_periods (MusterEvent *event)
{
  g_ptr_array_set_size (event->periods, 0);
}

static gboolean
add_period (MusterEvent *event, const char *name, GError **error)
{
  g_autoptr (GPtrArray) periods = muster_event_collect_periods (event);
  g_autofree char *names = muster_periods_format (periods);
  guint index;

  if (g_str_equal (name, ANY))
    return TRUE;
  if (periods->len == 0)
    return muster_fail (error, _ ("%s has no periods. Give --years"), event->game->name);
  if (!g_ptr_array_find_with_equal_func (periods, name, muster_period_equal, &index))
    return fail_among (names, error);

  if (!g_ptr_array_find_with_equal_func (event->periods, name, muster_period_equal, NULL))
    g_ptr_array_add (event->periods, g_strdup (periods->pdata[index]));
  return TRUE;
}

static gboolean
set_years (MusterEvent *event, const char *text, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (g_str_equal (text, ANY) ? ".." : text, "..", 2);

  return (g_strv_length (ends) == 2 &&
          muster_event_parse_years (ends[0], ends[1], &event->years)) ||
         muster_fail (error, _ ("Give two years, the earlier first, as in 200BC..1066"));
}

static void
clear_statuses (MusterEvent *event)
{
  event->statuses = 0;
}

static gboolean
add_status (MusterEvent *event, const char *id, GError **error)
{
  int status = muster_terms_find (muster_list_statuses, id);
  g_autofree char *statuses = muster_terms_join_ids (muster_list_statuses);
  g_autofree char *ids = g_strconcat (statuses, ", " ANY ", none", NULL);

  for (int i = 0; muster_list_statuses[i].id != NULL; i++)
    if (i == status || g_str_equal (id, ANY))
      event->statuses |= 1U << i;

  return status >= 0 || g_str_equal (id, ANY) || g_str_equal (id, "none") ||
         fail_among (ids, error);
}

static MusterList *
load_list (const MusterEvent *event, const char *name, GError **error)
{
  MusterList *own = muster_event_lookup_list (event, name);
  g_autoptr (MusterList) list = own != NULL && muster_cli_lookup_list (name) == NULL
                                    ? muster_list_ref (own)
                                    : muster_cli_load_list (name, error);

  if (list == NULL || list->game == event->game)
    return g_steal_pointer (&list);

  muster_fail (error, _ ("The list is for %s, and the event is for %s"), list->game->name,
               event->game->name);
  return NULL;
}

/* A list that the players do not have goes into the file. */
static gboolean
allow (MusterEvent *event, const char *name, GError **error)
{
  g_autoptr (MusterList) list = load_list (event, name, error);
  const MusterList *built_in = list != NULL ? muster_catalogue_lookup (list->id) : NULL;

  if (list == NULL)
    return FALSE;
  if (event->edition != NULL && list->edition != event->edition)
    return muster_fail (error, _ ("The list is for %s, and the event is for %s"),
                        _ (list->edition->name), _ (event->edition->name));

  if (built_in != NULL && g_str_equal (built_in->whole_hash, list->whole_hash))
    {
      muster_event_remove_list (event, list->id);
      muster_event_admit (event, list, TRUE);
    }
  else
    muster_event_put_list (event, list);
  return TRUE;
}

static gboolean
bar (MusterEvent *event, const char *name, GError **error)
{
  g_autoptr (MusterList) list = load_list (event, name, error);

  if (list == NULL)
    return FALSE;

  muster_event_remove_list (event, list->id);
  muster_event_admit (event, list, FALSE);
  return TRUE;
}

static gboolean
give_terrain (MusterEvent *event, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text != '\0' ? text : "=", "=", 2);
  g_autoptr (GString) ids = g_string_new (MUSTER_EVENT_CORE_PIECE);
  const MusterType *found;
  int count = 1;

  if (!muster_event_may_give_terrain (event))
    return muster_fail (error, _ ("In %s an army brings no terrain"), event->game->name);

  found = muster_cli_find_terrain (event->game, parts[0], ids);
  if (found == NULL && !g_str_equal (parts[0], MUSTER_EVENT_CORE_PIECE))
    return fail_among (ids->str, error);
  if (parts[1] != NULL &&
      !muster_cli_parse_number (parts[1], MUSTER_MAX_FREE_TERRAIN, &count, error))
    return FALSE;

  muster_event_set_free_terrain (event, found, count);
  return TRUE;
}

static gboolean
set_rule (MusterEvent *event, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  const MusterRule *rule;
  guint set;
  int value;

  if (g_strv_length (parts) < 2)
    return muster_fail (error, _ ("A value is needed, after “=”"));

  if (event->game->optional_rules != NULL && g_str_equal (parts[0], MUSTER_OPTIONAL_RULES_KEY))
    {
      if (!muster_optional_rules_parse (event->game, parts[1], &set, error))
        return FALSE;

      muster_event_set_optional_rules (event, set);
      return TRUE;
    }

  rule = muster_rule_book_lookup (muster_rule_values_get_book (event->rules), parts[0]);
  if (rule == NULL)
    return muster_fail (error, _ ("There is no rule value “%s”. See “%s rules %s”."), parts[0],
                        MUSTER_CLI_NAME, event->game->id);
  if (event->edition != NULL && !muster_rule_is_for_edition (rule, event->edition->id))
    return muster_fail (error, _ ("The event is for %s, which does not use that value"),
                        _ (event->edition->name));
  if (!muster_rule_parse (rule, parts[1], &value, error))
    return FALSE;

  muster_rule_values_set (event->rules, rule, value, MUSTER_RULE_CONFIRMED);
  return TRUE;
}

/* They apply in this order, since an exception is one only from the terms before it. */
static const Term terms[] = {
  { "name", N_ ("TEXT"), N_ ("The event’s name"), set_name },
  { "date", N_ ("YYYY-MM-DD"), N_ ("Its date"), set_date },
  { "edition", N_ ("EDITION|any"), N_ ("The edition of its lists"), set_edition },
  { "budget", N_ ("N"), N_ ("The points that an army may spend"), set_budget },
  { "period", N_ ("NAME|any"), N_ ("Allow the lists of a period"), add_period, clear_periods },
  { "years", N_ ("FIRST..LAST|any"), N_ ("Allow the lists that touch these years"), set_years },
  { "status", N_ ("STATUS|any|none"), N_ ("Allow this status, in place of rulebook and tournament"),
    add_status, clear_statuses },
  { "allow", N_ ("LIST"), N_ ("Allow a list all the same; your own goes into the file"), allow },
  { "bar", N_ ("LIST"), N_ ("Bar a list"), bar },
  { "terrain", N_ ("TYPE|core[=N]"), N_ ("Give every army free terrain"), give_terrain },
  { "set", N_ ("RULE=VALUE"), N_ ("Set a rule value; rules=2,4 sets the optional rules"),
    set_rule },
};

struct MusterCliEventTerms
{
  GStrv values[G_N_ELEMENTS (terms)];
};

MusterCliEventTerms *
muster_cli_event_terms_new (GArray *entries)
{
  MusterCliEventTerms *self = g_new0 (MusterCliEventTerms, 1);

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      GOptionEntry entry = {
        terms[i].name,    0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->values[i], terms[i].description,
        terms[i].argument
      };

      g_array_append_val (entries, entry);
    }

  return self;
}

void
muster_cli_event_terms_free (MusterCliEventTerms *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    g_strfreev (self->values[i]);
  g_free (self);
}

gboolean
muster_cli_event_terms_check_output (const MusterCliEventTerms *self,
                                     const char *output,
                                     GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    for (GStrv value = self->values[i]; value != NULL && *value != NULL; value++)
      if ((terms[i].apply == allow || terms[i].apply == bar) &&
          !muster_cli_check_output_for_list (output, *value, error))
        return FALSE;

  return muster_cli_check_output (output, NULL, error);
}

gboolean
muster_cli_event_terms_apply (const MusterCliEventTerms *self, MusterEvent *event, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    for (GStrv value = self->values[i]; value != NULL && *value != NULL; value++)
      {
        if (value == self->values[i] && terms[i].begin != NULL)
          terms[i].begin (event);
        if (g_utf8_validate (*value, -1, NULL) ? terms[i].apply (event, *value, error)
                                               : muster_fail (error, _ ("The text is not UTF-8")))
          continue;

        g_prefix_error (error, "--%s %s: ", terms[i].name, *value);
        return FALSE;
      }

  return TRUE;
}
