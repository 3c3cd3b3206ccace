#include "desk/muster-mime.h"

#include "import/muster-pattern.h"

#define MAX_HEADER_SIZE 65536
#define MAX_DEPTH 8
#define MAX_PARTS 2000
#define MAILBOX_MARK "From "

typedef struct
{
  GString *text;
  GArray *attachments;
  guint n_parts;
  guint line; /* of the message in hand */
  gsize n_counted;
} Unpacker;

static void unpack_part (Unpacker *self, const char *part, guint depth);

static void
clear_attachment (gpointer data)
{
  MusterAttachment *self = data;

  g_free (self->name);
  g_bytes_unref (self->contents);
}

/* Returns the first @limit bytes as a new string, with line feeds alone between its lines. */
static char *
to_lines (GBytes *contents, gsize limit)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  GString *text = g_string_sized_new (MIN (size, limit));

  for (gsize i = 0; i < MIN (size, limit); i++)
    if (data[i] != '\r')
      g_string_append_c (text, data[i]);

  return g_string_free (text, FALSE);
}

static const char *
find_body (const char *part)
{
  const char *gap = strstr (part, "\n\n");

  if (*part == '\n')
    return part + 1;

  return gap != NULL ? gap + 2 : part + strlen (part);
}

static const char *
next_line (const char *line)
{
  line += strcspn (line, "\n");

  return *line != '\0' ? line + 1 : line;
}

/* Returns the header's value on one line as new UTF-8, which is empty if the part has none. */
static char *
get_header (const char *part, const char *name)
{
  const char *body = find_body (part);
  gsize length = strlen (name);

  for (const char *line = part; line < body; line = next_line (line))
    if (g_ascii_strncasecmp (line, name, length) == 0 && line[length] == ':')
      {
        const char *start = line + length + 1;
        const char *end = next_line (start);

        while (*end == ' ' || *end == '\t')
          end = next_line (end);

        return g_strstrip (g_strdelimit (
            g_utf8_make_valid (start, MIN (end - start, MAX_HEADER_SIZE)), "\n\t", ' '));
      }

  return g_strdup ("");
}

static char *
get_parameter (MusterPattern *pattern, const char *header)
{
  MusterCaptures match;

  if (!muster_pattern_find (pattern, header, &match))
    return NULL;

  return muster_captures_dup (&match, muster_captures_has (&match, 1) ? 1 : 2);
}

/* Appends a value spelt as in “utf-8'de'Z%C3%BCrich”, or a later piece of one. */
static void
append_escaped (GString *out, const char *value)
{
  const char *quote = strrchr (value, '\'');
  const char *text = quote != NULL ? quote + 1 : value;
  g_autofree char *plain = g_uri_unescape_string (text, NULL);

  g_string_append (out, plain != NULL ? plain : text);
}

/* Returns the new name in @header, or NULL. A long one comes as “filename*0”, “filename*1” and so
 * on (RFC 2231). */
static char *
get_file_name (const char *header)
{
  static MusterPattern piece = { "name(?:\\*(\\d++))?(\\*)?=(?:\"([^\"]++)\"|([^;\\s]++))" };
  GString *name = g_string_new (NULL);
  MusterCaptures match;

  for (int i = 0;
       muster_pattern_find (&piece, header, &match) && muster_captures_get_int (&match, 1, 0) == i;
       i++, header += match.end[0])
    {
      g_autofree char *value =
          muster_captures_dup (&match, muster_captures_has (&match, 3) ? 3 : 4);

      if (muster_captures_has (&match, 2))
        append_escaped (name, value);
      else
        g_string_append (name, value);
    }

  return g_string_free (name, name->len == 0);
}

static GBytes *
decode_base64 (const char *text)
{
  gsize size;
  guchar *data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}

static GBytes *
decode_printable (const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (*c == '=' && c[1] == '\n')
      c++;
    else if (*c == '=' && g_ascii_isxdigit (c[1]) && g_ascii_isxdigit (c[2]))
      {
        g_string_append_c (out,
                           (char) (g_ascii_xdigit_value (c[1]) * 16 + g_ascii_xdigit_value (c[2])));
        c += 2;
      }
    else
      g_string_append_c (out, *c);

  return g_string_free_to_bytes (out);
}

static void
append_converted (GString *out, GBytes *bytes, const char *charset)
{
  g_autofree char *raw = to_lines (bytes, G_MAXSIZE);
  g_autofree char *converted =
      charset != NULL ? g_convert (raw, -1, "UTF-8", charset, NULL, NULL, NULL) : NULL;
  g_autofree char *valid = g_utf8_make_valid (converted != NULL ? converted : raw, -1);

  g_string_append (out, valid);
}

/* A header spells what is not ASCII as in “=?utf-8?Q?Z=C3=BCrich?=”. */
static void
append_words (GString *out, const char *header)
{
  static MusterPattern word = { "=\\?([\\w-]++)\\?([bq])\\?([^? ]*+)\\?=(?: ++(?==\\?))?" };
  MusterCaptures match;

  for (; muster_pattern_find (&word, header, &match); header += match.end[0])
    {
      g_autofree char *charset = muster_captures_dup (&match, 1);
      g_autofree char *text = muster_captures_dup (&match, 3);
      g_autoptr (GBytes) bytes = g_ascii_tolower (header[match.start[2]]) == 'b'
                                     ? decode_base64 (text)
                                     : decode_printable (g_strdelimit (text, "_", ' '));

      g_string_append_len (out, header, match.start[0]);
      append_converted (out, bytes, charset);
    }
  g_string_append (out, header);
}

