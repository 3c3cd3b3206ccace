#include "import/muster-unfolder.h"

#include "core/muster-text.h"

#define MAX_HEADING_LINES 24
#define MAX_WRAPPED_LINES 60
#define MIN_HANGING_INDENT 4

gboolean
muster_unfolder_next_sheet (MusterUnfolder *self, MusterCaptures *kicker)
{
  self->top = self->line;
  while (muster_unfolder_has_more (self))
    self->line++;
  if (!muster_pattern_find (self->kicker, muster_unfolder_get (self), kicker))
    return FALSE;

  self->first_line = self->line;
  muster_unfolder_printf (self, "Edition: %s",
                          muster_captures_keep (kicker, 1, self->reading->strings));
  return TRUE;
}

gboolean
muster_unfolder_has_more (const MusterUnfolder *self)
{
  return self->line < self->reading->text.lines->len &&
         !muster_pattern_find (self->kicker, muster_unfolder_get (self), NULL);
}

const char *
muster_unfolder_get_line (const MusterUnfolder *self, guint line)
{
  const GPtrArray *lines = self->reading->text.lines;

  return line < lines->len && !muster_text_line_is_long (lines->pdata[line]) ? lines->pdata[line]
                                                                             : "";
}

guint
muster_unfolder_get_indent (const MusterUnfolder *self, guint line)
{
  return g_array_index (self->reading->text.indents, guint, line);
}

void
muster_unfolder_set_line (MusterUnfolder *self, guint line, const char *text)
{
  self->reading->text.lines->pdata[line] = (gpointer) text;
}

const char *
muster_unfolder_get (const MusterUnfolder *self)
{
  return muster_unfolder_get_line (self, self->line);
}

void
muster_unfolder_set (MusterUnfolder *self, const char *text)
{
  muster_unfolder_set_line (self, self->line, text);
}

void
muster_unfolder_printf (MusterUnfolder *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  muster_unfolder_set (self, muster_reading_keep (self->reading, g_strdup_vprintf (format, args)));
  va_end (args);
}

static gboolean
is_rule (const MusterUnfolder *self, guint line, char stroke)
{
  const char *text = muster_unfolder_get_line (self, line);

  return *text != '\0' && text[strspn (text, (const char[]){ stroke, '\0' })] == '\0';
}

gboolean
muster_unfolder_is_underlined (const MusterUnfolder *self, char stroke)
{
  return is_rule (self, self->line + 1, stroke);
}

static gboolean
hangs (const MusterUnfolder *self, guint line)
{
  const char *text = muster_unfolder_get_line (self, line);

  return *text != '\0' &&
         muster_unfolder_get_indent (self, line) >=
             muster_unfolder_get_indent (self, self->first_line) + MIN_HANGING_INDENT &&
         !self->is_row (text);
}

guint
muster_unfolder_find_end_of_hanging (const MusterUnfolder *self)
{
  guint end = self->line + 1;

  while (end - self->line <= MAX_WRAPPED_LINES && hangs (self, end))
    end++;

  return end;
}

gboolean
muster_unfolder_find_title (const MusterUnfolder *self, guint *line)
{
  for (guint i = self->first_line; i > self->top && self->first_line - i < MAX_HEADING_LINES; i--)
    if (is_rule (self, i, '='))
      {
        *line = i - 1;
        return TRUE;
      }

  return FALSE;
}

const char *
muster_unfolder_take_lines (MusterUnfolder *self, const char *start, guint first, guint end)
{
  g_autoptr (GString) text = g_string_new (start);

  for (guint i = first; i < end; i++)
    {
      muster_text_join (text, " ", muster_unfolder_get_line (self, i));
      muster_unfolder_set_line (self, i, MUSTER_LINE_IGNORED);
    }

  return muster_reading_keep_prose (self->reading, text->str);
}
