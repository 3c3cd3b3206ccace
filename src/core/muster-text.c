#include "config.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>
#include <locale.h>

#define MAX_FILE_NAME_BYTES 160

/* A program in its build folder takes the catalogues that were built with it. */
static char *
find_catalogues (void)
{
  const char *chosen = g_getenv ("MUSTER_LOCALE_DIR");
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *mark =
      program != NULL ? g_canonicalize_filename ("../../../po/rules.pot", program) : NULL;

  if (chosen != NULL)
    return g_strdup (chosen);
  if (mark != NULL && g_file_test (mark, G_FILE_TEST_EXISTS))
    return g_path_get_dirname (mark);
  return g_strdup (LOCALEDIR);
}

void
muster_init_locale (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
muster_text_is_empty (const char *text)
{
  return text == NULL || *text == '\0';
}

void
muster_text_assign (char **field, const char *text)
{
  char *copy = g_strdup (text != NULL ? text : "");

  g_free (*field);
  *field = copy;
}

void
muster_text_join (GString *string, const char *separator, const char *text)
{
  if (muster_text_is_empty (text))
    return;

  if (string->len > 0)
    g_string_append (string, separator);
  g_string_append (string, text);
}

char *
muster_text_to_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      GUnicodeType type = g_unichar_type (c);
      gboolean breaks = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                        type == G_UNICODE_PARAGRAPH_SEPARATOR;

      g_string_append_unichar (line, breaks ? ' ' : c);
    }

  return g_string_free (line, FALSE);
}

char *
muster_text_cut (const char *text, int max_characters)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), max_characters));
}

int
muster_text_compare_elements (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

char *
muster_text_fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);

  for (const char *p = decomposed; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c);
    }

  return g_string_free (folded, FALSE);
}

char *
muster_text_to_words (const char *text)
{
  g_autofree char *folded = muster_text_fold (text);
  GString *words = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (words, g_utf8_get_char (p));
    else if (words->len > 0 && words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');

  return g_strchomp (g_string_free (words, FALSE));
}

gboolean
muster_text_matches (const char *folded_text, const char *folded_query)
{
  g_auto (GStrv) words = g_strsplit_set (folded_query, " \t", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (folded_text, words[i]) == NULL)
      return FALSE;

  return TRUE;
}

char *
muster_text_to_file_name (const char *text, const char *extension)
{
  g_autofree char *line = muster_text_to_line (text);
  const char *start;

  g_strdelimit (line, "/\\:*?\"<>|", '-');
  if (strlen (line) > MAX_FILE_NAME_BYTES)
    *g_utf8_find_prev_char (line, line + MAX_FILE_NAME_BYTES + 1) = '\0';
  g_strchomp (line);
  start = line + strspn (line, ". -");

  return g_strconcat (*start != '\0' ? start : _ ("Army"), extension != NULL ? "." : NULL,
                      extension, NULL);
}

gboolean
muster_text_is_date (const char *text)
{
  g_autofree char *shown = muster_text_format_date (text);

  return shown != NULL && g_regex_match_simple ("^\\d{4}-\\d\\d-\\d\\d$", text, 0, 0);
}

char *
muster_text_format_date (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) day = g_date_time_new_from_iso8601 (noon, NULL);

  /* Translators: a date, as in “25 Dec 2026”. See g_date_time_format(). */
  return day != NULL ? g_date_time_format (day, _ ("%-e %b %Y")) : NULL;
}
