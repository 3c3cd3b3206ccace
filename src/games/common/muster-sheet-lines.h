#pragma once

#include "core/muster-text.h"
#include "import/muster-reader.h"

/* For a reader that rewrites the lines of one of Muster's own sheets as those of a list. */

#define IGNORED "---" /* a line that the reader of lists passes over */
#define MAX_HEADING_LINES 24
#define MAX_WRAPPED_LINES 60
#define MIN_HANGING_INDENT 4

/* A line that is too long for a pattern, or is past the end, is empty. */
static inline const char *
get_line (const MusterReading *reading, guint line)
{
  const char *text = line < reading->text.lines->len ? reading->text.lines->pdata[line] : "";

  return muster_text_line_is_long (text) ? "" : text;
}

static inline guint
get_indent (const MusterReading *reading, guint line)
{
  return g_array_index (reading->text.indents, guint, line);
}

static inline void
set_line (MusterReading *reading, guint line, const char *text)
{
  reading->text.lines->pdata[line] = (gpointer) text;
}

/* Returns lines that were one before they were wrapped, as prose, and leaves them out. */
static inline const char *
take_lines (MusterReading *reading, guint first, guint end)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    {
      muster_text_join (text, " ", get_line (reading, i));
      set_line (reading, i, IGNORED);
    }

  return muster_reading_keep_prose (reading, text->str);
}
