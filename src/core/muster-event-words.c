#include "core/muster-event-words.h"

#include "core/muster-era.h"
#include "core/muster-optional-rules.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static void
clear_term (gpointer data)
{
  MusterEventTerm *term = data;

  g_free (term->title);
  g_free (term->text);
}

/* Takes @text, and adds nothing if that is empty. */
static void
add_term (GArray *terms, const char *id, const char *title, char *text)
{
  MusterEventTerm term = { id, NULL, text };

  if (muster_text_is_empty (text))
    {
      g_free (text);
      return;
    }

  term.title = g_strdup (title);
  g_array_append_val (terms, term);
}

static char *
format_points (const MusterEvent *self)
{
  int points = muster_event_get_points (self);

  if (!muster_game_has_points (self->game))
    return NULL;
  if (points > 0 || self->budget != MUSTER_UNKNOWN)
    return g_strdup_printf ("%d", points);

  return g_strdup (self->edition == NULL ? _ ("As in each edition’s rules") : _ ("Not set"));
}

static char *
format_statuses (const MusterEvent *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; muster_list_statuses[i].id != NULL; i++)
    if (self->statuses & 1U << i)
      muster_text_join (text, ", ", _ (muster_list_statuses[i].name));
  if (text->len == 0)
    g_string_assign (text, _ ("Only the lists that the event names"));

  return g_string_free (text, FALSE);
}

static char *
format_count (guint n_lists)
{
  return n_lists > 0 ? g_strdup_printf (ngettext ("%u list", "%u lists", n_lists), n_lists) : NULL;
}

static char *
format_optional_rules (const MusterEvent *self)
{
  guint set = muster_optional_rules_in_force (self->game, self->rules);
  GString *text = g_string_new (set == 0 ? C_ ("optional rules", "None") : NULL);

  for (guint i = 0; i < muster_optional_rules_count (self->game); i++)
    {
      g_autofree char *title = muster_optional_rules_dup_title (self->game, self->rules, i);

      muster_text_join (text, "; ", set & 1U << i ? title : NULL);
    }

  return g_string_free (text, FALSE);
}

static void
add_rule_values (GArray *terms, const MusterEvent *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->rules);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_event_sets_rule (self, rule) && !muster_optional_rules_include (self->game, rule))
      {
        g_autofree char *title = muster_rule_dup_full_title (rule);

        add_term (terms, rule->id, title,
                  muster_rule_format (rule, muster_rule_values_get (self->rules, rule)));
      }
}

static void
add_pieces (GString *text, const char *name, int count)
{
  g_autofree char *several = count > 1 ? g_strdup_printf ("%d × %s", count, name) : NULL;

  muster_text_join (text, ", ", count == 1 ? name : several);
}

static MusterEventTerm *
find_term (const GArray *terms, const char *id)
{
  for (guint i = 0; i < terms->len; i++)
    if (g_str_equal (g_array_index (terms, MusterEventTerm, i).id, id))
      return &g_array_index (terms, MusterEventTerm, i);

  return NULL;
}

static void
add_change (GString *text, const char *title, const char *before, const char *after)
{
  g_autofree char *line = NULL;

  if (g_strcmp0 (before, after) == 0)
    return;

  if (before == NULL)
    line = g_strdup_printf (_ ("%s: now %s"), title, after);
  else if (after == NULL)
    line = g_strdup_printf (_ ("%s: no longer %s"), title, before);
  else
    line = g_strdup_printf (_ ("%s: now %s, and was %s"), title, after, before);
  muster_text_join (text, "\n", line);
}

static const char *
find_name (const GPtrArray *lists, const char *id)
{
  for (guint i = 0; i < lists->len; i++)
    if (g_str_equal (((const MusterList *) lists->pdata[i])->id, id))
      return ((const MusterList *) lists->pdata[i])->name;

  return id;
}

