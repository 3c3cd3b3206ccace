/* Cards and labels, as poppler reads them and as a ruler would measure them. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "games/armati/sheets/muster-armati-sheets.h"
#include "print/muster-pages.h"

#define LOMBARDS "armati/lombard-later-712-774"
#define IRON_CROWN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'"
#define MILLIMETRE (72 / 25.4)
#define PIXELS_PER_POINT 4

/* Where the cut marks of a page of cards stand, in points. */
typedef struct
{
  GArray *xs;
  GArray *ys;
} Cuts;

static void
clear_cuts (Cuts *cuts)
{
  g_array_unref (cuts->xs);
  g_array_unref (cuts->ys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cuts, clear_cuts)

/* The strokes that cross the first line of pixels to have any ink. */
static GArray *
find_marks (const guchar *pixels, gsize n_lines, gsize line_step, gsize length, gsize step)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (double));

  for (gsize line = 0; line < n_lines && marks->len == 0; line++)
    for (gsize i = 1; i < length; i++)
      {
        const guchar *pixel = pixels + line * line_step + i * step;
        double place = ((double) i + 1) / PIXELS_PER_POINT;

        if (*pixel > 0 && *(pixel - step) == 0)
          g_array_append_val (marks, place);
      }

  return marks;
}

static Cuts
measure_cuts (MusterArmyData *army, double width, double height)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (MusterSheet) sheet = muster_armati_build_cards (&(MusterSheetOrder){ verdict });
  g_autoptr (MusterPages) pages = muster_pages_new (sheet, width, height);
  int across = (int) width * PIXELS_PER_POINT;
  int down = (int) height * PIXELS_PER_POINT;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, across, down);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  cairo_t *cr = cairo_create (image);
  Cuts cuts;

  cairo_scale (cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
  muster_pages_draw (pages, cr, 0);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  cuts.xs =
      find_marks (cairo_image_surface_get_data (image), (gsize) down, stride, (gsize) across, 1);
  cuts.ys =
      find_marks (cairo_image_surface_get_data (image), (gsize) across, 1, (gsize) down, stride);
  cairo_surface_destroy (image);

  return cuts;
}

static void
assert_pitch (const GArray *marks, guint n_cells, double millimetres)
{
  g_assert_cmpuint (marks->len, ==, n_cells + 1);
  for (guint i = 0; i < n_cells; i++)
    g_assert_cmpfloat_with_epsilon (g_array_index (marks, double, i + 1) -
                                        g_array_index (marks, double, i),
                                    millimetres * MILLIMETRE, 0.3);
}

/* The cell that holds @from, or the number of cells. It must hold @to as well, clear of the cuts.
 */
static guint
find_cell (const GArray *marks, double from, double to, const char *word)
{
  for (guint i = 0; i + 1 < marks->len; i++)
    if (from < g_array_index (marks, double, i + 1))
      {
        if (from < g_array_index (marks, double, i) + 2 * MILLIMETRE ||
            to > g_array_index (marks, double, i + 1) - 2 * MILLIMETRE)
          g_error ("Not within its card: %s", word);
        return i;
      }

  return marks->len - 1;
}

/* Returns a new array with the words of each card, a space before and after each. */
static GPtrArray *
read_cards (MusterArmyData *army, MusterPaper paper)
{
  g_autoptr (GBytes) pdf = try_printout (army, "cards", MUSTER_FORMAT_PDF, paper);
  g_autoptr (GArray) words = read_words (pdf);
  GPtrArray *cards = g_ptr_array_new_with_free_func (g_free);
  g_auto (Cuts) cuts = { 0 };
  double width, height;

  muster_paper_get_size (paper, &width, &height);
  cuts = measure_cuts (army, width, height);
  assert_tidy (pdf);

  for (guint i = 0; i < words->len; i++)
    {
      const PdfWord *word = &g_array_index (words, PdfWord, i);
      guint row = find_cell (cuts.ys, word->top, word->bottom, word->text);
      g_autofree char *before = NULL;
      guint index;

      if (row + 1 == cuts.ys->len)
        continue;

      index = (word->page * (cuts.ys->len - 1) + row) * (cuts.xs->len - 1) +
              find_cell (cuts.xs, word->left, word->right, word->text);
      g_ptr_array_set_size (cards, (int) MAX (cards->len, index + 1));
      before = cards->pdata[index];
      cards->pdata[index] = g_strconcat (before != NULL ? before : " ", word->text, " ", NULL);
    }

  return cards;
}

static const char *
find_card (const GPtrArray *cards, const char *label)
{
  g_autofree char *word = g_strdup_printf (" %s ", label);

  for (guint i = 0; i < cards->len; i++)
    if (strstr (cards->pdata[i], word) != NULL)
      return cards->pdata[i];

  g_error ("No card for %s", label);
}

