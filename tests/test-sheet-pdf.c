/* The sheet on paper, as poppler's tools read it back. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "print/muster-pages.h"
#include "print/muster-pdf-writer.h"
#include "print/muster-text-writer.h"

#include <cairo-pdf.h>
#include <gio/gio.h>

#define LOMBARDS "armati/lombard-later-712-774"
#define IRON_CROWN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'"
#define AWKWARD "Goths & <Huns> a/b: 50%? Åke Łódź Σπάρτη Русь (office \\ fjord"

static void
assert_has_every_unit (const char *text, const MusterRoster *roster)
{
  for (guint i = 0; i < roster->list->slots->len; i++)
    for (int j = 0;
         muster_slot_is_unit (muster_list_get_slot (roster->list, i)) && j < roster->lines[i].count;
         j++)
      {
        g_autofree char *label = g_strdup_printf (" %s%d ", roster->lines[i].profile.type->id,
                                                  muster_roster_get_first_number (roster, i) + j);

        assert_contains (text, label);
      }
}

static void
test_contents (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (GBytes) pdf = print_sheet (test_build_sheet (army), MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);

  assert_contains (text, "Later Lombard Kingdom");
  assert_contains (text, "BP 6 up from 2");
  assert_contains (text, "PLAYER CLUB OR TEAM EVENT");
  assert_contains (text, "3 HC Skilpors (d!) 4[1]0 +1 3 Lances HC8–10 9 27");
  assert_contains (text, "Veteran: HC1, core Adalings");
  assert_contains (text, "Legal 75 of 75 points");
  assert_contains (text, "Key units lost 1 2 3 4 5 6 Initiative 5 4 3 2 1 0");
  assert_contains (text, army->list->version);
  assert_contains (text, "Page 1 of 1");
  g_assert_null (strstr (text, "illegal"));
}

static void
test_document (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);

  muster_text_assign (&army->name, AWKWARD);
  muster_text_assign (&army->player, "A.\nPlayer\xef\xbf\xbf");

  for (MusterPaper paper = MUSTER_PAPER_A4; paper <= MUSTER_PAPER_LETTER; paper++)
    {
      g_autoptr (GBytes) pdf = print_sheet (test_build_sheet (army), paper);
      g_autofree char *text = read_text (pdf);
      g_autofree char *info = read_pdf (pdf, "pdfinfo -");

      assert_contains (text, AWKWARD);
      assert_contains (text, "A. Player");
      assert_contains (info, AWKWARD " – Later Lombard Kingdom\n");
      assert_contains (info, paper == MUSTER_PAPER_A4 ? "(A4)" : "(letter)");
      assert_fonts_embedded (pdf);
    }
}

static void
test_usual_armies (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();

  g_assert_cmpuint (armies->len, >, 0);
  for (guint i = 0; i < 2 * armies->len; i++)
    {
      MusterArmyData *army = armies->pdata[i / 2];
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
      g_autoptr (GBytes) pdf =
          print_sheet (test_build_sheet (army), i % 2 ? MUSTER_PAPER_LETTER : MUSTER_PAPER_A4);
      g_autofree char *text = read_text (pdf);

      g_assert_cmpint (verdict->standing, !=, MUSTER_STANDING_ILLEGAL);
      assert_contains (text, "Page 1 of 1");
      assert_has_every_unit (text, &verdict->roster);
      assert_tidy (pdf);
    }
}

static void
test_several_pages (void)
{
  g_autoptr (MusterArmyData) army = new_horde (LOMBARDS, 18);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GBytes) pdf = print_sheet (test_build_sheet (army), MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);
  g_autofree char *raw = read_pdf (pdf, "pdftotext -raw - -");
  guint n_pages = count_in (raw, "\f");

  g_assert_cmpuint (n_pages, >, 1);
  g_assert_cmpuint (count_in (text, army->list->version), ==, n_pages);
  g_assert_cmpuint (count_in (text, army->list->name), ==, n_pages);
  assert_contains (text, "This army is illegal");
  assert_has_every_unit (text, &verdict->roster);
  assert_tidy (pdf);
}

static void
test_extremes (void)
{
  g_autoptr (MusterArmyData) army = new_extreme_army ();
  g_autoptr (GBytes) pdf = print_sheet (test_build_sheet (army), MUSTER_PAPER_LETTER);
  g_autofree char *text = read_text (pdf);

  assert_contains (text, "998002 of 99999 points");
  assert_contains (text, "only the first 20 units of each row have hit boxes");
  assert_contains (text, " M2CH20 ");
  g_assert_null (strstr (text, " M2CH21 "));
  assert_contains (text, "Key units lost 1 598 Initiative 99 0");
  assert_tidy (pdf);
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

/* Draws the pages as a print dialog would. */
static GBytes *
print_on (const MusterSheet *sheet, double width, double height)
{
  g_autoptr (MusterPages) pages = muster_pages_new (sheet, width, height);
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (collect, bytes, width, height);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < muster_pages_get_count (pages); i++)
    {
      muster_pages_draw (pages, cr, i);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (bytes);
}

