/* Slips and habits of players, none of which may change a list without a word. */

#include "text-support.h"

#define CORE "2 HC Riders K 5[1]0 +1 Lances\n"
#define BONUS "Bonus\n2 FT Clansmen K 5[1]1 +1 Spears 6\n"
#define TERRAIN "Core terrain: 1 SH\nBonus terrain (2 max): 2 GR\n"
#define START TEXT_HEADER CORE BONUS

static const MusterProfile *
get_row (const MusterReading *reading, const char *id)
{
  return &muster_list_find_slot (text_get_list (reading), id)->profile;
}

static const MusterPart *
get_part (const MusterReading *reading)
{
  return muster_reading_get_part (reading, 0);
}

static void
test_spoilt_rows_stay_apart (void)
{
  g_autoptr (MusterReading) reading =
      text_read (START "2 LC Scouts 2[0]O +1 Bows 8\nFT Guards K 7[1]2 +1 Axes 11\n" TERRAIN);

  g_assert_cmpuint (text_find_doubt (reading, "unread")->line, ==, 4);
  g_assert_cmpuint (text_find_doubt (reading, "no-count")->line, ==, 5);
  g_assert_cmpstr (get_row (reading, "b2")->name, ==, "Guards");
}

static void
test_odd_counts_are_not_guessed (void)
{
  g_autoptr (MusterReading) sum = text_read (START "2+2 SI 2[1]1 +2 Bows 2\n" TERRAIN);
  g_autoptr (MusterReading) word = text_read (START "1 veteran unit 1\nLC 2[0]0 +1 Javelins 7\n");

  g_assert_cmpuint (text_find_doubt (sum, "unread")->line, ==, 4);
  g_assert_cmpuint (text_find_doubt (word, "no-count")->line, ==, 5);
}

static void
test_rules_become_notes (void)
{
  static const char *const cases[][2] = {
    { "No Riders before 300\n2 LC 2[0]0 +1 Bows 8\n", "No Riders before 300" },
    { "After 795 AD:\n2 LC 2[0]0 +1 Bows 8\n", "After 795 AD" },
    { "2 LC Scouts (only with Riders) 2[0]0 +1 Bows 8\n", "only with Riders" },
    { "2 LC Scouts 2[0]0 +1 Bows (not with Clansmen) 8\n", "not with Clansmen" },
    { "2 FT Guards 7[1]2 +1 Axes (BP 5) 10\n", "BP 5" },
    { "1 HC or LC Hirelings 4[0]0 +1 Various 10\n", "or LC" },
    { "1-3 LI Hillmen 4[1]2 +1 Javelins 7\n", "LI Hillmen: at least 1 unit" },
  };
  g_autoptr (MusterReading) plain = text_read (START "0-3 LI 4[1]2 +1 Javelins 7\n" TERRAIN);

  g_assert_cmpuint (text_get_list (plain)->restrictions->len, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (START, cases[i][0], TERRAIN, NULL);
      g_autoptr (MusterReading) reading = text_read (text);
      const GPtrArray *restrictions = text_get_list (reading)->restrictions;

      g_assert_cmpuint (restrictions->len, ==, 1);
      assert_contains (((const MusterRestriction *) restrictions->pdata[0])->text, cases[i][1]);
    }
}

static void
test_book_under_the_name (void)
{
  g_autoptr (MusterReading) reading =
      text_read ("Hill Kings\nAdvanced Armati, p. 42\nH4 L3 BP2 Init5\n" CORE BONUS TERRAIN);
  const MusterList *list = text_get_list (reading);

  g_assert_cmpstr (list->name, ==, "Hill Kings");
  g_assert_cmpstr (list->edition->id, ==, "advanced");
  g_assert_cmpstr (list->source_name, ==, "Advanced Armati");
  g_assert_cmpstr (list->source_page, ==, "42");
}

static void
test_key_as_a_figure (void)
{
  g_autoptr (MusterReading) reading =
      text_read (TEXT_HEADER "Qty,Type,Name,Key,FV,Flank,Special,Prot,Weapon,Cost\n"
                             "4,LHI,Hillmen,1,4,1,2,1,Javelins,7\nBonus\n"
                             "3,LC,Scouts,0,2,0,0,1,Javelins,7\n");
  g_autofree char *text = text_format (reading);

  assert_contains (text, "4-LHI (Hillmen)+\t4 [1] 2\t+1\tJavelins");
  assert_contains (text, "3-LC (Scouts)\t2 [0] 0\t+1\tJavelins (7)");
}

