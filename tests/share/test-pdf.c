/* The armies inside a PDF. */

#include "core/muster-error.h"
#include "pdf-support.h"
#include "share-support.h"
#include "share/muster-code.h"
#include "share/muster-parcel.h"
#include "share/muster-pdf-armies.h"

#include <gio/gio.h>

static GBytes *
export_one (const char *kind, MusterArmyData *army)
{
  return share_export (kind, MUSTER_FORMAT_PDF, (MusterArmyData *[]){ army, NULL });
}

static void
assert_refused (GBytes *pdf, const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (pdf, &error);

  g_assert_null (delivery);
  assert_contains (error->message, message);
}

static GBytes *
wrap_parcel (const GByteArray *body)
{
  g_autofree char *code = muster_code_spell (MUSTER_PARCEL_LABEL, body);
  char *pdf = g_strdup_printf ("%%PDF-1.5\n<< /Keywords (%s) >>\n%%%%EOF\n", code);

  return g_bytes_new_take (pdf, strlen (pdf));
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterArmyData) full = share_new_full_army (lists->pdata[i]);
      g_autoptr (MusterArmyData) random = share_new_random_army (rand, lists->pdata[i]);
      MusterArmyData *armies[] = { full, random, NULL };
      g_autoptr (GBytes) pdf =
          share_export (armies[0]->list->game->sheets->id, MUSTER_FORMAT_PDF, armies);

      share_assert_opens_as (pdf, armies);
    }
}

static void
test_own_list (void)
{
  g_autoptr (MusterArmyData) own = share_new_on_own_list ();
  g_autoptr (MusterArmyData) army = muster_army_data_submit (own, NULL);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;

  muster_text_assign (&army->name, "/Keywords (muster1-file-0)");
  pdf = export_one ("tournament", army);
  text = read_text (pdf);
  assert_contains (text, "Lombard");
  share_assert_opens_as (pdf, (MusterArmyData *[]){ army, NULL });
}

static void
test_other_sheets (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();

  for (const MusterSheetKind *kind = army->list->game->sheets + 1; kind->id != NULL; kind++)
    {
      g_autoptr (GBytes) pdf = export_one (kind->id, army);

      assert_refused (pdf, "no army in it");
    }
}

static void
test_samples (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (GBytes) plain = share_read_sample ("sheet-v1.pdf");
  g_autoptr (GBytes) compressed = share_read_sample ("sheet-v1-cairo-1.18.pdf");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (plain, 0, g_bytes_get_size (plain) - 10);
  GBytes *samples[] = { plain, compressed };

  /* They hold their own copy of the list, whatever becomes of the catalogue's. */
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GPtrArray) armies = muster_pdf_armies_read (samples[i], NULL);
      const MusterArmyData *read = armies->pdata[0];

      g_assert_cmpuint (armies->len, ==, 1);
      g_assert_cmpstr (read->name, ==, army->name);
      g_assert_cmpint (read->purchases[muster_list_find_slot (read->list, "b3")->index], ==, 2);
    }
  assert_refused (cut, "damaged or cut off");
}

static void
test_bounded (void)
{
  const gsize size = (gsize) 40 * 1024 * 1024;
  const gsize room = (gsize) 100 * 1024;
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 6);
  g_autoptr (GByteArray) body = g_byte_array_set_size (g_byte_array_new (), 1 + room);
  g_autofree char *zeros = g_malloc0 (size);
  g_autoptr (GBytes) pdf = NULL;
  gsize n_read;
  gsize n_written;

  body->data[0] = 0;
  g_assert_cmpint (g_converter_convert (G_CONVERTER (compressor), zeros, size, body->data + 1, room,
                                        G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  pdf = wrap_parcel (g_byte_array_set_size (body, 1 + (guint) n_written));
  assert_refused (pdf, "too large to unpack");
}

static void
assert_same_or_refused (GBytes *pdf, const MusterArmyData *army)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) armies = muster_pdf_armies_read (pdf, &error);

  g_assert_true (armies != NULL
                     ? armies->len == 1 && muster_army_data_equal (armies->pdata[0], army)
                     : error != NULL);
}

static void
mutate_sample (gconstpointer name)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GBytes) sample = share_read_sample (name);
  g_autoptr (GPtrArray) armies = muster_pdf_armies_read (sample, NULL);

  for (int i = 0; i < 1000; i++)
    {
      GByteArray *file = g_bytes_unref_to_array (g_bytes_ref (sample));
      g_autoptr (GByteArray) body =
          g_byte_array_append (g_byte_array_new (), (const guint8 *) "", 1);
      g_autoptr (GBytes) pdf = NULL;
      g_autoptr (GBytes) resummed = NULL;

      share_mutate (rand, file);
      pdf = g_byte_array_free_to_bytes (file);
      assert_same_or_refused (pdf, armies->pdata[0]);

      g_assert_true (muster_parcel_write (armies, body, NULL));
      share_mutate (rand, body);
      resummed = wrap_parcel (body);
      assert_same_or_refused (resummed, armies->pdata[0]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pdf/every-list", test_every_list);
  g_test_add_func ("/pdf/own-list", test_own_list);
  g_test_add_func ("/pdf/other-sheets", test_other_sheets);
  g_test_add_func ("/pdf/bounded", test_bounded);
  g_test_add_func ("/pdf/samples", test_samples);
  g_test_add_data_func ("/pdf/mutations/plain", "sheet-v1.pdf", mutate_sample);
  g_test_add_data_func ("/pdf/mutations/compressed", "sheet-v1-cairo-1.18.pdf", mutate_sample);

  return g_test_run ();
}