static void
test_other_papers (void)
{
  static const double sizes[][2] = { { 842, 595 }, { 420, 595 }, { 595, 420 }, { 842, 1191 } };
  g_autoptr (MusterArmyData) horde = new_horde ("armati/aztecs", 3);
  g_autoptr (MusterArmyData) extreme = new_extreme_army ();
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (horde, NULL);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MusterSheet) sheet = test_build_sheet (i % 2 ? extreme : horde);
      g_autoptr (GBytes) pdf = print_on (sheet, sizes[i / 2][0], sizes[i / 2][1]);
      g_autofree char *text = read_text (pdf);

      if (i % 2 == 0)
        assert_has_every_unit (text, &verdict->roster);
      assert_tidy (pdf);
    }
}

static void
test_table_head_repeats (void)
{
  g_autoptr (MusterArmyData) army = new_horde ("armati/aztecs", 1);
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);
  g_autoptr (GBytes) pdf = print_on (sheet, 842, 500);
  g_autofree char *text = read_text (pdf);

  g_assert_cmpuint (count_in (text, "Bonus KEY FV PROT"), ==, 2);
}

static void
test_totals_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
      g_autoptr (MusterSheet) sheet = test_build_sheet (army);
      g_autoptr (GBytes) pdf = print_sheet (test_build_sheet (army), MUSTER_PAPER_A4);
      g_autofree char *printed = read_text (pdf);
      g_autofree char *plain = muster_sheet_to_text (sheet);
      g_autofree char *total =
          g_strdup_printf ("\\b%s +%d of %d point", muster_standings[verdict->standing].name,
                           verdict->roster.spent, army->budget);
      gboolean has_points = muster_game_has_points (army->list->game);

      g_assert_cmpint (g_regex_match_simple (total, printed, 0, 0), ==, has_points);
      g_assert_cmpint (g_regex_match_simple (total, plain, 0, 0), ==, has_points);
      assert_contains (printed, army->list->game->has_scenarios ? army->list->name : army->name);
      assert_tidy (pdf);
    }
}

static void
test_default_paper (void)
{
  g_assert_cmpint (muster_paper_get_default (), ==, MUSTER_PAPER_A4);
  g_assert_cmpint (muster_terms_find (muster_papers, "letter"), ==, MUSTER_PAPER_LETTER);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/pdf/contents", test_contents);
  g_test_add_func ("/sheet/pdf/document", test_document);
  g_test_add_func ("/sheet/pdf/usual-armies", test_usual_armies);
  g_test_add_func ("/sheet/pdf/several-pages", test_several_pages);
  g_test_add_func ("/sheet/pdf/extremes", test_extremes);
  g_test_add_func ("/sheet/pdf/other-papers", test_other_papers);
  g_test_add_func ("/sheet/pdf/table-head-repeats", test_table_head_repeats);
  g_test_add_func ("/sheet/pdf/totals-agree", test_totals_agree);
  g_test_add_func ("/sheet/pdf/default-paper", test_default_paper);

  return g_test_run ();
}