static void
test_empty_cell (void)
{
  g_autoptr (MusterReading) reading = text_read (
      TEXT_HEADER "4\nFT Clansmen+\n5 [1] 1\n+1\nSpears\n-\n2\nLC\n2 [0] 0\n+1\nBows\n-\n" BONUS);

  g_assert_null (muster_list_find_slot (text_get_list (reading), "c2")->under);
  g_assert_null (text_find_doubt (reading, "heading"));
}

static void
test_labels_after_terrain (void)
{
  static const char *const lines[] = {
    "Terrain: 1 SH core, bonus 2 GR 1 W, max of 3",
    "1 SH core, 2 GR and 1 W bonus (max 3)",
    "Terrain: Core 1 SH, Bonus 2 GR, 1 W, max 3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (START, lines[i], NULL);
      g_autoptr (MusterReading) reading = text_read (text);
      g_autofree char *written = text_format (reading);

      assert_contains (written, "Core Terrain: 1SH  Bonus Terrain (3 Max): 2GR; 1W");
    }
}

static void
test_line_totals (void)
{
  g_autoptr (MusterReading) dear = text_read (
      "Advanced Armati\n" START "2 FT K 5[1]1 +1 Axes 7\n2 LI 4[1]2 +1 Javelins 7\n" TERRAIN);
  g_autoptr (MusterReading) mixed =
      text_read (START "2 HC K 5[1]0 +1 Lances 22\n2 LC 2[0]0 +1 Bows 16\n" TERRAIN);

  g_assert_cmpint (get_row (dear, "b1")->cost, ==, 6);
  g_assert_cmpint (get_row (mixed, "b2")->cost, ==, 11);
  g_assert_cmpint (get_row (mixed, "b1")->cost, ==, 6);
  g_assert_cmpuint (text_find_doubt (mixed, "undivided")->line, ==, 3);
}

static void
test_kinds (void)
{
  const char *text = TEXT_HEADER "2 HC* 5[1]0 +1 Lances\nBonus\n4 FT* 5[1]1 +1 Spears 6\n";
  g_autoptr (MusterReading) list = text_read (text);
  g_autoptr (MusterReading) entry = text_read_with (text, &text_find_doubt (list, "entry")->answer);
  g_autoptr (MusterReading) force =
      text_read_with (text, &(MusterAnswer){ 0, MUSTER_ANSWER_KIND, MUSTER_PART_FORCE });
  g_autoptr (MusterReading) all_core =
      text_read_with (TEXT_HEADER CORE, &(MusterAnswer){ 0, MUSTER_ANSWER_KIND, MUSTER_PART_LIST });

  g_assert_cmpint (get_part (list)->kind, ==, MUSTER_PART_LIST);
  g_assert_cmpint (get_part (entry)->kind, ==, MUSTER_PART_ENTRY);
  g_assert_cmpint (get_part (force)->kind, ==, MUSTER_PART_FORCE);
  g_assert_cmpint (get_row (force, "c2")->count, ==, 4);
  assert_contains (text_get_list (force)->json, "are not checked");
  g_assert_cmpint (get_part (all_core)->kind, ==, MUSTER_PART_LIST);
}

static void
test_count_of_notes (void)
{
  g_autoptr (MusterReading) reading =
      text_read (START "2 LC 2[0]0 Bows 8 (in summer)\n" TERRAIN "Riders may not swim.\n");
  const MusterDoubt *remark = text_find_doubt (reading, "notes");

  g_assert_cmpuint (text_get_list (reading)->restrictions->len, ==, 3);
  assert_contains (remark->message, "3 notes");
  g_assert_cmpuint (remark->line, ==, 7);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/slips/spoilt-rows-stay-apart", test_spoilt_rows_stay_apart);
  g_test_add_func ("/slips/odd-counts-are-not-guessed", test_odd_counts_are_not_guessed);
  g_test_add_func ("/slips/rules-become-notes", test_rules_become_notes);
  g_test_add_func ("/slips/book-under-the-name", test_book_under_the_name);
  g_test_add_func ("/slips/key-as-a-figure", test_key_as_a_figure);
  g_test_add_func ("/slips/empty-cell", test_empty_cell);
  g_test_add_func ("/slips/labels-after-terrain", test_labels_after_terrain);
  g_test_add_func ("/slips/line-totals", test_line_totals);
  g_test_add_func ("/slips/kinds", test_kinds);
  g_test_add_func ("/slips/count-of-notes", test_count_of_notes);

  return g_test_run ();
}
