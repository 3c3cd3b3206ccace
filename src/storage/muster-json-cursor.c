#include "storage/muster-json-cursor.h"

#include "core/muster-text.h"
#include "storage/muster-json-reader.h"

#include <glib/gi18n.h>

/* The syntax is known to be sound, so commas and colons say nothing. */
static char
peek (MusterJsonCursor *self)
{
  if (self->error != NULL)
    return '\0';

  while (*self->at == ',' || *self->at == ':' || g_ascii_isspace (*self->at))
    self->at++;

  return *self->at;
}

static gboolean
take_word (MusterJsonCursor *self, const char *word)
{
  if (peek (self) != *word)
    return FALSE;

  self->at += strlen (word);
  return TRUE;
}

static void
enter (MusterJsonCursor *self)
{
  self->depth++;
  self->path[self->depth].key = NULL;
  self->path[self->depth].count = 0;
}

static gboolean
advance (MusterJsonCursor *self, const char *closer, guint max)
{
  if (self->error != NULL)
    return FALSE;
  if (!take_word (self, closer) && self->path[self->depth].count++ < max)
    return TRUE;

  if (self->path[self->depth--].count > max)
    muster_json_cursor_fail (self, _ ("there are more items here than the limit of %u"), max);
  return FALSE;
}

static gunichar
take_code_unit (MusterJsonCursor *self)
{
  gunichar unit = 0;

  self->at += strlen ("\\u");
  for (int i = 0; i < 4; i++)
    unit = unit * 16 + (gunichar) g_ascii_xdigit_value (*self->at++);

  return unit;
}

/* Writes the character of an escape at @to, and returns its length. */
static int
take_escape (MusterJsonCursor *self, char *to)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  gunichar character;

  if (self->at[1] != 'u')
    {
      *to = meanings[strchr (letters, self->at[1]) - letters];
      self->at += 2;
      return 1;
    }

  character = take_code_unit (self);
  if ((character & 0xFC00) == 0xD800)
    character = 0x10000 + ((character & 0x3FF) << 10) + (take_code_unit (self) & 0x3FF);

  return g_unichar_to_utf8 (character, to);
}

static char *
dup_path (const MusterJsonCursor *self, const char *key)
{
  GString *path = g_string_new (self->path[0].key);

  for (guint i = 1; i <= self->depth; i++)
    if (self->path[i].key != NULL)
      muster_text_join (path, ".", self->path[i].key);
    else
      g_string_append_printf (path, "[%u]", self->path[i].count - 1);
  muster_text_join (path, ".", key);

  return g_string_free (path, FALSE);
}

void
muster_json_cursor_begin (MusterJsonCursor *self, char *text, const char *name)
{
  self->at = text;
  self->error = NULL;
  self->depth = 0;
  self->path[0].key = name;
}

gboolean
muster_json_cursor_end (MusterJsonCursor *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
muster_json_cursor_fail (MusterJsonCursor *self, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  muster_json_cursor_fail_at (self, "", cause);
}

void
muster_json_cursor_fail_at (MusterJsonCursor *self, const char *key, const char *cause)
{
  g_autofree char *path = self->error == NULL ? dup_path (self, key) : NULL;

  if (path != NULL)
    self->error = muster_json_error_new (path, cause);
}

void
muster_json_cursor_enter_object (MusterJsonCursor *self)
{
  if (take_word (self, "{"))
    enter (self);
  else
    muster_json_cursor_fail (self, _ ("this should be an object, in curly brackets"));
}

const char *
muster_json_cursor_next_key (MusterJsonCursor *self, guint max)
{
  if (!advance (self, "}", max))
    return NULL;

  self->path[self->depth].key = muster_json_cursor_take_string (self);

  return self->path[self->depth].key;
}

void
muster_json_cursor_enter_array (MusterJsonCursor *self)
{
  if (take_word (self, "["))
    enter (self);
  else
    muster_json_cursor_fail (self, _ ("this should be an array, in square brackets"));
}

gboolean
muster_json_cursor_next_item (MusterJsonCursor *self, guint max)
{
  return advance (self, "]", max);
}

gboolean
muster_json_cursor_take_null (MusterJsonCursor *self)
{
  return take_word (self, "null");
}

gint64
muster_json_cursor_take_int (MusterJsonCursor *self, gint64 min, gint64 max)
{
  g_autofree char *low = NULL;
  g_autofree char *high = NULL;

  if (peek (self) == '-' || g_ascii_isdigit (peek (self)))
    {
      double number = g_ascii_strtod (self->at, &self->at);

      if (number >= (double) min && number <= (double) max && number == (double) (gint64) number)
        return (gint64) number;
    }

  low = g_strdup_printf ("%" G_GINT64_FORMAT, min);
  high = g_strdup_printf ("%" G_GINT64_FORMAT, max);
  muster_json_cursor_fail (self, _ ("this should be a whole number from %s to %s"), low, high);
  return min;
}

gboolean
muster_json_cursor_take_flag (MusterJsonCursor *self)
{
  if (take_word (self, "true"))
    return TRUE;

  if (!take_word (self, "false"))
    muster_json_cursor_fail (self, _ ("this should be true or false"));
  return FALSE;
}

const char *
muster_json_cursor_take_string (MusterJsonCursor *self)
{
  char *start;
  char *to;

  if (!take_word (self, "\""))
    {
      muster_json_cursor_fail (self, _ ("this should be text, in quotes"));
      return "";
    }

  start = to = self->at;
  while (*self->at != '"')
    if (*self->at == '\\')
      to += take_escape (self, to);
    else
      *to++ = *self->at++;
  self->at++;
  *to = '\0';

  return start;
}
