/* Copying a printed table into a grid of rule values, and how the values reach a battle. */

#include "battle/battle-support.h"
#include "core/battle/muster-rule-actions.h"
#include "core/muster-rule-grid.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-player.h"

#define SLING "fire-sling-1-foot"
#define KNIGHTS "unit-knight-cavalry-move"

static const MusterRuleBook *
get_book (const char *rule_id)
{
  return muster_catalogue_get_rules (
      muster_games_lookup (g_str_has_prefix (rule_id, "fire-") ? "impetus" : "medieval"));
}

static MusterRuleValues *
read_at (const char *corner, const char *const *rows, const char *text, GError **error)
{
  g_autoptr (MusterRuleValues) defaults = muster_rule_values_new (get_book (corner));

  return muster_rule_grid_read (defaults, muster_rule_book_lookup (get_book (corner), corner), rows,
                                text, error);
}

/* @expected lists every value that is set, as the action “rules” does. */
static void
assert_reads (const char *corner, const char *const *rows, const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterRuleValues) defaults = muster_rule_values_new (get_book (corner));
  g_autoptr (MusterRuleValues) values = read_at (corner, rows, text, &error);
  g_autoptr (MusterCommand) command = NULL;
  g_autofree char *line = NULL;

  g_assert_no_error (error);
  line = muster_rule_actions_change (defaults, values);
  command = muster_command_parse (line, NULL);
  g_assert_cmpstr (muster_command_get (command, "values"), ==, expected);
}

static void
test_spellings (void)
{
  static const char *const minus_ones[] = { "-1", "−1", "–1", " − 1 ", "\"-1\"", "-1\r\n", "－１" };

  for (guint i = 0; i < G_N_ELEMENTS (minus_ones); i++)
    assert_reads (SLING, NULL, minus_ones[i], SLING ":-1");
  assert_reads (SLING, NULL, "+2", SLING ":2");
  assert_reads ("unit-crossbow-swords", NULL, "Y", "unit-crossbow-swords:yes");
  assert_reads ("unit-crossbow-swords", NULL, "no", "unit-crossbow-swords:no");
}

/* What is typed stays in its cell. */
static void
test_one_cell (void)
{
  g_autoptr (MusterRuleValues) defaults = muster_rule_values_new (get_book (SLING));
  const MusterRule *cell = muster_rule_book_lookup (get_book (SLING), SLING);
  g_autoptr (MusterRuleValues) values = muster_rule_grid_read_cell (defaults, cell, " - 1 ", NULL);

  g_assert_cmpint (muster_rule_values_get (values, cell), ==, -1);
  g_assert_null (muster_rule_grid_read_cell (defaults, cell, "1,5", NULL));
  g_assert_null (muster_rule_grid_read_cell (defaults, cell, "sling", NULL));
}

static void
test_blocks (void)
{
  static const char *const blocks[] = {
    "0\t-1\n\t+2\n",
    "\uFEFF0\t−1\t\t\r\n–\t2\r\n\r\n",
    "0;-1\r;2",
    "\n0, -1\n, 2\n",
    "0  -1\n- 2",
    "Foot\tMtd\n0\t-1\n\t2",
    "Weapon\tRange 1, at foot\tRange 1, at mounted\nJAVELIN\t\t2\nSling\t0\t-1",
    "\tFoot\tMtd\n\t0\t-1\n\t\t2",
    "Sling 0 -1\nJavelin — +2",
  };
  static const char *const some_rows[] = { "longbow-a", "various", NULL };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    assert_reads (SLING, NULL, blocks[i],
                  SLING ":0,fire-sling-1-mounted:-1,fire-javelin-1-mounted:2");
  assert_reads ("fire-longbow-a-2-foot", some_rows, "1\n2",
                "fire-longbow-a-2-foot:1,fire-various-2-foot:2");
  assert_reads (KNIGHTS, NULL, "Unit\tDice\nCrossbows\t2", "unit-crossbow-dice:2");
  assert_reads (SLING, NULL, "Short bow B 3", "fire-short-bow-b-1-foot:3");
  assert_reads (KNIGHTS, NULL, "2\t\t5", KNIGHTS ":2,unit-knight-cavalry-dice:5");
}

static void
test_bad_input (void)
{
  static const char *const cases[][3] = {
    { SLING, "1\tx", "Sling · Range 1, at mounted: “x” is not a whole number from -12 to 12" },
    { SLING, "13", "“13” is not a whole number" },
    { SLING, "1.5", "“1.5” is not a whole number" },
    { SLING, "1\n2\n3\n4", "“4” would go below the last row" },
    { SLING, "\xff", "is not text" },
    { "fire-sling-4-mounted", "1\t2", "Sling: “2” would go beyond the last column" },
    { KNIGHTS, "2\t3", "Knight cavalry: “3” has no place under “Range”" },
    { KNIGHTS, "-1", "from 0 to 9" },
    { KNIGHTS, "Dice\tMove\n4\t2", "The heading “Move” is not the next one" },
    { KNIGHTS, "\tMove\nTemplars\t2", "“Templars” is not the name of a row" },
    { "unit-crossbow-swords", "maybe", "is not one of: no, yes" },
  };
  g_autofree char *huge = g_strnfill (MUSTER_MAX_GRID_TEXT + 1, '\n');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_at (cases[i][0], NULL, cases[i][1], &error));
      assert_contains (error->message, cases[i][2]);
    }
  g_assert_null (read_at (SLING, NULL, huge, NULL));
}

