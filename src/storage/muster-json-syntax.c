/* json-glib is lenient where a player's file must not be: it overflows its stack on deep nesting,
 * wraps large integers, cuts strings at NUL and keeps the last of two equal keys. So every text is
 * walked once here before it is parsed. */

#include "storage/muster-json-syntax.h"

#include "core/muster-error.h"

#include <glib/gi18n.h>

#define SNIFF_SIZE 512
#define MAX_DIGITS 18
#define MAX_KEYS_COMPARED 32

typedef struct
{
  const char *text;
  const char *end;
  const char *at;
  const char *member;
  MusterSpan *span;
  GError **error;
  guint line; /* its number, if the text is one line of a file; otherwise 0 */
} Scanner;

/* An object's keys so far. Few objects have enough to be worth a table. */
typedef struct
{
  MusterSpan first[MAX_KEYS_COMPARED];
  guint n_first;
  GHashTable *all;
} Keys;

static gboolean scan_value (Scanner *self, guint depth);

static void
set_error_at (GError **error, const char *text, guint only_line, const char *at, const char *cause)
{
  guint line = MAX (only_line, 1);
  guint column = 1;

  for (const char *p = text; p < at; p++)
    {
      gboolean ends_line = only_line == 0 && (*p == '\n' || (*p == '\r' && p[1] != '\n'));

      line += ends_line;
      column = ends_line ? 1 : column + (((guchar) *p & 0xC0) != 0x80);
    }

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("Line %u, column %u: %s"), line,
               column, cause);
}

static gboolean
fail (Scanner *self, const char *cause)
{
  if (self->at == self->end)
    cause = self->line > 0 ? _ ("the line ends too soon") : _ ("the file ends too soon");
  else if (g_str_has_prefix (self->at, "//") || g_str_has_prefix (self->at, "/*"))
    cause = _ ("JSON has no comments");

  set_error_at (self->error, self->text, self->line, self->at, cause);
  return FALSE;
}

static void
skip_space (Scanner *self)
{
  while (*self->at == ' ' || *self->at == '\n' || *self->at == '\r' || *self->at == '\t')
    self->at++;
}

static gboolean
accept (Scanner *self, char c)
{
  if (*self->at != c)
    return FALSE;

  self->at++;
  return TRUE;
}

static gboolean
accept_word (Scanner *self, const char *word)
{
  if (strncmp (self->at, word, strlen (word)) != 0)
    return FALSE;

  self->at += strlen (word);
  return TRUE;
}

static gsize
accept_digits (Scanner *self)
{
  const char *start = self->at;

  while (g_ascii_isdigit (*self->at))
    self->at++;

  return (gsize) (self->at - start);
}

