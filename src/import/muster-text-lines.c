#include "import/muster-text-lines.h"

#define SEPARATORS "\t|;,"
#define MIN_SEPARATORS_IN_A_ROW 3
#define MAX_TAG_LENGTH 80
#define FULL_WIDTH 0xfee0U /* from an ASCII character to its wide form */

static const char *const forum_tags[] = {
  "b",    "i",    "u",     "url", "color", "size", "font", "quote",
  "code", "list", "table", "*",   "tr",    "td",   "th",   NULL,
};

/* Returns what a typewriter has for @c, or NULL to keep it. */
static const char *
to_typewriter (gunichar c)
{
  if (c == '\t')
    return NULL;
  if (c == 0x2212 || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
    return "-";
  if ((c >= 0x2018 && c <= 0x201b) || c == 0x2032)
    return "'";
  if ((c >= 0x201c && c <= 0x201f) || c == 0x2033)
    return "\"";
  if (c == 0x2026)
    return "...";
  if (c == 0xad || c == 0x200b || c == 0x200e || c == 0x200f || c == 0x2060 || c == 0xfeff)
    return "";
  return g_unichar_isspace (c) || g_unichar_iscntrl (c) ? " " : NULL;
}

static void
append_plain (GString *plain, const char *start, const char *end)
{
  for (const char *c = start; c < end; c = g_utf8_next_char (c))
    {
      const char *typed = g_ascii_isprint (*c) ? NULL : to_typewriter (g_utf8_get_char (c));

      if (typed != NULL)
        g_string_append (plain, typed);
      else if (g_ascii_isprint (*c))
        g_string_append_c (plain, *c);
      else if (g_unichar_isdigit (g_utf8_get_char (c)))
        g_string_append_c (plain, (char) ('0' + g_unichar_digit_value (g_utf8_get_char (c))));
      else if (g_utf8_get_char (c) >= FULL_WIDTH + '!' && g_utf8_get_char (c) <= FULL_WIDTH + '~')
        g_string_append_c (plain, (char) (g_utf8_get_char (c) - FULL_WIDTH));
      else
        g_string_append_len (plain, c, g_utf8_next_char (c) - c);
    }
}

/* The length of the line break at @c, or 0. */
static gsize
measure_break (const char *c)
{
  if (c[0] == '\r')
    return c[1] == '\n' ? 2 : 1;
  if (c[0] == '\xe2' && c[1] == '\x80' && (c[2] == '\xa8' || c[2] == '\xa9'))
    return 3;
  if (c[0] == '\xc2' && c[1] == '\x85')
    return 2;
  return c[0] == '\n';
}

/* The length of a tag such as [b], [/td] or [color=red] at @c, or 0. */
static gsize
measure_tag (const char *c, gboolean *ends_cell)
{
  const char *name = c + 1 + (c[1] == '/');
  gsize length = 0;

  while (length < MAX_TAG_LENGTH && name[length] != '\0' && strchr ("[]", name[length]) == NULL)
    length++;
  if (name[length] != ']')
    return 0;

  for (const char *const *tag = forum_tags; *tag != NULL; tag++)
    if (g_ascii_strncasecmp (name, *tag, strlen (*tag)) == 0 && strchr ("=]", name[strlen (*tag)]))
      {
        *ends_cell = c[1] == '/' && (g_str_equal (*tag, "td") || g_str_equal (*tag, "th"));
        return (gsize) (name - c) + length + 1;
      }

  return 0;
}

static void
drop_tags (char *line)
{
  char *out = line;

  for (const char *c = line; *c != '\0';)
    {
      gboolean ends_cell = FALSE;
      gsize length = *c == '[' ? measure_tag (c, &ends_cell) : 0;

      if (length == 0)
        *out++ = *c++;
      if (ends_cell)
        *out++ = '\t';
      c += length;
    }
  *out = '\0';
}

static const char *
skip_quoting (const char *line)
{
  const char *rest = line + strspn (line, " ");

  return *rest == '>' ? rest + strspn (rest, "> ") : line;
}

static guint
measure_indent (const char *line)
{
  const char *start = line + strspn (line, "> ");
  const char *c = start;

  while (c > line && c[-1] == ' ')
    c--;

  return (guint) (start - c);
}

static guint
count_char (const char *line, char wanted)
{
  guint count = 0;

  for (const char *c = line; *c != '\0'; c++)
    count += *c == wanted;

  return count;
}

/* The one that the most lines are full of. Prose has commas and semicolons too, which does no harm:
 * muster_text_lines_to_prose() puts them back. */
static char
find_separator (const GPtrArray *lines)
{
  char best = SEPARATORS[0];
  guint most = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      guint n_full = 0;

      for (guint i = 0; i < lines->len; i++)
        n_full += count_char (lines->pdata[i], *separator) >= MIN_SEPARATORS_IN_A_ROW;
      if (n_full > most)
        {
          best = *separator;
          most = n_full;
        }
    }

  return best;
}

