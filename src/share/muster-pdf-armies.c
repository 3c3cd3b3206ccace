#include "share/muster-pdf-armies.h"

#include "core/muster-error.h"
#include "share/muster-code.h"
#include "share/muster-parcel.h"

#include <glib/gi18n.h>

#define SIGNATURE "%PDF-"
#define TRAILER_SIZE 1024
#define MAX_OBJECT_STREAMS 10000
#define MAX_INFLATED ((gsize) 64 * 1024 * 1024)

typedef struct
{
  const char *start;
  const char *end;
} Stretch;

static Stretch
get_stretch (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return (Stretch){ data, data + size };
}

/* Moves the start to just after the next @word. */
static gboolean
pass (Stretch *self, const char *word)
{
  gsize length = strlen (word);
  const char *place = self->start;

  while ((place = memchr (place, *word, (gsize) (self->end - place))) != NULL &&
         (gsize) (self->end - place) >= length)
    {
      if (memcmp (place, word, length) == 0)
        {
          self->start = place + length;
          return TRUE;
        }
      place++;
    }

  return FALSE;
}

static void
pass_spaces (Stretch *self)
{
  while (self->start < self->end && g_ascii_isspace (*self->start))
    self->start++;
}

/* A title cannot pass for the keywords, as a bracket inside a string has a backslash before it.
 * The last are kept, since a program that changes a PDF adds to its end. */
static void
find_keywords (Stretch objects, char **keywords)
{
  while (pass (&objects, "/Keywords"))
    {
      const char *start;

      pass_spaces (&objects);
      start = objects.start;
      if (start == objects.end || *start != '(')
        continue;
      if (!pass (&objects, ")"))
        return;

      g_free (*keywords);
      *keywords = g_utf8_make_valid (start, objects.start - start);
    }
}

/* Cairo 1.18 compresses the metadata along with other small objects. */
static void
search_object_streams (Stretch file, char **keywords)
{
  gsize allowance = MAX_INFLATED;

  for (int i = 0; i < MAX_OBJECT_STREAMS && pass (&file, "/ObjStm") && pass (&file, "stream"); i++)
    {
      g_autoptr (GBytes) objects = NULL;
      Stretch data;

      pass_spaces (&file);
      data = file;
      if (!pass (&file, "endstream") || allowance == 0)
        return;

      objects = muster_parcel_inflate ((const guint8 *) data.start,
                                       (gsize) (file.start - data.start), &allowance);
      if (objects != NULL)
        find_keywords (get_stretch (objects), keywords);
    }
}

static gboolean
has_trailer (Stretch file)
{
  file.start = file.end - MIN (file.end - file.start, TRAILER_SIZE);

  return pass (&file, "%%EOF");
}

static GPtrArray *
refuse_damaged (GError **error)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("This PDF is damaged or cut off. Ask for it to be sent again."));
  return NULL;
}

static GPtrArray *
read_keywords (const char *keywords, GError **error)
{
  g_auto (MusterCode) code = { 0 };
  g_autoptr (GError) cause = NULL;
  MusterWire body;

  if (!muster_code_read (&code, muster_code_find (keywords), 0, &cause))
    {
      if (cause->code != MUSTER_ERROR_TOO_NEW)
        return refuse_damaged (error);

      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW,
                           _ ("This PDF was made by a newer Muster. Update Muster to open it."));
      return NULL;
    }

  body = muster_wire_begin (code.body);
  muster_wire_get_number (&body, 0);
  if (!g_str_equal (code.label, MUSTER_PARCEL_LABEL) || body.has_failed)
    return refuse_damaged (error);

  return muster_parcel_read (&body, error);
}

gboolean
muster_pdf_sniff (GBytes *contents)
{
  return g_bytes_get_size (contents) >= strlen (SIGNATURE) &&
         memcmp (g_bytes_get_data (contents, NULL), SIGNATURE, strlen (SIGNATURE)) == 0;
}

GPtrArray *
muster_pdf_armies_read (GBytes *contents, GError **error)
{
  g_autofree char *keywords = NULL;

  if (!muster_pdf_sniff (contents) || !has_trailer (get_stretch (contents)))
    return refuse_damaged (error);

  find_keywords (get_stretch (contents), &keywords);
  if (keywords == NULL)
    search_object_streams (get_stretch (contents), &keywords);
  if (keywords != NULL && muster_code_find (keywords) != NULL)
    return read_keywords (keywords, error);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("This PDF has no army in it. Only a tournament sheet that was exported "
                          "from Muster has one."));
  return NULL;
}
