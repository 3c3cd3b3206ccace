#include "import/muster-heading.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

#define TRIMMED " \t,;:=-"

/* “300 - 190 BC” is all before Christ. */
void
muster_years_set (MusterYears *self, const MusterCaptures *span)
{
  int first = muster_captures_get_int (span, 1, 0);
  int last = muster_captures_get_int (span, 3, 0);

  if (muster_captures_has (span, 4))
    last = -last;
  if (muster_captures_has (span, 2) || muster_captures_has (span, 4))
    first = -first;
  if (first <= last)
    *self = (MusterYears){ TRUE, first, last };
}

void
muster_years_take (MusterYears *self, char *name)
{
  static MusterPattern span_at_end = { "\\(?" MUSTER_SPAN_PATTERN "\\)?\\s*$" };
  static MusterPattern year_at_end = { "\\(?(?<!\\w)(?|(\\d{1,4})" MUSTER_ERA_PATTERN
                                       "|(1\\d\\d\\d))\\)?\\s*$" };
  static MusterPattern span = { MUSTER_SPAN_PATTERN };
  MusterCaptures match;
  MusterCaptures end;
  gboolean has_span = muster_pattern_find (&span, name, &match);

  if (has_span)
    muster_years_set (self, &match);
  if (has_span && muster_pattern_find (&span_at_end, name, &end) && self->known &&
      end.start[1] == match.start[1])
    muster_captures_blank (&end, name);
  else if (muster_pattern_find (&year_at_end, name, &end))
    {
      int year = muster_captures_get_int (&end, 1, 0) * (muster_captures_has (&end, 2) ? -1 : 1);

      /* The end of a name that has other years in it stays there. */
      if (self->known)
        self->last = MAX (self->last, year);
      else
        {
          *self = (MusterYears){ TRUE, year, year };
          muster_captures_blank (&end, name);
        }
    }
}

char *
muster_years_write (const MusterYears *self)
{
  const char *era = self->last < 0 ? "BC" : "AD";

  if (!self->known)
    return g_strdup ("");
  if (self->first == self->last)
    return g_strdup_printf ("%d %s", ABS (self->last), era);

  return g_strdup_printf ("%d%s-%d %s", ABS (self->first),
                          self->first < 0 && self->last >= 0 ? " BC" : "", ABS (self->last), era);
}

static gboolean
is_shouted (const char *name)
{
  guint n_upper = 0;
  guint n_lower = 0;

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    {
      n_upper += g_unichar_isupper (g_utf8_get_char (c));
      n_lower += g_unichar_islower (g_utf8_get_char (c));
    }

  return n_upper > 2 * n_lower + 3;
}

static char *
calm (const char *name)
{
  static MusterPattern kept = { "^\\W*(?:[IVX]+|AD|BC)\\W*$" };
  static MusterPattern small = { "^(?:and|of|the|in|or|with)$" };
  g_auto (GStrv) words = g_strsplit (name, " ", -1);
  GString *calmed = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    {
      gboolean is_kept = muster_pattern_find (&kept, *word, NULL);
      gboolean is_inside = word > words && muster_pattern_find (&small, *word, NULL);

      if (word > words)
        g_string_append_c (calmed, ' ');
      for (const char *c = *word; *c != '\0'; c = g_utf8_next_char (c))
        {
          gunichar letter = g_utf8_get_char (c);

          g_string_append_unichar (calmed,
                                   is_inside && !is_kept ? g_unichar_tolower (letter) : letter);
          is_inside = g_unichar_isalnum (letter) || letter == '\'';
        }
    }

  return g_string_free (calmed, FALSE);
}

static char *
trim (char *text)
{
  char *start = text + strspn (text, TRIMMED "#*_");
  char *end = start + strlen (start);

  while (end > start && strchr (TRIMMED "*_(", end[-1]) != NULL)
    *--end = '\0';

  return start;
}

void
muster_heading_read_title (MusterHeading *self, const char *title, GStringChunk *strings)
{
  static MusterPattern quoted = { "^\\s*\"(.+)\"" };
  static MusterPattern roughly = { "\\b(?:about|around|circa|from|after|before) \\d+ ?[a-z.]*$" };
  g_autofree char *copy = g_strdup (title);
  g_autofree char *name = NULL;
  char *text = trim (copy);
  MusterCaptures match;

  if (muster_pattern_find (&quoted, text, &match))
    {
      name = muster_captures_dup (&match, 1);
      muster_years_take (&self->years, text + match.end[0]);
    }
  else
    {
      if (!muster_pattern_find (&roughly, text, NULL))
        muster_years_take (&self->years, text);
      text = trim (g_strdelimit (text, "\t", ' '));
      name = is_shouted (text) ? calm (text) : g_strdup (text);
    }

  if (*g_strstrip (name) != '\0')
    self->name = g_string_chunk_insert (strings, name);
}

