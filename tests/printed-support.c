#include "printed-support.h"

#include "print/muster-pages.h"
#include "share/muster-delivery.h"

char *
read_printout (MusterArmyData *army, const char *kind_id, MusterFormatId format)
{
  g_autoptr (GBytes) contents = try_printout (army, kind_id, format, MUSTER_PAPER_A4);
  g_autoptr (GPtrArray) lines = NULL;
  g_autofree char *text = NULL;

  if (format == MUSTER_FORMAT_PDF)
    return read_text (contents);

  if (format == MUSTER_FORMAT_TEXT)
    text = g_strdup (g_bytes_get_data (contents, NULL));
  else
    {
      lines = read_lines (contents, format);
      text = join_lines (lines);
    }

  return squeeze_blanks (text);
}

static void
assert_opens_as (GBytes *contents, const MusterArmyData *army)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (contents, &error);
  const MusterArmyData *opened;
  gsize size = army->list->slots->len * sizeof *army->purchases;

  g_assert_no_error (error);
  g_assert_cmpuint (delivery->arrivals->len, ==, 1);
  opened = muster_delivery_get_arrival (delivery, 0)->army;
  g_assert_cmpstr (opened->list->hash, ==, army->list->hash);
  g_assert_cmpmem (opened->purchases, size, army->purchases, size);
}

static void
assert_pages (MusterArmyData *army, const MusterSheetKind *kind, guint most)
{
  static const double sizes[][2] = { { 595, 842 }, { 612, 792 } };
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (MusterSheet) sheet = kind->build (&(MusterSheetOrder){ verdict });

  /* Nine cards fill a page. */
  if (g_str_equal (kind->id, "cards"))
    most = MAX (most, (guint) (muster_roster_count_units (&verdict->roster) + 8) / 9);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MusterPages) pages = muster_pages_new (sheet, sizes[i][0], sizes[i][1]);

      if (muster_pages_get_count (pages) > most)
        g_error ("%s: “%s” takes %u pages", army->list->id, kind->id,
                 muster_pages_get_count (pages));
    }
}

static void
assert_prints_format (MusterArmyData *army, const MusterSheetKind *kind, MusterFormatId format)
{
  g_autoptr (GBytes) contents = try_printout (army, kind->id, format, MUSTER_PAPER_LETTER);
  gboolean carries = (kind->flags & MUSTER_SHEET_CARRIES_ARMY) != 0;

  if (format == MUSTER_FORMAT_CODE)
    g_assert_cmpint (contents != NULL, ==, carries && !muster_list_is_own (army->list));
  else
    g_assert_cmpint (contents != NULL, ==,
                     format == MUSTER_FORMAT_PDF || !(kind->flags & MUSTER_SHEET_PAPER_ONLY));
  if (contents == NULL)
    return;

  if (format == MUSTER_FORMAT_PNG)
    g_assert_cmpmem (g_bytes_get_data (contents, NULL), 4, "\x89PNG", 4);
  else if (format == MUSTER_FORMAT_MARKDOWN || format == MUSTER_FORMAT_HTML ||
           format == MUSTER_FORMAT_CSV)
    g_ptr_array_unref (read_lines (contents, format));
  else if (carries)
    assert_opens_as (contents, army);
}

void
assert_prints_everything (MusterArmyData *army, guint most_pages)
{
  for (const MusterSheetKind *kind = army->list->game->sheets; kind->id != NULL; kind++)
    {
      assert_pages (army, kind, most_pages);
      for (MusterFormatId format = 0; muster_formats[format].id != NULL; format++)
        assert_prints_format (army, kind, format);
    }
}

void
assert_keeps_text (MusterArmyData *army, const char *text)
{
  for (const MusterSheetKind *kind = army->list->game->sheets; kind->id != NULL; kind++)
    {
      g_autoptr (GBytes) pdf = try_printout (army, kind->id, MUSTER_FORMAT_PDF, MUSTER_PAPER_A4);

      assert_tidy (pdf);
      if (kind->flags & MUSTER_SHEET_PAPER_ONLY)
        continue;

      for (MusterFormatId format = MUSTER_FORMAT_TEXT; format <= MUSTER_FORMAT_CSV; format++)
        {
          g_autofree char *words = read_printout (army, kind->id, format);

          assert_contains (words, text);
        }
    }
}
