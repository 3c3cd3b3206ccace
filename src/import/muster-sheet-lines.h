#pragma once

#include "import/muster-reader.h"

/* For a reader that rewrites the lines of one of Muster's own sheets as those of a list. */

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