/* The closing quote of the cell that @c opens, or NULL if it is not a quoted cell. */
static const char *
find_closing_quote (const char *c, char separator)
{
  const char *after;

  if (*c != '"')
    return NULL;

  for (c++; *c != '\0' && (c[0] != '"' || c[1] == '"'); c++)
    c += *c == '"';
  if (*c == '\0')
    return NULL;

  after = c + 1 + strspn (c + 1, " ");
  return *after == '\0' || *after == separator ? c : NULL;
}

/* The line can only shrink. */
static void
part_cells (char *line, char separator)
{
  const char *c = line;
  char *out = line;

  while (*c != '\0')
    {
      const char *start = c + strspn (c, " ");
      const char *quote;

      /* Spreadsheets guard “+1” against being taken for a sum, as ="+1" or '+1. */
      start += start[0] == '=' && start[1] == '"';
      quote = find_closing_quote (start, separator);
      if (quote != NULL)
        {
          for (c = start + 1; c < quote; c += *c == '"' ? 2 : 1)
            *out++ = *c;
          c++;
        }
      else if (start[0] == '\'' && start[1] != '\0' &&
               strchr (MUSTER_FORMULA_STARTS, start[1]) != NULL)
        c = start + 1;

      while (*c != '\0' && *c != separator)
        *out++ = *c++;
      if (*c == separator)
        {
          *out++ = '\t';
          c++;
        }
    }
  *out = '\0';
}

void
muster_text_lines_init (MusterTextLines *self, const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);

  self->lines = g_ptr_array_new ();
  self->n_skipped = g_array_new (FALSE, FALSE, sizeof (guint));
  self->n_dropped = g_array_new (FALSE, FALSE, sizeof (guint));
  self->indents = g_array_new (FALSE, FALSE, sizeof (guint));
  self->strings = g_string_chunk_new (4096);
  for (const char *start = text, *end; *start != '\0'; start = end + measure_break (end))
    {
      for (end = start; *end != '\0' && measure_break (end) == 0;)
        end++;

      g_string_truncate (line, 0);
      append_plain (line, start, end);
      drop_tags (line->str);
      g_array_append_vals (self->indents, &(guint){ measure_indent (line->str) }, 1);
      g_ptr_array_add (self->lines,
                       g_string_chunk_insert (self->strings, skip_quoting (line->str)));
    }

  self->separator = find_separator (self->lines);
  for (guint i = 0; i < self->lines->len; i++)
    {
      char *cells = self->lines->pdata[i];
      guint n_skipped = 0;
      guint n_tabs;

      part_cells (cells, self->separator);
      for (const char *c = cells; g_ascii_isspace (*c); c++)
        n_skipped += *c == '\t';
      g_array_append_val (self->n_skipped, n_skipped);
      n_tabs = count_char (cells, '\t') - n_skipped;
      g_strstrip (cells);
      g_array_append_vals (self->n_dropped, &(guint){ n_tabs - count_char (cells, '\t') }, 1);
    }
}

void
muster_text_lines_clear (MusterTextLines *self)
{
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_clear_pointer (&self->n_skipped, g_array_unref);
  g_clear_pointer (&self->n_dropped, g_array_unref);
  g_clear_pointer (&self->indents, g_array_unref);
  g_clear_pointer (&self->strings, g_string_chunk_free);
}

char *
muster_text_lines_to_prose (const MusterTextLines *self, const char *text, gssize length)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  gboolean is_punctuation = self->separator == ',' || self->separator == ';';
  GString *prose = g_string_new (NULL);

  while (text < end)
    {
      guint n_tabs = 0;
      guint n_spaces = 0;

      for (; text < end && (*text == ' ' || *text == '\t'); text++)
        *text == ' ' ? n_spaces++ : n_tabs++;
      if (text == end)
        break;

      if (prose->len > 0 && n_tabs == 1 && is_punctuation)
        g_string_append_c (prose, self->separator);
      if (prose->len > 0 && (n_spaces > 0 || n_tabs > (is_punctuation ? 1 : 0)))
        g_string_append_c (prose, ' ');
      g_string_append_c (prose, *text++);
    }

  return g_string_free (prose, FALSE);
}

char *
muster_text_to_plain (const char *text)
{
  GString *plain = g_string_new (NULL);

  append_plain (plain, text, text + strlen (text));

  return g_string_free (plain, FALSE);
}
