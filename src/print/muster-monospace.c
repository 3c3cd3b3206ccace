#include "print/muster-monospace.h"

static int
measure_character (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  if (g_unichar_iszerowidth (c))
    return 0;
  return g_unichar_iswide (c) ? 2 : 1;
}

/* A line takes at least one character, however narrow it is. */
static const char *
find_line_end (const char *text, int width)
{
  const char *space = NULL;
  const char *p;

  for (p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      int cells = measure_character (p);

      if (*p == ' ')
        space = p;
      width -= cells;
      if (width < 0 && cells > 0 && p > text)
        return space != NULL ? space : p;
    }

  return p;
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " ");
}

int
muster_monospace_measure (const char *text)
{
  int width = 0;

  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    width += measure_character (p);

  return width;
}

GStrv
muster_monospace_wrap (const char *text, int width)
{
  GPtrArray *lines = g_ptr_array_new ();
  const char *start = skip_spaces (text != NULL ? text : "");

  while (*start != '\0')
    {
      const char *end = find_line_end (start, width);

      g_ptr_array_add (lines, g_strchomp (g_strndup (start, (gsize) (end - start))));
      start = skip_spaces (end);
    }
  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