static void
name_lists (GArray *terms, const char *term_id, const GPtrArray *ids, const GPtrArray *lists)
{
  MusterEventTerm *term = find_term (terms, term_id);
  GString *names;

  if (term == NULL)
    return;

  names = g_string_new (NULL);
  for (guint i = 0; i < ids->len; i++)
    muster_text_join (names, "; ", find_name (lists, ids->pdata[i]));
  g_free (term->text);
  term->text = g_string_free (names, FALSE);
}

static gboolean
parse_year (const char *typed, int *year)
{
  g_autofree char *text = muster_era_put_in_english (typed);

  if (!g_regex_match_simple ("^\\s*(-[0-9]{1,4}|[0-9]{1,4} *(BCE?|AD|CE)?)\\s*$", text,
                             G_REGEX_CASELESS, 0))
    return FALSE;

  *year = (int) g_ascii_strtoll (text, NULL, 10) * (strpbrk (text, "Bb") != NULL ? -1 : 1);
  return TRUE;
}

GArray *
muster_event_list_terms (const MusterEvent *self)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (MusterEventTerm));

  g_array_set_clear_func (terms, clear_term);
  add_term (terms, "date", _ ("Date"), muster_event_format_date (self));
  add_term (terms, "game", _ ("Game"),
            g_strdup (self->edition != NULL ? _ (self->edition->name) : self->game->name));
  add_term (terms, "points", _ ("Points"), format_points (self));
  add_term (terms, "periods", ngettext ("Period", "Periods", self->periods->len),
            muster_periods_format (self->periods));
  add_term (terms, "years", _ ("Years"), muster_years_format (&self->years));
  if (!self->game->has_collections)
    add_term (terms, "statuses", _ ("Sources"), format_statuses (self));
  add_term (terms, "allowed", _ ("Also allowed"), format_count (self->allowed->len));
  add_term (terms, "barred", _ ("Barred"), format_count (self->barred->len));
  add_term (terms, "lists", _ ("The event’s own"),
            format_count (g_hash_table_size (self->list_hashes)));
  add_term (terms, "terrain", _ ("Free terrain"), muster_event_format_terrain (self, NULL));
  if (muster_optional_rules_count (self->game) > 0)
    add_term (terms, "optional-rules", _ ("Optional rules"), format_optional_rules (self));
  add_rule_values (terms, self);

  return terms;
}

void
muster_event_name_exceptions (const MusterEvent *self, GArray *terms, const GPtrArray *lists)
{
  name_lists (terms, "allowed", self->allowed, lists);
  name_lists (terms, "barred", self->barred, lists);
}

char *
muster_event_count_lists (const MusterEvent *self, const GPtrArray *lists)
{
  GString *text = g_string_new (NULL);
  guint n_allowed = 0;
  guint n_unsure = 0;

  for (guint i = 0; i < lists->len; i++)
    {
      MusterEligibility eligibility = muster_event_judge_list (self, lists->pdata[i]);

      n_allowed += eligibility == MUSTER_ELIGIBLE;
      n_unsure += eligibility != MUSTER_ELIGIBLE && !muster_eligibility_rules_out (eligibility);
    }

  if (self->game->has_collections && n_allowed == 0)
    g_string_assign (text, _ ("Any collection allowed"));
  else if (self->game->has_scenarios)
    g_string_printf (text, ngettext ("%u scenario allowed", "%u scenarios allowed", n_allowed),
                     n_allowed);
  else
    g_string_printf (text, ngettext ("%u list allowed", "%u lists allowed", n_allowed), n_allowed);
  if (n_unsure > 0)
    g_string_append_printf (
        g_string_append (text, " · "),
        ngettext ("%u for the organiser to decide", "%u for the organiser to decide", n_unsure),
        n_unsure);

  return g_string_free (text, FALSE);
}

