/* What the tournament sheet says, read from its model and its plain text. */

#include "pdf-support.h"
#include "sheet-support.h"

#include "print/muster-monospace.h"
#include "print/muster-text-writer.h"

#define LOMBARDS "armati/lombard-later-712-774"
#define IRON_CROWN "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'"
#define LINE_WIDTH 78

static char *
to_text (MusterArmyData *army)
{
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);

  return muster_sheet_to_text (sheet);
}

/* Returns the text with single spaces for all that is blank. */
static char *
to_words (MusterArmyData *army)
{
  g_autofree char *text = to_text (army);

  return squeeze_blanks (text);
}

static void
assert_says (MusterArmyData *army, const char *part)
{
  g_autofree char *words = to_words (army);

  assert_contains (words, part);
}

static void
assert_never_says (MusterArmyData *army, const char *part)
{
  g_autofree char *words = to_words (army);

  if (strstr (words, part) != NULL)
    g_error ("“%s” is in: %s", part, words);
}

static const MusterBlock *
find_block (const MusterSheet *sheet, MusterBlockKind kind)
{
  for (guint i = 0; i < sheet->blocks->len; i++)
    if (g_array_index (sheet->blocks, MusterBlock, i).kind == kind)
      return &g_array_index (sheet->blocks, MusterBlock, i);

  g_assert_not_reached ();
}

static const MusterTrack *
find_track (const MusterSheet *sheet, const char *label)
{
  const GArray *sections = find_block (sheet, MUSTER_BLOCK_TRACKS)->tracks.sections;

  for (guint i = 0; i < sections->len; i++)
    {
      const GArray *tracks = g_array_index (sections, MusterSection, i).items;

      for (guint j = 0; j < tracks->len; j++)
        if (g_str_equal (g_array_index (tracks, MusterTrack, j).label, label))
          return &g_array_index (tracks, MusterTrack, j);
    }

  return NULL;
}

static void
test_legal (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);

  muster_text_assign (&army->name, "Iron Crown");
  muster_text_assign (&army->player, "A. Player");
  muster_text_assign (&army->notes, "Hide in the woods");

  assert_says (army, "Iron Crown · 712–774 AD");
  assert_says (army, "H:4 L:2 BP:6 Init:5 Player A. Player Core");
  assert_says (army, "2 SI Commoners 2[1]1 +2 1 Bow Bonus");
  assert_says (army, "4 FT Commoners Key 5[1]1 +1 4 Spears/bows 8 32");
  assert_says (army, "1 Veteran: HC1, core Adalings/Rich Romans (d) 1 1");
  assert_says (army, "Core 1 GR, Gentle rise Bonus none, of 2 allowed");
  assert_says (army, "Break point 6 = 2 + 8 bonus key ÷ 2");
  assert_says (army, "Units 74 + terrain 0 + extras 1 75 Legal 75 of 75 points");
  assert_says (army, "All HC must charge.");
  assert_says (army, "Tournament list from War Flute (warflute.org), version");
  assert_never_says (army, "Hide in the woods");
  assert_never_says (army, "Submitted");
  assert_never_says (army, "For the umpire");
}

static void
test_findings (void)
{
  g_autoptr (MusterArmyData) illegal = test_new_army (LOMBARDS, IRON_CROWN ", 'GR': 2");
  g_autoptr (MusterArmyData) doubtful =
      test_new_army ("armati/ilkhanid-iraqi-iranian", "'herat-cavalry': true");
  g_autoptr (MusterArmyData) warned = test_new_army ("armati/aztecs", "");

  assert_says (illegal, "This army is illegal !!!!!!!!!!!!!!!!!!!! - 2 points over the budget.");
  assert_says (illegal, "Illegal 77 of 75 points");
  assert_says (doubtful, "This army must be checked by hand");
  assert_says (doubtful, "Check by Hand 0 of 75 points");
  assert_says (warned, "For the umpire -------------- - Historical list.");
  assert_never_says (warned, "This army");
}

