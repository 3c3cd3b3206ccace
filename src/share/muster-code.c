#include "share/muster-code.h"

#include "core/muster-error.h"

#include <glib/gi18n.h>

#define MARK "muster"
#define PREFIX MARK "1-"
#define DIGITS "0123456789"
#define WORD_CHARACTERS DIGITS G_CSET_a_2_z G_CSET_A_2_Z "-"
#define CHECKSUM_BYTES 5
#define CHECKSUM_LENGTH 8
#define SHA256_BYTES 32
#define BITS_PER_CHARACTER 5

/* Crockford's base 32. Without a “u”, a body can never hold the mark. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

static void
append_base32 (GString *out, const guint8 *data, gsize size)
{
  guint bits = 0;
  int n_bits = 0;

  for (gsize i = 0; i < size; i++)
    {
      bits = bits << 8 | data[i];
      for (n_bits += 8; n_bits >= BITS_PER_CHARACTER; n_bits -= BITS_PER_CHARACTER)
        g_string_append_c (out, alphabet[bits >> (n_bits - BITS_PER_CHARACTER) & 31]);
    }
  if (n_bits > 0)
    g_string_append_c (out, alphabet[bits << (BITS_PER_CHARACTER - n_bits) & 31]);
}

static GBytes *
parse_base32 (const char *text)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint bits = 0;
  int n_bits = 0;

  for (; *text != '\0'; text++)
    {
      const char *found = strchr (alphabet, *text);

      if (found == NULL)
        return NULL;

      bits = bits << BITS_PER_CHARACTER | (guint) (found - alphabet);
      n_bits += BITS_PER_CHARACTER;
      if (n_bits >= 8)
        {
          n_bits -= 8;
          g_byte_array_append (bytes, &(guint8){ (guint8) (bits >> n_bits) }, 1);
        }
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

static void
append_checksum (GString *out, const GChecksum *so_far)
{
  g_autoptr (GChecksum) checksum = g_checksum_copy (so_far);
  guint8 digest[SHA256_BYTES];
  gsize size = sizeof digest;

  g_checksum_get_digest (checksum, digest, &size);
  append_base32 (out, digest, CHECKSUM_BYTES);
}

/* @checksum has been given the first @n_summed characters, and is given the rest. */
static gboolean
is_complete (const GString *word, GChecksum *checksum, gsize *n_summed)
{
  g_autoptr (GString) expected = g_string_new (NULL);
  gsize length = word->len - CHECKSUM_LENGTH;

  if (word->len < strlen (PREFIX) + CHECKSUM_LENGTH)
    return FALSE;

  g_checksum_update (checksum, (const guchar *) word->str + *n_summed,
                     (gssize) (length - *n_summed));
  *n_summed = length;
  append_checksum (expected, checksum);

  return g_str_equal (expected->str, word->str + length);
}

/* What wrapping and quoting put between the pieces of a word. */
static const char *
skip_break (const char *text)
{
  while (*text != '\0')
    {
      gunichar c = g_utf8_get_char (text);

      if (c != '>' && c != '|' && !g_unichar_isspace (c) && !g_unichar_iszerowidth (c))
        break;
      text = g_utf8_next_char (text);
    }

  return text;
}

/* Joins pieces until they end in their own checksum, which is how a code's end is known. */
static gboolean
gather (GString *word, const char *text, const char **end)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gboolean is_alone = TRUE;
  gsize n_summed = 0;

  do
    {
      gsize length = strspn (text, WORD_CHARACTERS);

      for (gsize i = 0; i < length; i++)
        g_string_append_c (word, g_ascii_tolower (text[i]));
      text += length;
      if (is_complete (word, checksum, &n_summed))
        {
          *end = text;
          return TRUE;
        }

      /* Of a broken code, only pieces that fill their lines are sure not to be prose. */
      is_alone = is_alone && (word->len == length || strchr ("\r\n", *text) != NULL);
      if (is_alone)
        *end = text;
      text = skip_break (text);
    }
  while (*text != '\0' && strchr (WORD_CHARACTERS, *text) != NULL &&
         g_ascii_strncasecmp (text, MARK, strlen (MARK)) != 0);

  return FALSE;
}

char *
muster_code_spell (const char *label, const GByteArray *body)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  GString *word = g_string_new (NULL);

  g_string_printf (word, PREFIX "%s-", label);
  append_base32 (word, body->data, body->len);
  g_checksum_update (checksum, (const guchar *) word->str, (gssize) word->len);
  append_checksum (word, checksum);

  return g_string_free (word, FALSE);
}

/* A phone puts a capital on a message's first word. But “Muster2026-entries” is no newer code. */
static gboolean
begins_code (const char *text)
{
  gsize length;

  if (!g_str_has_prefix (text, MARK))
    return g_ascii_strncasecmp (text, PREFIX, strlen (PREFIX)) == 0;

  text += strlen (MARK);
  length = strspn (text, DIGITS);

  return length > 0 && text[length] == '-';
}

const char *
muster_code_find (const char *text)
{
  for (text = strpbrk (text, "mM"); text != NULL; text = strpbrk (text + 1, "mM"))
    if (begins_code (text))
      return text;

  return NULL;
}

gboolean
muster_code_read (MusterCode *self, const char *text, gsize start, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  const char *end = text + start;
  gboolean is_whole = gather (word, text + start, &end);
  const char *label;
  const char *hyphen;

  *self = (MusterCode){ .start = start, .end = (gsize) (end - text) };
  if (!is_whole)
    return muster_code_refuse (error);
  if (!g_str_has_prefix (word->str, PREFIX))
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW,
                           _ ("This code was made by a newer Muster. Update Muster to open it."));
      return FALSE;
    }

  g_string_truncate (word, word->len - CHECKSUM_LENGTH);
  label = word->str + strlen (PREFIX);
  hyphen = strrchr (label, '-');
  if (hyphen == NULL)
    return muster_code_refuse (error);

  self->label = g_strndup (label, (gsize) (hyphen - label));
  self->body = parse_base32 (hyphen + 1);

  return self->body != NULL || muster_code_refuse (error);
}

void
muster_code_clear (MusterCode *self)
{
  g_clear_pointer (&self->label, g_free);
  g_clear_pointer (&self->body, g_bytes_unref);
}

gboolean
muster_code_refuse (GError **error)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("The army’s code is mistyped or cut off. Copy the whole of it again."));
  return FALSE;
}