char *
muster_event_caption_list (const MusterEvent *self, const MusterList *list)
{
  g_autofree char *years = muster_list_format_years (list);
  GString *text = g_string_new (NULL);

  if (muster_event_owns_list (self, list))
    g_string_assign (text, _ ("The event’s own"));
  else if (g_ptr_array_find_with_equal_func (self->allowed, list->id, g_str_equal, NULL))
    g_string_assign (text, _ ("By exception"));
  else if (muster_event_judge_list (self, list) != MUSTER_ELIGIBLE)
    g_string_assign (text, _ ("Ask the organiser"));
  muster_text_join (text, " · ", years);
  muster_text_join (text, " · ", list->periods->len > 0 ? list->periods->pdata[0] : NULL);

  return g_string_free (text, FALSE);
}

gboolean
muster_event_parse_years (const char *first, const char *last, MusterYears *years)
{
  MusterYears read = { .known = *first != '\0' || *last != '\0' };

  if (read.known && (!parse_year (first, &read.first) || !parse_year (last, &read.last) ||
                     read.first > read.last))
    return FALSE;

  *years = read;
  return TRUE;
}

char *
muster_event_spell_year (const MusterYears *years, int year)
{
  return years->known ? g_strdup_printf (year < 0 ? "%d BC" : "%d", ABS (year)) : g_strdup ("");
}

char *
muster_event_format_date (const MusterEvent *self)
{
  return muster_text_format_date (self->date);
}

char *
muster_event_dup_title (const MusterEvent *self)
{
  g_autofree char *date = muster_event_format_date (self);

  /* Translators: an event's name, and its date. */
  return date != NULL ? g_strdup_printf (C_ ("event", "%s, %s"), self->name, date)
                      : g_strdup (self->name);
}

char *
muster_event_dup_summary (const MusterEvent *self)
{
  int points = muster_event_get_points (self);
  g_autofree char *periods = muster_periods_format (self->periods);
  g_autofree char *years = muster_years_format (&self->years);
  GString *text = g_string_new (NULL);

  if (points > 0)
    g_string_printf (text, ngettext ("%d point", "%d points", points), points);
  muster_text_join (text, " · ", periods);
  muster_text_join (text, " · ", years);
  if (text->len == 0)
    g_string_assign (text, self->game->name);

  return g_string_free (text, FALSE);
}

char *
muster_event_format_terrain (const MusterEvent *self, const MusterRoster *roster)
{
  const MusterType *core = roster != NULL ? roster->core_terrain : NULL;
  g_autoptr (GString) text = NULL;
  int n_core;

  if (self == NULL || self->free_terrain->len == 0)
    return NULL;

  text = g_string_new (NULL);
  n_core = muster_event_get_free_terrain (self, NULL);
  for (const MusterType *type = self->game->terrain_types; type->id != NULL; type++)
    add_pieces (text, _ (type->name),
                muster_event_get_free_terrain (self, type) + (type == core ? n_core : 0));
  if (core == NULL)
    add_pieces (text, _ ("Extra core piece"), n_core);

  return g_strdup (text->str);
}

char *
muster_event_describe_changes (const MusterEvent *older, const MusterEvent *newer)
{
  g_autoptr (GArray) before = muster_event_list_terms (older);
  g_autoptr (GArray) after = muster_event_list_terms (newer);
  GString *text = g_string_new (NULL);

  add_change (text, _ ("Name"), older->name, newer->name);
  for (guint i = 0; i < after->len; i++)
    {
      const MusterEventTerm *term = &g_array_index (after, MusterEventTerm, i);
      const MusterEventTerm *old = find_term (before, term->id);

      add_change (text, term->title, old != NULL ? old->text : NULL, term->text);
    }
  for (guint i = 0; i < before->len; i++)
    {
      const MusterEventTerm *old = &g_array_index (before, MusterEventTerm, i);

      if (find_term (after, old->id) == NULL)
        add_change (text, old->title, old->text, NULL);
    }
  if (!muster_event_names_same_lists (older, newer))
    muster_text_join (text, "\n", _ ("The lists that the event names have changed"));

  return g_string_free (text, FALSE);
}

char *
muster_periods_format (const GPtrArray *periods)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < periods->len; i++)
    muster_text_join (text, ", ", periods->pdata[i]);

  return g_string_free (text, FALSE);
}
