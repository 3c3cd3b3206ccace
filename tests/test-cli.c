#include "cli-support.h"
#include "core/muster-figures.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-player.h"

#define N_RANDOM_ARMIES 40
#define AWKWARD_NAME "Åke Łódź Σπάρτη Русь & <Huns>: 50%?"

/* Returns the new output of a command that must succeed. */
static char *
dup_output (CliRun *finished)
{
  g_autoptr (CliRun) run = finished;

  g_assert_cmpint (run->status, ==, 0);

  return g_steal_pointer (&run->out);
}

static void
assert_prints (CliRun *finished, const char *part)
{
  g_autofree char *out = dup_output (finished);

  assert_contains (out, part);
}

/* Compares the purchases that @arguments make with those of test_new_army(). */
static void
assert_buys (const char *list, const char *arguments, const char *purchases)
{
  g_autoptr (MusterArmyData) expected = test_new_army (list, purchases);
  g_autoptr (MusterArmyData) army = NULL;

  cli_do ("new %s -o army.json %s", list, arguments);
  army = muster_army_file_load ("army.json", NULL);
  g_assert_true (muster_army_data_equal (army, expected));
}

static void
save_player (void)
{
  const MusterGame *game = muster_games_lookup ("armati");
  const MusterRuleBook *book = muster_catalogue_get_rules (game);
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterRuleValues) rules = muster_rule_values_new (book);

  muster_rule_values_set (rules, muster_rule_book_lookup (book, "terrain-cost"), 2,
                          MUSTER_RULE_CONFIRMED);
  muster_player_set_rules (player, game, rules);
  muster_player_set_identity (player, "A. Player", "A Club");
  g_assert_true (muster_player_save (player, NULL));
}

static void
test_help (void)
{
  static const char *const commands[] = { "lists", "show", "new", "check", "export", "rules" };
  g_autofree char *overview = dup_output (cli_run ("--help"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *usage = g_strconcat ("muster-cli ", commands[i], " [OPTION…]", NULL);

      assert_contains (overview, commands[i]);
      assert_prints (cli_run ("%s --help", commands[i]), usage);
    }
}

static void
test_lists (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));
  g_autofree char *out = dup_output (cli_run ("lists --game armati"));
  g_auto (GStrv) lines = g_strsplit (out, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, lists->len + 1);
  g_assert_true (g_strv_contains ((const char *const *) lines, "armati/saka\tarmati\tSaka"));
  assert_prints (cli_run ("lists"), out);
}

static void
test_show (void)
{
  g_autofree char *aztecs = dup_output (cli_run ("show armati/aztecs"));
  g_autoptr (CliRun) acre = cli_run ("show acre-later-1204-1291");

  assert_contains (aztecs, "Period: Age of Chivalry\nAztecs—CR: H:4; L:4; BP:2; Init:6\n2-FT");
  assert_contains (aztecs, "\n1-WB (quachics)+\t5 [1] 3\t+1\tJavelins\nBonus Units:\n");
  assert_contains (aztecs, "\n3-LI (allies)\t3 [1] 1\t+1\tBows (6)\n");
  assert_contains (aztecs, "\nCore Terrain: 1RG  Bonus Terrain (4 Max): 2GR; 1SH; 2W; 1RG\n");
  assert_contains (aztecs, "row 3, Without slings: FT (warriors)+ 5 [1] 1 +1 Spears (6)\n");
  assert_contains (aztecs, "--buy core:2/bows=N");

  assert_contains (acre->out, "\nCypriot Allies:\n2-HC (Cypriot Barons) (d)+\t");
  assert_contains (acre->out, "\nCore Terrain: not known  Bonus Terrain: not known\n");
  assert_contains (acre->out, "\nThe note on the Cypriot allies");
  assert_contains (acre->out, "--option core-woods\t");
  assert_contains (acre->err, "The terrain line is lost");
}

