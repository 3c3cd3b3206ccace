/* The sheet on paper, as poppler's tools read it back. */

#include "pdf-support.h"
#include "support.h"

#include "print/muster-pages.h"
#include "print/muster-pdf-writer.h"
#include "print/muster-text-writer.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-reader.h"

#include <cairo-pdf.h>
#include <gio/gio.h>

#define LOMBARDS "armati/lombard-later-712-774"
#define IRON_CROWN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'"
#define AWKWARD "Goths & <Huns> a/b: 50%? Åke Łódź Σπάρτη Русь (office \\ fjord"

static GBytes *
make_pdf (MusterArmyData *army, MusterPaper paper)
{
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);
  g_autoptr (GError) error = NULL;
  GBytes *pdf = muster_sheet_to_pdf (sheet, paper, &error);

  g_assert_no_error (error);

  return pdf;
}

static guint
count (const char *text, const char *part)
{
  guint n = 0;

  for (const char *p = strstr (text, part); p != NULL; p = strstr (p + 1, part))
    n++;

  return n;
}

/* Applies one of the arguments of `muster-cli new` that the legal cases use. */
static void
apply_argument (MusterArmyData *army, const char *flag, const char *argument)
{
  g_auto (GStrv) parts = g_strsplit (argument, "=", 2);
  gboolean is_core = g_str_has_prefix (argument, "core:");
  int value = parts[1] != NULL ? (int) g_ascii_strtoll (parts[1], NULL, 10) : MUSTER_PICK_UNNAMED;
  const MusterSlot *slot;

  if (g_str_equal (flag, "--buy"))
    {
      char *variant;
      guint number =
          (guint) g_ascii_strtoull (parts[0] + (is_core ? strlen ("core:") : 0), &variant, 10);
      const MusterSlot *row =
          muster_list_find_row (army->list, is_core ? MUSTER_SLOT_CORE : MUSTER_SLOT_BONUS, number);
      g_autofree char *id = g_strconcat (row->id, variant, NULL);

      slot = muster_list_find_slot (army->list, id);
    }
  else if (g_str_equal (flag, "--option"))
    slot = muster_list_find_option (army->list, argument, &value);
  else
    slot =
        muster_list_find_slot (army->list, g_str_equal (flag, "--veteran") ? "veteran" : parts[0]);

  army->purchases[slot->index] = value;
}

/* Returns a whole, legal army on each list. */
static GPtrArray *
load_legal_armies (void)
{
  GPtrArray *armies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "armati-cases.tsv", NULL), &contents, NULL, NULL));
  lines = g_strsplit (contents, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit_set (*line, "\t ", -1);
      g_autofree char *id = NULL;
      MusterArmyData *army;

      if (strstr (*line, "\tlegal\t") == NULL)
        continue;

      id = g_strconcat ("armati/", words[0], NULL);
      army = test_new_army (id, "");
      for (char **word = words + 3; word[0] != NULL && word[1] != NULL; word += 2)
        apply_argument (army, word[0], word[1]);
      g_ptr_array_add (armies, army);
    }

  return armies;
}

static char *
repeat (const char *text, guint length)
{
  g_autoptr (GString) repeated = g_string_new (NULL);

  while (g_utf8_strlen (repeated->str, -1) < length)
    g_string_append (repeated, text);

  return g_utf8_substring (repeated->str, 0, length);
}