/* Each unit has one whole card, and one label. */
static void
assert_cut_out (MusterArmyData *army, MusterPaper paper)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  const MusterRoster *roster = &verdict->roster;
  g_autoptr (GPtrArray) cards = read_cards (army, paper);
  g_autoptr (GBytes) labels = try_printout (army, "labels", MUSTER_FORMAT_PDF, paper);
  g_autofree char *strips = read_text (labels);

  assert_tidy (labels);
  g_assert_cmpint (cards->len, ==, muster_roster_count_units (roster));
  for (guint i = 0; i < roster->list->slots->len; i++)
    for (int j = 0;
         muster_slot_is_unit (muster_list_get_slot (roster->list, i)) && j < roster->lines[i].count;
         j++)
      {
        const MusterProfile *profile = &roster->lines[i].profile;
        g_autofree char *label = g_strdup_printf ("%s%d", profile->type->id,
                                                  muster_roster_get_first_number (roster, i) + j);
        g_autofree char *fv =
            g_strdup_printf ("%d[%d]%d", profile->stats[0], profile->stats[1], profile->stats[2]);
        g_autofree char *strip = g_strdup_printf (" %s %s ", label, fv);
        const char *card = find_card (cards, label);

        assert_contains (card, fv);
        assert_contains (card, " HITS ");
        assert_contains (card, " FATIGUE ");
        g_assert_cmpuint (count_in (strips, strip), ==, 1);
      }
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();

  for (guint i = 0; i < armies->len; i++)
    assert_cut_out (armies->pdata[i], i % 2 ? MUSTER_PAPER_LETTER : MUSTER_PAPER_A4);
}

static void
test_sixty_units (void)
{
  g_autoptr (MusterArmyData) army = new_army_of ("armati/aztecs", 60);

  assert_cut_out (army, MUSTER_PAPER_A4);
  assert_cut_out (army, MUSTER_PAPER_LETTER);
}

static void
test_contents (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (GPtrArray) cards = read_cards (army, MUSTER_PAPER_A4);
  const char *parts[] = { " KEY ",
                          " Skilpors (d!) ",
                          " Heavy cavalry ",
                          " Lances ",
                          " +1 ",
                          " 3 ",
                          " May dismount ",
                          " Must charge. On foot: FT 5[1]1 " };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_contains (find_card (cards, "HC3"), parts[i]);
  assert_contains (find_card (cards, "HC1"), " VETERAN ");
  assert_contains (find_card (cards, "HC1"), " 4 ");
  g_assert_null (strstr (find_card (cards, "HC2"), " VETERAN "));
  g_assert_null (strstr (find_card (cards, "SI1"), " KEY "));
  g_assert_null (try_printout (army, "cards", MUSTER_FORMAT_TEXT, MUSTER_PAPER_A4));
  g_assert_null (try_printout (army, "labels", MUSTER_FORMAT_TEXT, MUSTER_PAPER_A4));
}

static void
test_true_size (void)
{
  /* A4, Letter, A5 and A4 on its side, with the cards across and down. */
  static const guint papers[][4] = {
    { 595, 842, 3, 3 }, { 612, 792, 3, 3 }, { 420, 595, 2, 2 }, { 842, 595, 4, 2 }
  };
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (GBytes) labels = try_printout (army, "labels", MUSTER_FORMAT_PDF, MUSTER_PAPER_A4);
  g_autoptr (GArray) words = read_words (labels);
  PdfWord first = { 0 };
  PdfWord diagonal = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      g_auto (Cuts) cuts = measure_cuts (army, papers[i][0], papers[i][1]);

      assert_pitch (cuts.xs, papers[i][2], 63);
      assert_pitch (cuts.ys, papers[i][3], 88);
    }

  for (guint i = 0; i < words->len; i++)
    if (g_str_equal (g_array_index (words, PdfWord, i).text, "FT1"))
      first = g_array_index (words, PdfWord, i);
    else if (g_str_equal (g_array_index (words, PdfWord, i).text, "HC2"))
      diagonal = g_array_index (words, PdfWord, i);
  g_assert_cmpfloat_with_epsilon (diagonal.left - first.left, 38 * MILLIMETRE, 0.1);
  g_assert_cmpfloat_with_epsilon (diagonal.top - first.top, 5 * MILLIMETRE, 0.1);
}

static void
test_extremes (void)
{
  g_autoptr (MusterArmyData) army = new_extreme_army ();
  g_autoptr (GPtrArray) cards = read_cards (army, MUSTER_PAPER_LETTER);
  g_autoptr (GBytes) labels = try_printout (army, "labels", MUSTER_FORMAT_PDF, MUSTER_PAPER_A4);
  g_autofree char *text = read_text (labels);

  assert_contains (find_card (cards, "M2CH20"), " 20[20]20 ");
  assert_contains (text, " M2CH20 20[20]20 ");
  assert_contains (text, "only the first 20 units of each row are printed");
  assert_tidy (labels);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/cutouts/contents", test_contents);
  g_test_add_func ("/sheet/cutouts/true-size", test_true_size);
  g_test_add_func ("/sheet/cutouts/extremes", test_extremes);
  g_test_add_func ("/sheet/cutouts/sixty-units", test_sixty_units);
  g_test_add_func ("/sheet/cutouts/every-list", test_every_list);

  return g_test_run ();
}