static void
test_list_from_file (void)
{
  g_autofree char *expected = dup_output (cli_run ("show saka"));

  cli_write_file ("list.json", muster_catalogue_lookup ("armati/saka")->json);
  cli_do ("new list.json -o army.json");
  assert_prints (cli_run ("show list.json"), expected);
  assert_prints (cli_run ("show army.json"), expected);
}

static void
test_purchases (void)
{
  assert_buys ("armati/saka", "--buy 1=2 --buy bonus:2=999 --buy 1=3", "'b1': 3, 'b2': 999");
  assert_buys ("armati/saka", "--terrain gr=2 --terrain W=1", "'GR': 2, 'W': 1");
  assert_buys ("armati/saka", "--veteran any --extra-light-division --no-tournament",
               "'veteran': true, 'extra-light-division': true, 'tournament': false");
  assert_buys ("armati/saka", "--veteran core:2", "'veteran': 'c2'");
  assert_buys ("armati/aztecs", "--buy 3=1 --buy 3/bows=2 --buy 3/1=3 --buy core:2/bows=1",
               "'b3': 1, 'b3/bows': 2, 'b3/no-slings': 3, 'c2/bows': 1");
  assert_buys ("armati/aztecs", "--veteran bonus:3/bows", "'veteran': 'b3/bows'");
  assert_buys ("armati/normans-933-1066", "--option up-to-1050", "'date': 'up-to-1050'");
  assert_buys ("armati/siculo-norman-mainland", "--option swap-barons=1", "'swap-barons': true");
  assert_buys ("armati/siculo-norman-mainland", "--option swap-barons --option swap-barons=0", "");
}

static void
test_budget_and_rules (void)
{
  cli_do ("new saka -o plain.json --terrain GR=2");
  assert_prints (cli_run ("check --json plain.json"), "\"assumed\": [\"terrain-cost\"]");
  assert_prints (cli_run ("check plain.json"), "Unconfirmed: Cost of a terrain piece: 1");

  cli_do ("new saka -o set.json --terrain GR=2 --set terrain-cost=3 --set budget=100");
  assert_prints (cli_run ("check --json set.json"), "\"spent\": 6, \"budget\": 100");
  assert_prints (cli_run ("check --json set.json"), "\"assumed\": []");

  cli_do ("new saka -o both.json --budget 75 --set budget=100");
  assert_prints (cli_run ("check both.json"), "both.json: Legal (0 of 75 points; H 3; L 5; BP 2;");
}

static void
test_player (void)
{
  g_autoptr (MusterArmyData) army = NULL;

  save_player ();
  cli_do ("new saka -o army.json --terrain GR=1 --club 'Another Club'");
  army = muster_army_file_load ("army.json", NULL);

  g_assert_cmpstr (army->player, ==, "A. Player");
  g_assert_cmpstr (army->club, ==, "Another Club");
  assert_prints (cli_run ("check --json army.json"), "\"spent\": 2,");
  assert_prints (cli_run ("rules armati terrain-cost"), "terrain-cost = 2 [assumed, confirmed]");
}

static void
test_rules (void)
{
  g_autofree char *out = dup_output (cli_run ("rules armati TERRAIN piece Cost"));
  g_autofree char *none = dup_output (cli_run ("rules armati terrain zeppelin"));

  g_assert_true (g_str_has_prefix (out, "terrain-cost = 1 [assumed, unconfirmed]\n"));
  assert_contains (out, "Source: No source confirms it");
  g_assert_null (strstr (out, "veteran-cost"));
  g_assert_cmpstr (none, ==, "");
  assert_prints (cli_run ("rules armati"), "\nmove-knights = ? [ask, unconfirmed]\n");
}