static void
test_choices (void)
{
  g_autoptr (MusterArmyData) normans =
      test_new_army ("armati/normans-933-1066", "'c1/elite': 2, 'extra-light-division': true");
  g_autoptr (MusterArmyData) lombards = test_new_army (LOMBARDS, "'SH': 1, 'RG': 1, 'W': 1");
  g_autoptr (MusterArmyData) submitted = muster_army_data_submit (lombards, lombards->rules);
  g_autofree char *date = muster_army_data_format_submitted (submitted);

  normans->purchases[muster_list_find_slot (normans->list, "veteran")->index] = MUSTER_PICK_UNNAMED;

  assert_says (normans, "Core: free, but for changes");
  assert_says (normans, "Date After 1050");
  assert_says (normans, "Veteran: not yet named 1 1");
  assert_says (normans, "Extra Light Division 3 3");
  assert_says (normans, "Light divisions 4 = 3 + 1 extra division");
  assert_says (normans, "Gap in this copy:");
  assert_says (lombards, "· South Italy 1 1");
  assert_says (submitted, date);
}

static void
test_rule_values (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'GR': 1");

  assert_says (army, "Assumed, not yet confirmed: Cost of a terrain piece = 1.");

  confirm_rule (army, "terrain-cost", 2);
  confirm_rule (army, "veteran-cost", 3);
  assert_never_says (army, "confirmed");
  assert_says (army, "This army uses “2”, where Muster assumes “1”.");
  assert_never_says (army, "Cost of the veteran unit");
}

static void
test_nothing_unconfirmed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      const MusterRuleBook *book = muster_rule_values_get_book (army->rules);

      for (guint j = 0; j < book->n_rules; j++)
        if (book->rules[j].buying ||
            (army->list->game->has_scenarios && book->rules[j].value != MUSTER_UNKNOWN))
          confirm_rule (army, book->rules[j].id, book->rules[j].value);

      assert_never_says (army, "confirmed");
    }
}

static void
test_tracks (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b2': 2, 'b3': 1, 'veteran': 'b2'");
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);

  g_assert_cmpint (find_track (sheet, "HC6")->n_boxes, ==, 3);
  g_assert_null (find_track (sheet, "HC6")->marks[0]);
  g_assert_cmpint (find_track (sheet, "HC7")->n_boxes, ==, 4);
  g_assert_cmpint (find_track (sheet, "HC7")->n_circles, ==, 4);
  g_assert_cmpstr (find_track (sheet, "HC7")->marks[0], ==, "veteran");
  g_assert_cmpint (find_track (sheet, "HC8")->n_boxes, ==, 3);
  g_assert_null (find_track (sheet, "HC9"));
  g_assert_cmpint (find_track (sheet, "FT1")->n_boxes, ==, 4);
  g_assert_cmpint (find_track (sheet, "SI2")->n_boxes, ==, 1);
  assert_says (army, "Veteran: HC7, bonus Skilpors");
}

static void
test_assumed_bp (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("armati/aztecs", "'b4': 1");
  g_autoptr (MusterSheet) before = test_build_sheet (army);
  g_autoptr (MusterSheet) after = NULL;

  g_assert_cmpstr (find_track (before, "LHI1")->boxes_mark, ==, "assumed");
  g_assert_null (find_track (before, "FT1")->boxes_mark);
  assert_says (army, "* Usual BP for the type; see the rulebook.");

  confirm_rule (army, "bp-light-heavy-infantry", 2);
  after = test_build_sheet (army);
  g_assert_null (find_track (after, "LHI1")->boxes_mark);
  g_assert_cmpint (find_track (after, "LHI1")->n_boxes, ==, 2);
  assert_never_says (army, "Usual BP");
}

static int
sum_last_column (const MusterTable *table)
{
  int sum = 0;

  for (guint i = 0; i < table->sections->len; i++)
    {
      const GArray *rows = g_array_index (table->sections, MusterSection, i).items;

      for (guint j = 0; j < rows->len; j++)
        {
          const char *text =
              g_array_index (rows, MusterTableRow, j).cells[table->columns->len - 1].text;

          sum += text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : 0;
        }
    }

  return sum;
}

