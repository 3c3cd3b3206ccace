#include "import/muster-text-decoder.h"

#include "core/muster-error.h"

#include <glib/gi18n.h>

#define SNIFFED_BYTES 256

typedef struct
{
  const char *name; /* NULL for UTF-8, or else Windows-1252 */
  gsize mark_length;
} Encoding;

/* UTF-16 without its mark gives itself away by the zero half of each ASCII letter. */
static Encoding
sniff (const guchar *data, gsize size)
{
  gsize n_pairs = MIN (size, SNIFFED_BYTES) / 2;
  gsize zeros[2] = { 0, 0 };

  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return (Encoding){ NULL, 3 };
  if (size >= 2 && memcmp (data, "\xff\xfe", 2) == 0)
    return (Encoding){ "UTF-16LE", 2 };
  if (size >= 2 && memcmp (data, "\xfe\xff", 2) == 0)
    return (Encoding){ "UTF-16BE", 2 };

  for (gsize i = 0; i < 2 * n_pairs; i++)
    zeros[i % 2] += data[i] == 0;
  if (zeros[0] == 0 && 2 * zeros[1] > n_pairs)
    return (Encoding){ "UTF-16LE" };
  if (zeros[1] == 0 && 2 * zeros[0] > n_pairs)
    return (Encoding){ "UTF-16BE" };

  return (Encoding){ NULL };
}

static gboolean
has_control_codes (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (g_ascii_iscntrl (text[i]) && (text[i] < '\t' || text[i] > '\r') &&
        !(text[i] == '\x1a' && i == length - 1))
      return TRUE;

  return FALSE;
}

static const char *
explain_binary (const char *data, gsize size)
{
  if (size >= 4 && memcmp (data, "%PDF", 4) == 0)
    return _ ("This is a PDF, not text. Copy the list out of it, and paste that");
  if (size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "\xd0\xcf\x11\xe0", 4) == 0))
    return _ ("This is a binary file, not text. Save a spreadsheet as CSV, or copy the list and "
              "paste it");
  return NULL;
}

gboolean
muster_text_check_size (gsize size, GError **error)
{
  if (size <= (gsize) MUSTER_MAX_TEXT_SIZE)
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE, _ ("The text is larger than %d MB"),
               MUSTER_MAX_TEXT_MB);
  return FALSE;
}

char *
muster_text_decode (GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  const char *explanation = explain_binary (data, size);
  Encoding encoding = sniff ((const guchar *) data, size);
  g_autofree char *text = NULL;
  gsize length = size - encoding.mark_length;

  if (length == 0)
    return g_strdup ("");
  if (explanation == NULL && !muster_text_check_size (size, error))
    return NULL;

  data += encoding.mark_length;
  if (explanation != NULL)
    text = NULL;
  else if (encoding.name == NULL && g_utf8_validate_len (data, length, NULL))
    text = g_strndup (data, length);
  else
    text = g_convert (data, (gssize) length, "UTF-8",
                      encoding.name != NULL ? encoding.name : "WINDOWS-1252", NULL, &length, NULL);
  if (text != NULL && !has_control_codes (text, length))
    return g_steal_pointer (&text);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       explanation != NULL ? explanation : _ ("This is a binary file, not text"));
  return NULL;
}

gboolean
muster_text_is_json (GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gsize i = sniff ((const guchar *) data, size).mark_length;

  while (i < size && (data[i] == '\0' || g_ascii_isspace (data[i])))
    i++;

  return i < size && data[i] == '{';
}
