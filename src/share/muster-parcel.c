#include "share/muster-parcel.h"

#include "core/muster-error.h"
#include "share/muster-code.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define CHUNK_SIZE 16384
#define MAX_ARMIES 5000
#define MAX_SIZE ((gsize) 32 * 1024 * 1024)

/* A text of a few characters must not cost many megabytes. Real parcels stay far below this. */
#define MAX_RATIO 400

static gboolean
convert (GConverter *converter, const guint8 *data, gsize size, GByteArray *out, gsize limit)
{
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result == G_CONVERTER_CONVERTED && out->len <= limit)
    {
      guint8 chunk[CHUNK_SIZE];
      gsize n_read = 0;
      gsize n_written = 0;

      result = g_converter_convert (converter, data, size, chunk, sizeof chunk,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      g_byte_array_append (out, chunk, (guint) n_written);
      data += n_read;
      size -= n_read;
    }

  return result == G_CONVERTER_FINISHED && out->len <= limit;
}

static gboolean
refuse_size (GError **error)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                       _ ("These are too many armies for one file. Export them in parts."));
  return FALSE;
}

gboolean
muster_parcel_write (const GPtrArray *armies, GByteArray *body, GError **error)
{
  g_autoptr (GZlibCompressor) compressor =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GByteArray) files = g_byte_array_new ();

  for (guint i = 0; i < armies->len; i++)
    {
      g_autoptr (GBytes) file = muster_army_file_export (armies->pdata[i], error);

      if (file == NULL)
        return FALSE;

      g_byte_array_append (files, g_bytes_get_data (file, NULL), (guint) g_bytes_get_size (file));
      g_byte_array_append (files, (const guint8 *) "", 1);
      if (i == MAX_ARMIES || files->len > MAX_SIZE)
        return refuse_size (error);
    }

  return convert (G_CONVERTER (compressor), files->data, files->len, body, MAX_SIZE) ||
         refuse_size (error);
}

GPtrArray *
muster_parcel_read (const MusterWire *body, GError **error)
{
  gsize allowance = MIN (MAX_SIZE, body->left * MAX_RATIO);
  g_autoptr (GBytes) files = muster_parcel_inflate (body->data, body->left, &allowance);
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  gsize size = 0;
  const char *data = files != NULL ? g_bytes_get_data (files, &size) : NULL;
  gsize start = 0;

  while (start < size && armies->len < MAX_ARMIES && strlen (data + start) <= MUSTER_MAX_FILE_SIZE)
    {
      g_autoptr (GBytes) file = g_bytes_new_from_bytes (files, start, strlen (data + start));
      MusterArmyData *army = muster_army_file_parse (file, error);

      if (army == NULL)
        {
          /* Translators: the reason why it cannot be read follows. */
          g_prefix_error_literal (error, _ ("The army’s file inside it: "));
          return NULL;
        }

      g_ptr_array_add (armies, army);
      start += g_bytes_get_size (file) + 1;
    }

  if (size > 0 && start == size)
    return g_steal_pointer (&armies);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("The army inside it is damaged, or too large to unpack"));
  return NULL;
}

GBytes *
muster_parcel_inflate (const guint8 *data, gsize size, gsize *allowance)
{
  g_autoptr (GZlibDecompressor) decompressor =
      g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  gboolean is_whole = convert (G_CONVERTER (decompressor), data, size, out, *allowance);
  guint length = out->len;

  *allowance -= MIN (length, *allowance);
  if (!is_whole)
    return NULL;

  g_byte_array_append (out, (const guint8 *) "", 1);

  return g_bytes_new_take (g_byte_array_free (g_steal_pointer (&out), FALSE), length);
}

char *
muster_parcel_encode (const GPtrArray *armies, GError **error)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();

  muster_wire_put_number (body, 0); /* it seals no text */

  return muster_parcel_write (armies, body, error) ? muster_code_spell (MUSTER_PARCEL_LABEL, body)
                                                   : NULL;
}
