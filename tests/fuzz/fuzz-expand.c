#include "fuzz.h"

#include "share/muster-code.h"
#include "share/muster-parcel.h"
#include "storage/muster-army-file.h"

#include <gio/gio.h>

#define END_TAG "</>"
#define MAX_DEPTH 6

typedef struct
{
  const char *tag;
  void (*append) (GString *out, const GString *inner);
} Wrapping;

static void
append_deflated (GString *out, const GString *inner)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  gsize room = inner->len * 2 + 64;
  g_autofree char *packed = g_malloc (room);
  gsize n_written = 0;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (compressor), inner->str, inner->len, packed,
                                        room, G_CONVERTER_INPUT_AT_END, &(gsize){ 0 }, &n_written,
                                        NULL),
                   ==, G_CONVERTER_FINISHED);
  g_string_append_len (out, packed, (gssize) n_written);
}

static void
append_base64 (GString *out, const GString *inner)
{
  g_autofree char *text = g_base64_encode ((const guchar *) inner->str, inner->len);

  g_string_append (out, text);
}

static void
append_code (GString *out, const GString *inner)
{
  gsize length = strspn (inner->str, G_CSET_a_2_z G_CSET_DIGITS "-");
  gsize start = MIN (length + 1, inner->len);
  g_autofree char *label = g_strndup (inner->str, length);
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autofree char *code = NULL;

  g_byte_array_append (body, (const guint8 *) inner->str + start, (guint) (inner->len - start));
  code = muster_code_spell (label, body);
  g_string_append (out, code);
}

static const Wrapping wrappings[] = {
  { "<deflate>", append_deflated },
  { "<base64>", append_base64 },
  { "<code>", append_code },
};

static gboolean
pass (MusterWire *input, const char *tag)
{
  gsize length = strlen (tag);

  if (input->left < length || *input->data != '<' || memcmp (input->data, tag, length) != 0)
    return FALSE;

  input->data += length;
  input->left -= length;
  return TRUE;
}

static const Wrapping *
pass_opening (MusterWire *input)
{
  for (guint i = 0; *input->data == '<' && i < G_N_ELEMENTS (wrappings); i++)
    if (pass (input, wrappings[i].tag))
      return &wrappings[i];

  return NULL;
}

static GString *
expand (MusterWire *input, int depth)
{
  GString *out = g_string_new (NULL);

  while (input->left > 0 && !(depth > 0 && *input->data == '<' && pass (input, END_TAG)))
    {
      const Wrapping *wrapping = depth < MAX_DEPTH ? pass_opening (input) : NULL;
      g_autoptr (GString) inner = wrapping != NULL ? expand (input, depth + 1) : NULL;

      if (wrapping != NULL)
        wrapping->append (out, inner);
      else
        {
          g_string_append_c (out, (char) *input->data++);
          input->left--;
        }
    }

  return out;
}

GBytes *
fuzz_expand (GBytes *input)
{
  MusterWire wire = muster_wire_begin (input);
  g_autoptr (GString) out = expand (&wire, 0);

  /* It has no byte to spare, so that reading past its end is noticed. */
  return g_bytes_new (out->str, out->len);
}

void
fuzz_append_parcel (GString *out, const MusterArmyData *army)
{
  g_autoptr (GBytes) file = muster_army_file_export (army, NULL);

  g_string_append_printf (out, "<code>" MUSTER_PARCEL_LABEL ":%c<deflate>%.*s%c" END_TAG END_TAG,
                          '\0', (int) g_bytes_get_size (file),
                          (const char *) g_bytes_get_data (file, NULL), '\0');
}
