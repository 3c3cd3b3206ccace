/* The targets for what Muster sends out and takes back: a code, and a PDF. */

#include "fuzz.h"

#include "core/muster-verdict.h"
#include "desk/muster-pdf-pages.h"
#include "desk/muster-post.h"
#include "print/muster-text-writer.h"
#include "share/muster-army-code.h"
#include "share/muster-delivery.h"
#include "share/muster-pdf-armies.h"

static void
check_code_of (const MusterArmyData *army)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = muster_army_code_encode (army, NULL);
  g_autoptr (MusterDelivery) again = NULL;
  gsize size = army->list->slots->len * sizeof (int);

  /* A long code may bring a list that no short one can name. */
  if (code == NULL)
    return;

  again = muster_delivery_new_for_text (code, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (muster_delivery_get_arrival (again, 0)->army->purchases, size, army->purchases,
                   size);
}

static gboolean
run_code (GBytes *input)
{
  g_autoptr (GBytes) contents = fuzz_expand (input);
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (contents, NULL);

  for (guint i = 0; delivery != NULL && i < delivery->arrivals->len; i++)
    if (muster_delivery_get_arrival (delivery, i)->army != NULL)
      check_code_of (muster_delivery_get_arrival (delivery, i)->army);

  return fuzz_check_delivery (contents);
}

/* @above is of letters alone, which are then all that the code seals. */
static GBytes *
new_short_code (const MusterArmyData *army, const char *above)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  GString *seed = g_string_new (above);
  g_autofree char *label = NULL;

  muster_wire_put_number (body, (guint32) strlen (above));
  if (*above != '\0')
    muster_wire_put_number (body, muster_wire_digest (above, strlen (above)));
  label = muster_army_code_write (army, *above != '\0', body);
  g_string_append_printf (seed, "\n<code>%s:", label);
  g_string_append_len (seed, (const char *) body->data, body->len);

  return g_string_free_to_bytes (g_string_append (seed, "</>\n"));
}

static void
add_codes (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) armies = fuzz_collect_armies ();

  fuzz_add_files (seeds, "data", "code-*.txt");
  for (guint i = 0; i < armies->len; i++)
    if (muster_army_code_check (armies->pdata[i], NULL))
      g_ptr_array_add (seeds, new_short_code (armies->pdata[i], i % 2 == 0 ? "" : "Roster"));
    else
      {
        GString *seed = g_string_new (NULL);

        fuzz_append_parcel (seed, armies->pdata[i]);
        g_ptr_array_add (seeds, g_string_free_to_bytes (seed));
      }
}

/* The input's own words stand in for those that pdftotext would find on the pages. */
static gboolean
run_pdf (GBytes *input)
{
  g_autoptr (GBytes) contents = fuzz_expand (input);
  g_autoptr (MusterPost) post = NULL;
  g_autofree char *words = NULL;

  if (!muster_pdf_sniff (contents) || !fuzz_check_delivery (contents))
    return FALSE;

  post = muster_post_new ("entry.pdf", contents);
  g_assert_cmpuint (post->submissions->len, >, 0);
  words =
      g_utf8_make_valid (g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents));
  muster_pdf_pages_compare (words, post->submissions);

  return TRUE;
}

static GBytes *
new_pdf (MusterArmyData *army, gboolean is_compressed)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (MusterSheet) sheet = army->list->game->sheets->build (&(MusterSheetOrder){ verdict });
  g_autofree char *pages = muster_sheet_to_text (sheet);
  GString *seed = g_string_new (NULL);

  g_string_printf (seed, "%%PDF-1.7\n%s\n1 0 obj\n%s<< /Title (Sheet) /Keywords (", pages,
                   is_compressed ? "<< /Type /ObjStm >>\nstream\n<deflate>" : "");
  fuzz_append_parcel (seed, army);
  g_string_append_printf (seed, ") >>%s\nendobj\n%%%%EOF\n", is_compressed ? "</>\nendstream" : "");

  return g_string_free_to_bytes (seed);
}

static void
add_pdfs (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) armies = fuzz_collect_armies ();

  fuzz_add_files (seeds, "data", "*.pdf");
  for (guint i = 0; i < armies->len; i++)
    g_ptr_array_add (seeds, new_pdf (armies->pdata[i], i % 2 == 1));
}

const FuzzTarget fuzz_code = { "code", run_code, add_codes, .ignores_digests = TRUE };
const FuzzTarget fuzz_pdf = { "pdf", run_pdf, add_pdfs };