static GBytes *
decode_body (const char *part)
{
  g_autofree char *encoding = get_header (part, "Content-Transfer-Encoding");
  const char *body = find_body (part);

  if (g_ascii_strcasecmp (encoding, "base64") == 0)
    return decode_base64 (body);
  if (g_ascii_strcasecmp (encoding, "quoted-printable") == 0)
    return decode_printable (body);

  return g_bytes_new (body, strlen (body));
}

static void
unpack_message (Unpacker *self, const char *message, guint depth)
{
  static const char *const shown[] = { "From", "Date", "Subject" };

  for (; self->n_counted < self->text->len; self->n_counted++)
    self->line += self->text->str[self->n_counted] == '\n';

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      g_autofree char *value = get_header (message, shown[i]);

      if (*value == '\0')
        continue;

      g_string_append_printf (self->text, "%s: ", shown[i]);
      append_words (self->text, value);
      g_string_append_c (self->text, '\n');
    }
  g_string_append_c (self->text, '\n');
  unpack_part (self, message, depth);
}

static void
unpack_parts (Unpacker *self, const char *part, const char *boundary, guint depth)
{
  g_autofree char *mark = g_strconcat ("--", boundary, NULL);
  const char *start = NULL;

  for (const char *line = find_body (part);; line = next_line (line))
    {
      if (*line != '\0' && (strncmp (line, mark, strlen (mark)) != 0 ||
                            strchr ("\n- \t", line[strlen (mark)]) == NULL))
        continue;

      if (start != NULL)
        {
          g_autofree char *inner = g_strndup (start, (gsize) (line - start));

          unpack_part (self, inner, depth + 1);
        }
      if (*line == '\0' || line[strlen (mark)] == '-' || self->n_parts > MAX_PARTS)
        return;
      start = next_line (line);
    }
}

static gboolean
is_of_type (const char *type, const char *start)
{
  return g_ascii_strncasecmp (type, start, strlen (start)) == 0;
}

static void
unpack_part (Unpacker *self, const char *part, guint depth)
{
  static MusterPattern boundary_pattern = { "boundary=(?:\"([^\"]++)\"|([^;\\s]++))" };
  static MusterPattern charset_pattern = { "charset=(?:\"([\\w-]++)\"|([\\w-]++))" };
  g_autofree char *type = get_header (part, "Content-Type");
  g_autofree char *disposition = get_header (part, "Content-Disposition");
  g_autofree char *both = g_strjoin (";", disposition, type, NULL);
  g_autofree char *boundary = get_parameter (&boundary_pattern, type);
  g_autofree char *name = get_file_name (both);

  self->n_parts += depth > MAX_DEPTH ? MAX_PARTS : 1;
  if (self->n_parts > MAX_PARTS)
    return;

  if (is_of_type (type, "multipart/") && boundary != NULL)
    unpack_parts (self, part, boundary, depth);
  else if (is_of_type (type, "message/rfc822"))
    unpack_message (self, find_body (part), depth + 1);
  else if (name != NULL)
    {
      g_autofree char *valid = g_utf8_make_valid (name, -1);
      GString *decoded = g_string_new (NULL);

      append_words (decoded, valid);
      g_array_append_vals (
          self->attachments,
          &(MusterAttachment){ g_string_free (decoded, FALSE), decode_body (part), self->line }, 1);
    }
  else if (*type == '\0' || is_of_type (type, "text/plain"))
    {
      g_autofree char *charset = get_parameter (&charset_pattern, type);
      g_autoptr (GBytes) body = decode_body (part);

      append_converted (self->text, body, charset);
      g_string_append_c (self->text, '\n');
    }
}

static void
unpack_mailbox (Unpacker *self, char *mailbox)
{
  for (char *message = mailbox; message != NULL && self->n_parts <= MAX_PARTS;)
    {
      char *end =
          g_str_has_prefix (mailbox, MAILBOX_MARK) ? strstr (message, "\n\n" MAILBOX_MARK) : NULL;

      if (end != NULL)
        end[1] = '\0';
      unpack_message (self, message, 0);
      message = end != NULL ? end + 2 : NULL;
    }
}

gboolean
muster_mime_sniff (GBytes *contents)
{
  g_autofree char *top = to_lines (contents, MAX_HEADER_SIZE);
  g_autofree char *from = get_header (top, "From");
  g_autofree char *type = get_header (top, "Content-Type");

  return *from != '\0' && *type != '\0';
}

char *
muster_mime_unpack (GBytes *contents, GArray **attachments)
{
  g_autofree char *message = to_lines (contents, G_MAXSIZE);
  Unpacker self = { g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (MusterAttachment)) };

  g_array_set_clear_func (self.attachments, clear_attachment);
  unpack_mailbox (&self, message);
  *attachments = self.attachments;

  return g_string_free (self.text, self.n_parts > MAX_PARTS);
}