/* Returns the code unit of a \u escape, or 0 if there is none. */
static int
accept_code_unit (Scanner *self)
{
  int unit = 0;

  if (!accept_word (self, "\\u"))
    return 0;

  for (int i = 0; i < 4; i++, self->at++)
    {
      if (!g_ascii_isxdigit (*self->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*self->at);
    }

  return unit;
}

static gboolean
scan_escape (Scanner *self)
{
  int unit;

  if (self->at[1] != '\0' && strchr ("\"\\/bfnrt", self->at[1]) != NULL)
    {
      self->at += 2;
      return TRUE;
    }

  unit = accept_code_unit (self);
  if ((unit & 0xFC00) == 0xD800 ? (accept_code_unit (self) & 0xFC00) == 0xDC00
                                : unit != 0 && (unit & 0xFC00) != 0xDC00)
    return TRUE;

  /* A backslash at the very end is a file that is cut short. */
  if (self->at + 1 == self->end)
    accept (self, '\\');
  return fail (self, _ ("this escape does not stand for a character"));
}

static gboolean
scan_string (Scanner *self)
{
  self->at++;
  while (!accept (self, '"'))
    {
      if ((guchar) *self->at < ' ')
        return fail (self, _ ("the text in quotes is not closed, or holds a control character"));
      if (*self->at != '\\')
        self->at++;
      else if (!scan_escape (self))
        return FALSE;
    }

  return TRUE;
}

static gboolean
scan_number (Scanner *self)
{
  const char *start = self->at;
  gboolean valid;
  gsize digits;

  accept (self, '-');
  digits = accept (self, '0') ? 1 : accept_digits (self);
  valid = digits > 0 && !g_ascii_isdigit (*self->at);
  if (valid && accept (self, '.'))
    valid = accept_digits (self) > 0;
  if (valid && (accept (self, 'e') || accept (self, 'E')))
    {
      self->at += *self->at == '+' || *self->at == '-';
      valid = accept_digits (self) > 0;
    }

  if (!valid)
    return fail (self, _ ("this is not a number as JSON writes them"));
  if (digits <= MAX_DIGITS)
    return TRUE;

  self->at = start;
  return fail (self, _ ("the number is too large"));
}

static gboolean
add_key (Keys *keys, const char *text, MusterSpan key)
{
  for (guint i = 0; i < keys->n_first; i++)
    if (keys->first[i].length == key.length &&
        memcmp (text + keys->first[i].start, text + key.start, key.length) == 0)
      return FALSE;

  if (keys->n_first < MAX_KEYS_COMPARED)
    {
      keys->first[keys->n_first++] = key;
      return TRUE;
    }

  if (keys->all == NULL)
    keys->all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return g_hash_table_add (keys->all, g_strndup (text + key.start, key.length));
}

static gboolean
scan_member (Scanner *self, Keys *keys, guint depth)
{
  const char *quote = self->at;
  const char *value;
  MusterSpan key;

  if (*self->at != '"')
    return fail (self, _ ("a key in straight double quotes should stand here"));
  if (!scan_string (self))
    return FALSE;

  key = (MusterSpan){ (gsize) (quote + 1 - self->text), (gsize) (self->at - quote - 2) };
  if (!add_key (keys, self->text, key))
    {
      self->at = quote;
      return fail (self, _ ("this key is given twice"));
    }

  skip_space (self);
  if (!accept (self, ':'))
    return fail (self, _ ("a colon should stand here"));
  skip_space (self);
  value = self->at;
  if (!scan_value (self, depth))
    return FALSE;

  if (depth == 1 && self->member != NULL && strlen (self->member) == key.length &&
      memcmp (self->member, quote + 1, key.length) == 0)
    *self->span = (MusterSpan){ (gsize) (value - self->text), (gsize) (self->at - value) };

  return TRUE;
}

static gboolean
scan_items (Scanner *self, Keys *keys, char closer, guint depth)
{
  self->at++;
  skip_space (self);
  if (accept (self, closer))
    return TRUE;

  do
    {
      skip_space (self);
      if (*self->at == closer)
        return fail (self, _ ("no comma may stand before a closing bracket"));
      if (!(closer == '}' ? scan_member (self, keys, depth) : scan_value (self, depth)))
        return FALSE;
      skip_space (self);
    }
  while (accept (self, ','));

  return accept (self, closer) || fail (self, _ ("a comma or a closing bracket should stand here"));
}

static gboolean
scan_container (Scanner *self, char closer, guint depth)
{
  Keys keys;
  gboolean valid;

  if (depth > MUSTER_MAX_JSON_DEPTH)
    {
      g_autofree char *cause = g_strdup_printf (
          ngettext ("the file is nested deeper than %d level",
                    "the file is nested deeper than %d levels", MUSTER_MAX_JSON_DEPTH),
          MUSTER_MAX_JSON_DEPTH);

      return fail (self, cause);
    }

  keys.n_first = 0;
  keys.all = NULL;
  valid = scan_items (self, &keys, closer, depth);
  g_clear_pointer (&keys.all, g_hash_table_unref);

  return valid;
}

static gboolean
scan_value (Scanner *self, guint depth)
{
  if (*self->at == '{' || *self->at == '[')
    return scan_container (self, *self->at == '{' ? '}' : ']', depth + 1);
  if (*self->at == '"')
    return scan_string (self);
  if (*self->at == '-' || g_ascii_isdigit (*self->at))
    return scan_number (self);
  if (accept_word (self, "true") || accept_word (self, "false") || accept_word (self, "null"))
    return TRUE;

  /* A word that is cut short is a file that is cut short. */
  if (self->at + strspn (self->at, "truefalsn") == self->end)
    self->at = self->end;
  return fail (self, _ ("a value should stand here"));
}

static gboolean
scan_root (Scanner *self)
{
  skip_space (self);
  if (*self->at != '{' && self->line > 1)
    return fail (self, _ ("each line should begin with “{”"));
  if (*self->at != '{')
    return fail (self, _ ("this is not one of Muster’s files, which begin with “{”"));
  if (!scan_value (self, 0))
    return FALSE;

  skip_space (self);
  return self->at == self->end || fail (self, _ ("text follows the closing bracket"));
}

static GBytes *
decode_utf16 (const char *data, gsize size, GError **error)
{
  gsize length;
  char *text = g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, &length, NULL);

  if (text != NULL && strlen (text) == length)
    return g_bytes_new_take (text, length);

  g_free (text);
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The file is not text"));
  return NULL;
}