/* An army in which every name and figure is as large as a file allows. */
static MusterArmyData *
new_extreme_army (void)
{
  g_autofree char *word = repeat ("W", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *words = repeat ("Åke Łódź Σπάρτη Русь ", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *note = repeat ("A note that goes on. ", 2000);
  g_autofree char *json = g_strdup_printf (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/large', 'game': 'armati',"
      " 'edition': '2nd', 'name': '%s', 'status': 'fan', 'source': {'name': '%s'},"
      " 'ratings': {'heavy': 99, 'light': 99, 'break_point': 99, 'initiative': 99},"
      " 'core': [{'id': 'c1', 'count': 999, 'type': 'M2CH', 'name': '%s', 'weapon': '%s',"
      "           'key': true, 'fv': [20, 20, 20], 'prot': -20, 'bp': 20, 'veteran': true}],"
      " 'bonus': [{'id': 'b1', 'count': 999, 'cost': 999, 'type': 'Levy', 'name': '%s',"
      "            'key': true, 'fv': [1, 1, 1], 'prot': 0}],"
      " 'notes': ['%s']}",
      words, words, word, words, words, note);
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (json, "'", '"'), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = muster_list_read (node, NULL, &error);
  MusterArmyData *army;

  g_assert_no_error (error);
  army = muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  army->purchases[muster_list_find_slot (list, "b1")->index] = MUSTER_MAX_COUNT;
  army->purchases[muster_list_find_slot (list, "veteran")->index] = MUSTER_PICK_FIRST_SLOT;
  army->budget = MUSTER_MAX_BUDGET;
  muster_army_data_set_text (&army->name, word);
  muster_army_data_set_text (&army->player, word);
  muster_army_data_set_text (&army->club, words);
  muster_army_data_set_text (&army->submitted, "2024-03-09");

  return army;
}

/* An army with @n of every bonus row. */
static MusterArmyData *
new_horde (const char *list_id, int n)
{
  MusterArmyData *army = test_new_army (list_id, "");

  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_list_get_slot (army->list, i)->kind == MUSTER_SLOT_BONUS)
      army->purchases[i] = n;

  return army;
}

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
  g_autoptr (GBytes) pdf = make_pdf (army, MUSTER_PAPER_A4);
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

  muster_army_data_set_text (&army->name, AWKWARD);
  muster_army_data_set_text (&army->player, "A.\nPlayer\xef\xbf\xbf");

  for (MusterPaper paper = MUSTER_PAPER_A4; paper <= MUSTER_PAPER_LETTER; paper++)
    {
      g_autoptr (GBytes) pdf = make_pdf (army, paper);
      g_autofree char *text = read_text (pdf);
      g_autofree char *info = read_pdf (pdf, "pdfinfo -");
      g_autofree char *fonts = read_pdf (pdf, "pdffonts -");

      assert_contains (text, AWKWARD);
      assert_contains (text, "A. Player");
      assert_contains (info, AWKWARD " – Later Lombard Kingdom\n");
      assert_contains (info, paper == MUSTER_PAPER_A4 ? "(A4)" : "(letter)");
      /* Each font, below two lines of heading, is embedded, cut down and mapped to Unicode. */
      g_assert_cmpuint (count (fonts, " yes yes yes "), ==, count (fonts, "\n") - 2);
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
      g_autoptr (GBytes) pdf = make_pdf (army, i % 2 ? MUSTER_PAPER_LETTER : MUSTER_PAPER_A4);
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
  g_autoptr (GBytes) pdf = make_pdf (army, MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);
  g_autofree char *raw = read_pdf (pdf, "pdftotext -raw - -");
  guint n_pages = count (raw, "\f");

  g_assert_cmpuint (n_pages, >, 1);
  g_assert_cmpuint (count (text, army->list->version), ==, n_pages);
  g_assert_cmpuint (count (text, army->list->name), ==, n_pages);
  assert_contains (text, "This army is illegal");
  assert_has_every_unit (text, &verdict->roster);
  assert_tidy (pdf);
}

static void
test_extremes (void)
{
  g_autoptr (MusterArmyData) army = new_extreme_army ();
  g_autoptr (GBytes) pdf = make_pdf (army, MUSTER_PAPER_LETTER);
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

  g_assert_cmpuint (count (text, "Bonus KEY FV PROT"), ==, 2);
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
      g_autoptr (GBytes) pdf = make_pdf (army, MUSTER_PAPER_A4);
      g_autofree char *printed = read_text (pdf);
      g_autofree char *plain = muster_sheet_to_text (sheet);
      g_autofree char *total =
          g_strdup_printf ("\\b%s +%d of %d point", muster_standings[verdict->standing].name,
                           verdict->roster.spent, army->budget);

      g_assert_true (g_regex_match_simple (total, printed, 0, 0));
      g_assert_true (g_regex_match_simple (total, plain, 0, 0));
      assert_contains (printed, army->name);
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