static void
test_rulings (void)
{
  g_autofree char *out = dup_output (cli_run ("rules armati RULING 8 middle"));
  g_autofree char *path = muster_file_build_data_path ("notebook.json");
  g_autoptr (CliRun) run = NULL;

  g_assert_true (g_str_has_prefix (out, "ruling-8 [published]\n  A split costs 2 initiative"));
  assert_contains (out, "  Source: Ruling 8\n");
  assert_prints (cli_run ("rules armati shock charge"), "must-charge [assumed, unconfirmed]\n");

  cli_write_file (path, "{\"format\": \"muster-notebook\", \"version\": 1, \"prompts\": ["
                        "{\"game\": \"armati\", \"id\": \"flank\", \"note\": \"Zeppelins too\"}]}");
  assert_prints (cli_run ("rules armati zeppelin"), "  Your note: Zeppelins too\n");

  cli_write_file (path, "{");
  run = cli_run ("rules armati reiters");
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, "ruling-12 [published]");
  assert_contains (run->err, "notebook.json: Line 1");
}

static void
test_verdicts (void)
{
  static const char *const expected[] = { "legal", "illegal", "check-by-hand" };
  g_autoptr (CliRun) run = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;

  cli_write_file ("entries/readme.txt", "Not an army");
  cli_do ("new saka -o entries/a.json");
  cli_do ("new saka -o entries/b.json --terrain W=1");
  cli_do ("new acre-later-1204-1291 -o entries/c.json --terrain W=1");
  run = cli_run ("check entries --json");
  verdicts = cli_parse_verdicts (run);

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpuint (verdicts->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpstr (json_object_get_string_member (verdicts->pdata[i], "verdict"), ==,
                     expected[i]);
  assert_contains (run->out, "{\"rule\": \"woods-need-indians\", \"severity\": \"error\", \"mess");
  assert_prints (cli_run ("check --json entries/c.json"), "\"severity\": \"manual\"");
}

static void
test_edited_list (void)
{
  assert_prints (cli_run_shell ("\"$MUSTER\" new saka --buy 1=1 -o - | "
                                "sed 's/\"cost\": [0-9]*/\"cost\": 1/' | \"$MUSTER\" check -"),
                 "Legal (1 of 75 points; H 3; L 5; BP 2; Init 6)\n  Warning: The list differs");
}

static void
test_c_locale (void)
{
  g_autofree char *out = dup_output (cli_run_shell (
      "export LC_ALL=C; \"$MUSTER\" new saka --name '" AWKWARD_NAME "' -o Åke.json && "
      "\"$MUSTER\" check --json Åke.json"));

  assert_contains (out, "\"file\": \"Åke.json\", \"name\": \"" AWKWARD_NAME "\"");
  assert_prints (cli_run ("check --json Åke.json"), out);
  assert_prints (cli_run_shell ("LC_ALL=C \"$MUSTER\" export Åke.json --format text -o -"),
                 AWKWARD_NAME);
}

static void
test_file_name_not_utf8 (void)
{
  g_autoptr (JsonObject) verdict = NULL;

  cli_do ("new saka -o caf\xe9.json");
  verdict = cli_check ("caf\xe9.json");
  g_assert_cmpstr (json_object_get_string_member (verdict, "file"), ==, "caf\uFFFD.json");
}

static void
assert_no_controls (CliRun *finished)
{
  g_autoptr (CliRun) run = finished;
  g_autofree char *text = g_strconcat (run->out, run->err, NULL);

  assert_contains (text, "[31m");
  g_assert_null (strpbrk (text, "\x1b\x7f\r"));
  g_assert_null (strstr (text, "\xc2\x9b"));
}

static void
test_control_characters (void)
{
  const char *escaped = "\\u001b[31m\\u009b\\u007f\\r";
  g_autoptr (GString) list = g_string_new (muster_catalogue_lookup ("armati/saka")->json);
  g_autofree char *bad = g_strdup_printf ("{\"format\": \"muster-army\", \"%s\": 1}", escaped);

  g_string_replace (list, "Saka", escaped, 0);
  cli_write_file ("list.json", list->str);
  cli_write_file ("\x1b[31m-bad.json", bad);
  cli_do ("new list.json -o \x1b[31m.json --name '\x1b[31m\xc2\x9b\x7f\r'");

  assert_no_controls (cli_run ("show list.json"));
  assert_no_controls (cli_run ("new list.json -o -"));
  assert_no_controls (cli_run ("check ."));
  assert_no_controls (cli_run ("check --json \x1b[31m.json"));
  assert_no_controls (cli_run ("export \x1b[31m.json --format text -o -"));
}

static void
test_export_pdf (void)
{
  cli_do ("new saka -o army.json --buy 1=99 --name '%s'", AWKWARD_NAME);
  cli_do ("export army.json --format pdf --paper letter -o letter.pdf");

  assert_prints (cli_run_shell ("pdftotext letter.pdf -"), AWKWARD_NAME);
  assert_prints (cli_run_shell ("pdfinfo letter.pdf"), "(letter)");
  assert_prints (
      cli_run_shell ("\"$MUSTER\" export army.json --format pdf --paper A4 -o - | pdfinfo -"),
      "(A4)");
}

static void
assert_totals_agree (MusterArmyData *army, JsonObject *printed)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  const MusterRating *ratings = army->list->game->ratings;
  g_autofree char *total = g_strdup_printf ("\\b%d of %d\\b", verdict->roster.spent, army->budget);
  g_autofree char *text = NULL;

  g_assert_cmpstr (json_object_get_string_member (printed, "verdict"), ==,
                   muster_standings[verdict->standing].id);
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (muster_roster_has_figure (&verdict->roster, i))
      g_assert_cmpint (json_object_get_int_member (printed, ratings[i].id), ==,
                       verdict->roster.ratings[i]);
  if (!muster_game_has_points (army->list->game))
    return;

  g_assert_cmpint (json_object_get_int_member (printed, "spent"), ==, verdict->roster.spent);
  cli_do ("export %s --format text -o sheet.txt", json_object_get_string_member (printed, "file"));
  text = cli_read_file ("sheet.txt");
  g_assert_true (g_regex_match_simple (total, text, 0, 0));
}