static void
test_round_trip (gconstpointer corner)
{
  const MusterRuleBook *book = get_book (corner);
  const MusterRuleGrid *grid = muster_rule_book_get_grid (book);
  g_autoptr (MusterRuleValues) values = muster_rule_values_new (book);
  g_autoptr (MusterRuleValues) read = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *text = NULL;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->grid == grid && (rule->value != MUSTER_UNKNOWN || g_rand_boolean (rand)))
      muster_rule_values_set (values, rule, g_rand_int_range (rand, rule->min, rule->max + 1),
                              MUSTER_RULE_CONFIRMED);

  text = muster_rule_grid_write (grid, values, NULL);
  read = read_at (corner, NULL, text, NULL);
  g_assert_true (muster_rule_values_equal (values, read));
}

static void
test_summary (void)
{
  static const char *const rows[] = { "knight-cavalry", NULL };
  g_autoptr (MusterRuleValues) values = read_at (KNIGHTS, NULL, "2", NULL);
  g_autofree char *summary =
      muster_rule_grid_summarise (muster_rule_book_get_grid (get_book (KNIGHTS)), values, rows);

  g_assert_cmpstr (summary, ==, "2 unknown · 1 assumed · 1 yours");
}

static int
get_value (MusterBattle *battle, const char *id)
{
  return muster_rule_values_lookup (muster_battle_get_state (battle)->rules, id);
}

static void
test_battle_catches_up (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("impetus/marian-romans", "");
  g_autoptr (MusterBattle) battle = battle_new (army, army);
  g_autoptr (MusterRuleValues) players = read_at (SLING, NULL, "1 2 3 4 5 6", NULL);
  g_autofree char *command = NULL;

  battle_do (battle, "rule id=" SLING " value=−3");
  command = muster_rule_actions_catch_up (muster_battle_get_state (battle), players);
  battle_do (battle, command);
  g_assert_cmpint (get_value (battle, SLING), ==, -3);
  g_assert_cmpint (get_value (battle, "fire-sling-3-mounted"), ==, 6);
  battle_assert_log (battle, "5 rule values are set", TRUE);
  g_assert_null (muster_rule_actions_catch_up (muster_battle_get_state (battle), players));

  battle_do (battle, "undo");
  g_assert_cmpint (get_value (battle, "fire-sling-3-mounted"), ==, MUSTER_UNKNOWN);
  battle_assert_fails (battle, "rules values=" SLING ":1,nothing:2", MUSTER_ERROR_NOT_FOUND,
                       "nothing:2");
  battle_assert_fails (battle, "rules values=" SLING ":99", MUSTER_ERROR_INVALID, "99");
}

/* Its last entry clears the sling's value. */
static void
test_stored_battle (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "battle-rules-v1.jsonl", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (path, &error);

  g_assert_no_error (error);
  g_assert_cmpint (get_value (muster_battle_file_get_battle (file), SLING), ==, MUSTER_UNKNOWN);
  g_assert_cmpint (get_value (muster_battle_file_get_battle (file), "fire-javelin-1-foot"), ==, -1);
}

static void
test_player_keeps_only_games_in_use (void)
{
  const MusterGame *game = muster_games_lookup ("impetus");
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterPlayer) later = muster_player_new ();
  g_autoptr (MusterRuleValues) values = read_at (SLING, NULL, "-2", NULL);
  g_autofree char *path = muster_file_build_data_path ("player.json");
  g_autofree char *text = NULL;

  muster_player_set_rules (player, game, values);
  g_assert_true (muster_player_save (player, NULL) && muster_player_load (later, NULL));
  g_assert_true (muster_rule_values_equal (values, muster_player_get_rules (later, game)));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_null (strstr (text, "medieval"));
  g_assert_null (strstr (text, "fire-javelin"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/rule-grids/spellings", test_spellings);
  g_test_add_func ("/rule-grids/one-cell", test_one_cell);
  g_test_add_func ("/rule-grids/blocks", test_blocks);
  g_test_add_func ("/rule-grids/bad-input", test_bad_input);
  g_test_add_data_func ("/rule-grids/round-trip/impetus", SLING, test_round_trip);
  g_test_add_data_func ("/rule-grids/round-trip/medieval", KNIGHTS, test_round_trip);
  g_test_add_func ("/rule-grids/summary", test_summary);
  g_test_add_func ("/rule-grids/battle-catches-up", test_battle_catches_up);
  g_test_add_func ("/rule-grids/stored-battle", test_stored_battle);
  g_test_add_func ("/rule-grids/player", test_player_keeps_only_games_in_use);

  return g_test_run ();
}