static void
test_random_armies (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
      g_autoptr (MusterSheet) sheet = test_build_sheet (army);
      g_autofree char *text = muster_sheet_to_text (sheet);
      g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

      if (muster_game_has_points (army->list->game))
        g_assert_cmpint (sum_last_column (&find_block (sheet, MUSTER_BLOCK_TABLE)->table), ==,
                         verdict->roster.spent);
      for (char **line = lines; *line != NULL; line++)
        g_assert_cmpint (muster_monospace_measure (*line), <=, LINE_WIDTH);
    }
}

static void
test_columns_line_up (void)
{
  static const MusterTableColumn columns[] = { { "Name", MUSTER_COLUMN_PROSE },
                                               { "N", MUSTER_COLUMN_NUMBER } };
  static const MusterTableRow rows[] = {
    { { { "騎兵隊" }, { "1" } } },
    { { { "A\u030Ake" }, { "22" } } },
  };
  g_autoptr (MusterSheet) sheet = muster_sheet_new ();
  MusterTable table = { muster_sheet_new_array (sheet, sizeof *columns),
                        muster_sheet_new_array (sheet, sizeof (MusterSection)) };
  MusterSection section = { "Units", NULL, muster_sheet_new_array (sheet, sizeof *rows) };
  g_autofree char *text = NULL;

  g_array_append_vals (table.columns, columns, G_N_ELEMENTS (columns));
  g_array_append_vals (section.items, rows, G_N_ELEMENTS (rows));
  g_array_append_val (table.sections, section);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
  sheet->heading.title = "唐";
  text = muster_sheet_to_text (sheet);

  g_assert_cmpstr (text, ==,
                   "唐\n"
                   "==\n"
                   "\n"
                   "Units\n"
                   "Name     N\n"
                   "----------\n"
                   "騎兵隊   1\n"
                   "A\u030Ake     22\n"
                   "\n");
}

static void
test_facts_keep_marks (void)
{
  g_autoptr (MusterSheet) sheet = muster_sheet_new ();
  MusterSection section = muster_sheet_new_section (sheet, "Moves", sizeof (MusterFact));
  g_autofree char *text = NULL;

  muster_sheet_add_facts (sheet, &section, 1);
  g_assert_cmpuint (sheet->blocks->len, ==, 0);

  muster_facts_append (section.items, "Foot", muster_phrase_assumed ("6"));
  muster_facts_append (section.items, NULL, (MusterPhrase){ "or less" });
  muster_sheet_add_facts (sheet, &section, 1);
  text = muster_sheet_to_text (sheet);
  assert_contains (text, "Foot  * 6\n      or less\n");
}

static void
test_rows_share_a_note (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, IRON_CROWN);

  assert_says (army, "All HC must charge. (HC1–10)");
  assert_says (army, "HC3–6, HC8–10: On foot: FT 5[1]1 +1, Bows, key.");
}

static void
test_wrapping (void)
{
  const char *expected[] = { "ab cd", "騎兵", "隊", "abcde\u0301", "f", NULL };
  g_auto (GStrv) lines = muster_monospace_wrap (" ab cd  騎兵隊 abcde\u0301f", 5);

  g_assert_cmpstrv (lines, expected);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sheet/legal", test_legal);
  g_test_add_func ("/sheet/findings", test_findings);
  g_test_add_func ("/sheet/choices", test_choices);
  g_test_add_func ("/sheet/rule-values", test_rule_values);
  g_test_add_func ("/sheet/nothing-unconfirmed", test_nothing_unconfirmed);
  g_test_add_func ("/sheet/tracks", test_tracks);
  g_test_add_func ("/sheet/assumed-bp", test_assumed_bp);
  g_test_add_func ("/sheet/rows-share-a-note", test_rows_share_a_note);
  g_test_add_func ("/sheet/random-armies", test_random_armies);
  g_test_add_func ("/sheet/text/columns-line-up", test_columns_line_up);
  g_test_add_func ("/sheet/text/facts-keep-marks", test_facts_keep_marks);
  g_test_add_func ("/sheet/text/wrapping", test_wrapping);

  return g_test_run ();
}