static void
test_totals_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (712);
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  g_autoptr (GPtrArray) verdicts = NULL;
  g_autoptr (CliRun) run = NULL;

  for (guint i = 0; i < N_RANDOM_ARMIES; i++)
    {
      g_autofree char *path = g_strdup_printf ("%03u.json", i);

      g_ptr_array_add (armies, test_new_random_army (rand));
      g_assert_true (muster_army_file_save (armies->pdata[i], path, NULL));
    }

  run = cli_run ("check --json .");
  verdicts = cli_parse_verdicts (run);
  g_assert_cmpuint (verdicts->len, ==, armies->len);
  for (guint i = 0; i < armies->len; i++)
    assert_totals_agree (armies->pdata[i], verdicts->pdata[i]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli/help", test_help, NULL);
  cli_add_test ("/cli/lists", test_lists, NULL);
  cli_add_test ("/cli/show", test_show, NULL);
  cli_add_test ("/cli/list-from-file", test_list_from_file, NULL);
  cli_add_test ("/cli/purchases", test_purchases, NULL);
  cli_add_test ("/cli/budget-and-rules", test_budget_and_rules, NULL);
  cli_add_test ("/cli/player", test_player, NULL);
  cli_add_test ("/cli/rules", test_rules, NULL);
  cli_add_test ("/cli/rulings", test_rulings, NULL);
  cli_add_test ("/cli/verdicts", test_verdicts, NULL);
  cli_add_test ("/cli/edited-list", test_edited_list, NULL);
  cli_add_test ("/cli/c-locale", test_c_locale, NULL);
  cli_add_test ("/cli/file-name-not-utf8", test_file_name_not_utf8, NULL);
  cli_add_test ("/cli/control-characters", test_control_characters, NULL);
  cli_add_test ("/cli/export-pdf", test_export_pdf, NULL);
  cli_add_test ("/cli/totals-agree", test_totals_agree, NULL);

  return g_test_run ();
}
