/* The match sheet, as poppler's tools read it back. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "games/armati/muster-armati-notation.h"
#include "games/armati/sheets/muster-armati-sheets.h"
#include "storage/muster-catalogue.h"

#define LOMBARDS "armati/lombard-later-712-774"
#define IRON_CROWN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'"

/* @opponent may be NULL, here and below. */
static MusterSheet *
build (MusterArmyData *army, MusterArmyData *opponent)
{
  g_autoptr (MusterVerdict) own = muster_verdict_new (army, NULL);
  g_autoptr (MusterVerdict) other = opponent != NULL ? muster_verdict_new (opponent, NULL) : NULL;

  return muster_armati_build_match_sheet (&(MusterSheetOrder){ own, other });
}

/* Finds each unit's label with its own figures next, on the same page, and wipes that row out so
 * that no other unit can claim it. */
static void
claim_rows (char *raw, MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  const MusterRoster *roster = &verdict->roster;

  for (guint i = 0; i < roster->list->slots->len; i++)
    for (int j = 0;
         muster_slot_is_unit (muster_list_get_slot (roster->list, i)) && j < roster->lines[i].count;
         j++)
      {
        const MusterProfile *profile = &roster->lines[i].profile;
        g_autofree char *fv = muster_armati_format_fv (profile);
        g_autofree char *prot = muster_armati_format_prot (profile);
        g_autofree char *pattern =
            g_strdup_printf ("\\s(%s%d)\\s[^[\\f]*\\Q%s\\E\\s\\Q%s\\E\\s", profile->type->id,
                             muster_roster_get_first_number (roster, i) + j, fv, prot);
        g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
        g_autoptr (GMatchInfo) match = NULL;
        int start;

        if (!g_regex_match (regex, raw, 0, &match))
          g_error ("No row %s in: %s", pattern, raw);
        g_match_info_fetch_pos (match, 1, &start, NULL);
        raw[start] = '#';
      }
}

static void
assert_match (MusterArmyData *army, MusterArmyData *opponent, MusterPaper paper, guint n_pages)
{
  g_autoptr (GBytes) pdf = print_sheet (build (army, opponent), paper);
  g_autofree char *raw = read_pdf (pdf, "pdftotext -raw - -");

  g_assert_cmpuint (count_in (raw, "\f"), ==, n_pages);
  g_assert_cmpuint (count_in (raw, "SIGNED"), ==, 2);
  claim_rows (raw, army);
  if (opponent != NULL)
    claim_rows (raw, opponent);
  assert_tidy (pdf);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) armies = load_legal_armies ();
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));

  g_assert_cmpuint (armies->len, ==, lists->len);
  for (guint i = 0; i < armies->len; i++)
    {
      assert_match (armies->pdata[i], NULL, i % 2, 1);
      assert_match (armies->pdata[i], armies->pdata[(i + 1) % armies->len], (i + 1) % 2, 1);
    }
}

