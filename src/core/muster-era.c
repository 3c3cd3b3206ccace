#include "core/muster-era.h"

#include <glib/gi18n.h>

/* Matches the letters of @format, however they are spaced and dotted, as a whole word. */
static GRegex *
match_era (const char *format)
{
  g_autoptr (GString) words = g_string_new (format);
  g_autoptr (GString) pattern = g_string_new ("(?<!\\pL)");
  const char *gap = "";

  g_string_replace (words, "%d", "", 0);
  for (const char *at = words->str; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      {
        g_string_append_unichar (g_string_append (pattern, gap), g_utf8_get_char (at));
        gap = "[.\\-\\p{Zs}]*";
      }
  if (*gap == '\0')
    return NULL;
  g_string_append (pattern, "(?!\\pL)\\.?");

  return g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL);
}

static char *
replace_era (const char *text, const char *format, const char *english)
{
  g_autoptr (GRegex) era = match_era (format);
  char *replaced =
      era != NULL ? g_regex_replace_literal (era, text, -1, 0, english, 0, NULL) : NULL;

  return replaced != NULL ? replaced : g_strdup (text);
}

char *
muster_era_put_in_english (const char *text)
{
  g_autoptr (GString) spaced = g_string_new (text);
  g_autofree char *before = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return g_strdup (text);
  g_string_replace (spaced, "\u00a0", " ", 0);
  before = replace_era (spaced->str, _ ("%d BC"), "BC");

  return replace_era (before, _ ("%d AD"), "AD");
}