GBytes *
muster_json_decode (GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  const char *invalid;

  if (size >= 2 && (memcmp (data, "\xFF\xFE", 2) == 0 || memcmp (data, "\xFE\xFF", 2) == 0))
    return decode_utf16 (data, size, error);

  if (size >= 3 && memcmp (data, "\xEF\xBB\xBF", 3) == 0)
    {
      data += 3;
      size -= 3;
    }

  if (size == 0 || g_utf8_validate_len (data, size, &invalid))
    return g_bytes_new_take (g_strndup (size > 0 ? data : "", size), size);

  if (memchr (data, '\0', size) != NULL || memchr (data, '{', (gsize) (invalid - data)) == NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The file is not text"));
  else if (g_utf8_get_char_validated (invalid, data + size - invalid) == (gunichar) -2)
    set_error_at (error, data, 0, invalid, _ ("the file ends too soon"));
  else
    set_error_at (error, data, 0, invalid,
                  _ ("this character is not UTF-8; save the file as UTF-8"));
  return NULL;
}

gboolean
muster_json_check (GBytes *text, const char *member, MusterSpan *span, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  Scanner scanner = { data, data + size, data, member, span, error };

  skip_space (&scanner);
  if (scanner.at == scanner.end)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The file is empty"));
      return FALSE;
    }

  return scan_root (&scanner);
}

gboolean
muster_json_check_line (const GString *line, guint number, GError **error)
{
  Scanner scanner = { line->str, line->str + line->len, line->str, .error = error, .line = number };
  const char *invalid;

  if (g_utf8_validate_len (line->str, line->len, &invalid))
    return scan_root (&scanner);

  set_error_at (error, line->str, number, invalid, _ ("this is not UTF-8 text"));
  return FALSE;
}

JsonNode *
muster_json_parse_checked (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!json_parser_load_from_data (parser, text, (gssize) length, error))
    return NULL;

  return json_parser_steal_root (parser);
}

JsonNode *
muster_json_parse (GBytes *contents, GError **error)
{
  g_autoptr (GBytes) text = muster_json_decode (contents, error);

  if (text == NULL || !muster_json_check (text, NULL, NULL, error))
    return NULL;

  return muster_json_parse_checked (g_bytes_get_data (text, NULL), g_bytes_get_size (text), error);
}

/* Muster's own files say what they are at once, which serves for one that is cut short. Another
 * program may have put the keys in any order. */
gboolean
muster_json_sniff (GBytes *contents, const char *format)
{
  g_autoptr (GBytes) text = muster_json_decode (contents, NULL);
  gsize length;
  const char *start = g_bytes_get_data (text != NULL ? text : contents, &length);
  g_autofree char *head = g_strndup (length > 0 ? start : "", MIN (length, SNIFF_SIZE));
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", format);
  g_autofree char *pattern = g_strconcat ("^\\s*{\\s*\"format\"\\s*:\\s*", quoted, NULL);
  MusterSpan span = { 0 };

  if (g_regex_match_simple (pattern, head, G_REGEX_RAW, 0))
    return TRUE;

  return text != NULL && muster_json_check (text, "format", &span, NULL) && span.length > 0 &&
         g_str_has_prefix (start + span.start, quoted);
}
