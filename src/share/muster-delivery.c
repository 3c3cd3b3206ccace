#include "share/muster-delivery.h"

#include "core/muster-error.h"
#include "import/muster-reading.h"
#include "import/muster-text-decoder.h"
#include "share/muster-army-code.h"
#include "share/muster-code.h"
#include "share/muster-parcel.h"
#include "share/muster-pdf-armies.h"
#include "share/muster-seal.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define MAX_PDF_SIZE (64 * 1024 * 1024)
#define MAX_CODES 500

typedef struct
{
  MusterDelivery *delivery;
  const char *text;
  char *rest; /* the text, with spaces over what has been dealt with */
  MusterGist gist;
  GError *fault; /* of the first code that was set aside */
} Scanner;

static void
clear_arrival (gpointer data)
{
  MusterArrival *arrival = data;

  g_clear_pointer (&arrival->army, muster_army_data_unref);
  g_clear_pointer (&arrival->salvage, muster_army_data_unref);
  g_free (arrival->lack);
}

static MusterDelivery *
new_delivery (void)
{
  MusterDelivery *self = g_new0 (MusterDelivery, 1);

  self->arrivals = g_array_new (FALSE, FALSE, sizeof (MusterArrival));
  g_array_set_clear_func (self->arrivals, clear_arrival);

  return self;
}

static void
prepend_armies (MusterDelivery *self, const GPtrArray *armies, guint line)
{
  for (guint i = 0; i < armies->len; i++)
    g_array_insert_vals (self->arrivals, i,
                         &(MusterArrival){ muster_army_data_ref (armies->pdata[i]), NULL, line },
                         1);
}

static guint
find_line (const char *text, gsize place)
{
  guint line = 0;

  for (gsize i = 0; i < place; i++)
    line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');

  return line;
}

static void
blank (Scanner *self, gsize start, gsize end)
{
  for (gsize i = start; i < end; i++)
    if (self->rest[i] != '\n' && self->rest[i] != '\r')
      self->rest[i] = ' ';
}

static gboolean
unpack (MusterDelivery *self, const char *label, MusterWire *body, guint line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  MusterArrival arrival = { .line = line };
  MusterWire again = *body;

  if (g_str_equal (label, MUSTER_PARCEL_LABEL))
    {
      g_autoptr (GPtrArray) armies = muster_parcel_read (body, error);

      if (armies != NULL)
        prepend_armies (self, armies, line);
      return armies != NULL;
    }

  arrival.army = muster_army_code_read (label, body, &cause);
  if (cause != NULL && cause->code != MUSTER_ERROR_NOT_FOUND)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  arrival.lack = cause != NULL ? g_strdup (cause->message) : NULL;
  arrival.salvage = cause != NULL ? muster_army_code_salvage (label, &again) : NULL;
  g_array_prepend_val (self->arrivals, arrival);
  return TRUE;
}

/* Returns where the code begins, with the text that it stands for. */
static gsize
take_code (Scanner *self, gsize start)
{
  g_auto (MusterCode) code = { 0 };
  g_autoptr (GError) error = NULL;
  guint line = find_line (self->text, start);
  const char *warning = _ ("The code at the foot of this text cannot be read, so the rows are read "
                           "instead. They do not give the army’s rule values.");

  if (muster_code_read (&code, self->text, start, &error))
    {
      MusterWire body = muster_wire_begin (code.body);

      if (muster_seal_check (&body, &self->gist, &start))
        unpack (self->delivery, code.label, &body, line, &error);
      else
        {
          warning = _ ("This text was changed after Muster wrote it, so the rows are read, and "
                       "not the code at its foot. They do not give the army’s rule values.");
          g_set_error_literal (&error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                               _ ("This code belongs to a text that is missing or has been "
                                  "changed. Copy the whole text again."));
        }
    }

  if (error != NULL)
    {
      /* Translators: the reason why a code cannot be read follows. */
      g_prefix_error (&error, _ ("Line %u: "), line + 1);
      g_clear_error (&self->fault);
      self->fault = g_steal_pointer (&error);
      self->delivery->warning = warning;
      self->delivery->warning_line = line;
      start = code.start;
    }
  blank (self, start, code.end);

  return start;
}

/* From the last to the first, since what looks like a code inside a sealed text is only a name. */
static gboolean
take_codes (Scanner *self, GError **error)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();
  gsize taken = G_MAXSIZE;

  for (const char *start = muster_code_find (self->text); start != NULL;
       start = muster_code_find (start + 1))
    g_ptr_array_add (starts, (gpointer) start);
  if (starts->len > MAX_CODES)
    {
      g_set_error (
          error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
          ngettext ("The text has more than %d code", "The text has more than %d codes", MAX_CODES),
          MAX_CODES);
      return FALSE;
    }

  for (guint i = starts->len; i > 0; i--)
    {
      gsize start = (gsize) ((const char *) starts->pdata[i - 1] - self->text);

      if (start < taken)
        taken = take_code (self, start);
    }

  return TRUE;
}

static gboolean
has_rows (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, &error);

  return !g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND);
}

GBytes *
muster_delivery_read_file (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);

  return muster_file_has_extension (name, "pdf")
             ? muster_file_read_up_to (path, MAX_PDF_SIZE, error)
             : muster_file_read (path, error);
}

MusterDelivery *
muster_delivery_new (GBytes *contents, GError **error)
{
  g_autoptr (GPtrArray) armies = NULL;
  MusterDelivery *self;

  if (!muster_pdf_sniff (contents))
    {
      g_autofree char *text = muster_text_decode (contents, error);

      return text != NULL ? muster_delivery_new_for_text (text, error) : NULL;
    }

  armies = muster_pdf_armies_read (contents, error);
  if (armies == NULL)
    return NULL;

  self = new_delivery ();
  prepend_armies (self, armies, 0);

  return self;
}

MusterDelivery *
muster_delivery_new_for_text (const char *text, GError **error)
{
  g_autoptr (MusterDelivery) self = new_delivery ();
  Scanner scanner = { self, text, self->rest = g_strdup (text) };
  g_autoptr (GError) fault = NULL;
  gboolean is_taken;

  if (muster_code_find (text) == NULL)
    return g_steal_pointer (&self);

  muster_gist_init (&scanner.gist, text);
  is_taken = take_codes (&scanner, error);
  muster_gist_clear (&scanner.gist);
  fault = scanner.fault;
  if (!is_taken)
    return NULL;
  if (has_rows (self->rest))
    return g_steal_pointer (&self);

  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }

  self->talk = g_steal_pointer (&self->rest);
  return g_steal_pointer (&self);
}

MusterArmyData *
muster_delivery_load_army (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) contents = muster_delivery_read_file (path, error);
  g_autoptr (MusterDelivery) delivery = NULL;
  const MusterArrival *arrival;

  if (contents != NULL &&
      (muster_file_has_extension (name, "json") || muster_text_is_json (contents)))
    return muster_army_file_parse (contents, error);

  delivery = contents != NULL ? muster_delivery_new (contents, error) : NULL;
  if (delivery == NULL)
    return NULL;

  arrival = delivery->arrivals->len == 1 ? muster_delivery_get_arrival (delivery, 0) : NULL;
  if (arrival != NULL && arrival->army != NULL)
    return muster_army_data_ref (arrival->army);

  g_set_error_literal (
      error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
      arrival != NULL
          ? arrival->lack
          : _ ("Open this file in the main window first, and then choose a saved army"));
  return NULL;
}

void
muster_delivery_free (MusterDelivery *self)
{
  g_array_unref (self->arrivals);
  g_free (self->rest);
  g_free (self->talk);
  g_free (self);
}