static void
test_sizes (void)
{
  g_autoptr (MusterArmyData) large = new_army_of (LOMBARDS, 32);
  g_autoptr (MusterArmyData) vast = new_army_of ("armati/aztecs", 60);
  g_autofree char *word = repeat_text ("W", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *words = repeat_text ("Åke Łódź Σπάρτη Русь ", 300);

  for (MusterPaper paper = MUSTER_PAPER_A4; paper <= MUSTER_PAPER_LETTER; paper++)
    {
      assert_match (large, large, paper, 1);
      assert_match (vast, NULL, paper, 2);
    }

  muster_text_assign (&vast->name, words);
  muster_text_assign (&vast->player, word);
  muster_text_assign (&large->name, word);
  assert_match (large, vast, MUSTER_PAPER_LETTER, 3);
}

static void
test_too_large (void)
{
  g_autoptr (MusterArmyData) army = new_extreme_army ();
  g_autoptr (GBytes) pdf = print_sheet (build (army, NULL), MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);

  assert_contains (text, "This army’s units are left out");
  assert_contains (text, "more than the 99 units");
  assert_tidy (pdf);
}

static void
test_proposed_line (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (GBytes) pdf = print_sheet (build (army, NULL), MUSTER_PAPER_A4);
  g_autofree char *text = read_text (pdf);

  assert_contains (text, "H 4 L 2 BP 6 Init 5 Proposed line");
  assert_contains (text, " H4 ");
  assert_contains (text, " L2 ");
  g_assert_null (strstr (text, " H5 "));
  g_assert_null (strstr (text, "uncontrolled"));
  assert_contains (text, "OPPONENT H L BP Init");
  assert_contains (text, "Key units lost 1 2 3 4 5 6 Initiative 5 4 3 2 1 0");
}

static void
post (GArray *postings, const MusterArmyData *army, const char *slot, int nth, gboolean begins)
{
  MusterPosting posting = { muster_list_find_slot (army->list, slot)->index, begins, .nth = nth };

  g_array_append_val (postings, posting);
}

static void
test_remembered_line (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b3': 2");
  g_autoptr (GArray) postings = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;

  post (postings, army, "c1", 2, TRUE);
  post (postings, army, "b3", 2, TRUE);
  post (postings, army, "b3", 1, FALSE);
  post (postings, army, "c1", 1, TRUE);
  muster_army_data_set_postings (army, postings);
  pdf = print_sheet (build (army, NULL), MUSTER_PAPER_A4);
  text = read_text (pdf);

  assert_contains (text, "As last deployed");
  g_assert_true (
      g_regex_match_simple ("H1 HC2 .* H2 FT2 [^H]* FT1 .* H3 HC1 .* H4 HC3 ", text, 0, 0));
  assert_match (army, NULL, MUSTER_PAPER_A4, 1);
}

static void
test_uncontrolled (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autoptr (GArray) postings = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;

  /* Six heavy divisions, where four can be controlled. */
  for (int nth = 1; nth <= 6; nth++)
    post (postings, army, nth <= 2 ? "c1" : "c2", 0, TRUE);
  muster_army_data_set_postings (army, postings);
  pdf = print_sheet (build (army, NULL), MUSTER_PAPER_A4);
  text = read_text (pdf);

  g_assert_cmpuint (count_in (text, " H× "), ==, 2);
  assert_contains (text, "is uncontrolled");
}

static void
test_boxes (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (MusterSheet) sheet = build (army, NULL);
  const GArray *camps = g_array_index (sheet->blocks, MusterBlock, 0).match.camps;
  const GArray *sections = g_array_index (camps, MusterCamp, 0).tracks.sections;
  int n_boxes = 0;
  int n_key = 0;

  for (guint i = 0; i < sections->len; i++)
    {
      const GArray *tracks = g_array_index (sections, MusterSection, i).items;

      for (guint j = 0; j < tracks->len; j++)
        {
          const MusterTrack *track = &g_array_index (tracks, MusterTrack, j);

          g_assert_cmpstr (track->marks[0], ==,
                           g_str_equal (track->label, "HC1") ? "veteran" : NULL);
          g_assert_cmpint (track->n_circles, ==, track->n_boxes);
          n_boxes += track->n_boxes;
          n_key += track->marks[1] != NULL;
        }
    }

  /* Ten HC, of which one is a veteran, four FT and four SI. */
  g_assert_cmpint (n_boxes, ==, 10 * 3 + 1 + 4 * 4 + 4 * 1);
  g_assert_cmpint (n_key, ==, 14);
}

static void
test_nothing_private (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;
  g_autofree char *info = NULL;

  muster_text_assign (&army->notes, "Feign a flight on the left");
  pdf = try_printout (army, "match", MUSTER_FORMAT_PDF, MUSTER_PAPER_A4);
  text = read_text (pdf);
  info = read_pdf (pdf, "pdfinfo -");

  g_assert_null (strstr (text, "Feign"));
  g_assert_cmpuint (strlen (info), <, 1000);
  g_assert_null (strstr (info, "Keywords"));
  assert_contains (info, "Match sheet");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/match/every-list", test_every_list);
  g_test_add_func ("/sheet/match/sizes", test_sizes);
  g_test_add_func ("/sheet/match/too-large", test_too_large);
  g_test_add_func ("/sheet/match/proposed-line", test_proposed_line);
  g_test_add_func ("/sheet/match/remembered-line", test_remembered_line);
  g_test_add_func ("/sheet/match/uncontrolled", test_uncontrolled);
  g_test_add_func ("/sheet/match/boxes", test_boxes);
  g_test_add_func ("/sheet/match/nothing-private", test_nothing_private);

  return g_test_run ();
}
