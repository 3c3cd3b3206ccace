#include "share/muster-wire.h"

/* A number is seven bits a byte, the lowest first. */
#define MORE 0x80
#define DIGEST_DIGITS 8

void
muster_wire_put_number (GByteArray *bytes, guint32 number)
{
  for (; number >= MORE; number >>= 7)
    g_byte_array_append (bytes, &(guint8){ (guint8) (number | MORE) }, 1);
  g_byte_array_append (bytes, &(guint8){ (guint8) number }, 1);
}

void
muster_wire_put_text (GByteArray *bytes, const char *text)
{
  guint length = (guint) strlen (text);

  muster_wire_put_number (bytes, length);
  g_byte_array_append (bytes, (const guint8 *) text, length);
}

MusterWire
muster_wire_begin (GBytes *bytes)
{
  return (MusterWire){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
}

guint32
muster_wire_get_number (MusterWire *self, guint32 max)
{
  guint64 number = 0;

  for (int shift = 0; !self->has_failed && self->left > 0 && shift < 32; shift += 7)
    {
      guint8 byte = *self->data++;

      self->left--;
      number |= (guint64) (byte & ~MORE) << shift;
      if (number > max)
        break;
      if (byte < MORE)
        return (guint32) number;
    }

  self->has_failed = TRUE;
  return 0;
}

char *
muster_wire_get_text (MusterWire *self)
{
  gsize length = muster_wire_get_number (self, G_MAXUINT32);
  const char *text = (const char *) self->data;

  if (self->has_failed || length > self->left || !g_utf8_validate_len (text, length, NULL))
    {
      self->has_failed = TRUE;
      return g_strdup ("");
    }

  self->data += length;
  self->left -= length;

  return g_strndup (text, length);
}

guint32
muster_wire_digest (const char *text, gsize length)
{
  g_autofree char *hex =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) text, length);

  hex[DIGEST_DIGITS] = '\0';

  return (guint32) g_ascii_strtoull (hex, NULL, 16);
}