void
muster_heading_read_source (MusterHeading *self, const char *text, GStringChunk *strings)
{
  static MusterPattern url = { "<?(https?://[^\\s>]+)>?" };
  static MusterPattern page = { "(?:^|[\\s,]+)(?:page|pp?\\.)\\s*([^\\s,]+)[\\s,]*$" };
  g_autofree char *rest = g_strdup (text);
  MusterCaptures match;

  if (muster_pattern_find (&url, rest, &match))
    {
      self->url = muster_captures_keep (&match, 1, strings);
      muster_captures_blank (&match, rest);
    }
  if (muster_pattern_find (&page, rest, &match))
    {
      self->page = muster_captures_keep (&match, 1, strings);
      muster_captures_blank (&match, rest);
    }
  if (*trim (rest) != '\0')
    self->source = g_string_chunk_insert (strings, trim (rest));
}

static void
set_source (JsonObject *json, const char *key, const char *text)
{
  if (!muster_text_is_empty (text))
    muster_json_set_text (muster_json_ensure_object (json, "source"), key, text);
}

JsonObject *
muster_heading_to_json (const MusterHeading *self, MusterReading *reading, guint line)
{
  const char *name = self->name != NULL             ? self->name
                     : reading->game->has_scenarios ? _ ("Unnamed Scenario")
                                                    : _ ("Unnamed List");
  g_autofree char *short_name = muster_text_cut (name, MUSTER_MAX_NAME_LENGTH);
  JsonObject *json = muster_list_json_new (reading->game, short_name);

  if (self->name == NULL)
    muster_reading_doubt (reading, line, MUSTER_DOUBT_REMARK, "name",
                          reading->game->has_scenarios ? _ ("The text does not name the scenario.")
                                                       : _ ("The text does not name the army."));
  if (self->years.known)
    {
      json_array_add_int_element (muster_json_ensure_array (json, "years"), self->years.first);
      json_array_add_int_element (muster_json_ensure_array (json, "years"), self->years.last);
    }
  set_source (json, "name", self->source);
  set_source (json, "page", self->page);
  set_source (json, "url", self->url);

  return json;
}

char *
muster_heading_write_title (const MusterList *list)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (64);
  g_autofree char *name = muster_text_to_plain (list->name);
  g_autofree char *years = muster_years_write (&list->years);
  const char *comma = list->years.known ? ", " : "";
  g_autofree char *plain = g_strconcat (name, comma, years, NULL);
  MusterHeading read = { 0 };

  muster_heading_read_title (&read, plain, strings);
  if (g_strcmp0 (read.name, name) == 0 && !g_ascii_isdigit (*name) && strchr (name, ':') == NULL &&
      read.years.first == list->years.first && read.years.last == list->years.last)
    return g_steal_pointer (&plain);

  return g_strconcat ("\"", name, "\"", comma, years, NULL);
}

void
muster_heading_append_notes (GString *text, const MusterList *list)
{
  for (guint i = 0; i < list->notes->len; i++)
    muster_text_append_fact (text, "Note", list->notes->pdata[i]);
  for (guint i = 0; i < list->gaps->len; i++)
    muster_text_append_fact (text, "Gap", list->gaps->pdata[i]);
}

void
muster_heading_append_source (GString *text, const MusterList *list)
{
  g_autoptr (GString) source = g_string_new (list->source_name);

  if (list->source_page != NULL)
    g_string_append_printf (source, "%spage %s", source->len > 0 ? ", " : "", list->source_page);
  muster_text_join (source, " ", list->source_url);
  if (source->len > 0)
    muster_text_append_fact (text, "Source", source->str);
}

void
muster_text_append_fact (GString *text, const char *label, const char *words)
{
  g_autofree char *line = g_strconcat (label, ": ", words, NULL);
  g_autofree char *plain = muster_text_to_plain (line);

  g_string_append_printf (text, "%s\n", plain);
}
