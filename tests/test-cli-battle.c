/* The commands “battle” and “odds” of the real program. */

#include "cli-support.h"

static void
make_armies (void)
{
  cli_do ("new lombard-later-712-774 -o a.json --name Lombards --buy 1=1 --buy 2=3");
  cli_do ("new ilkhanid-iraqi-iranian -o b.json --name Ilkhanids");
}

static void
start (void)
{
  make_armies ();
  cli_do ("battle new a.json b.json -o f.jsonl");
}

/* Checks all that a JSONPath finds in what `battle show --json` prints. */
static void
assert_shown (const char *path, const char *expected)
{
  g_autoptr (JsonObject) object = cli_run_json ("battle show f.jsonl --json");
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *text = json_to_string (found, FALSE);

  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
assert_prints (const char *arguments, const char *part)
{
  g_autoptr (CliRun) run = cli_run ("%s", arguments);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, part);
}

static void
act (const char *action, const char *part)
{
  g_autofree char *arguments = g_strconcat ("battle do f.jsonl ", action, NULL);

  assert_prints (arguments, part);
}

/* The command must leave the file @kept as it is. */
static void
assert_fails (const char *arguments, int status, const char *part, const char *kept)
{
  g_autofree char *before = cli_read_file (kept);
  g_autoptr (CliRun) run = cli_run ("%s", arguments);
  g_autofree char *after = cli_read_file (kept);

  assert_contains (run->err, part);
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (after, ==, before);
}

static void
test_show_json (void)
{
  start ();
  assert_shown ("$.turn", "[0]");
  assert_shown ("$.phase", "['deploy']");
  assert_shown ("$.winner", "[null]");
  assert_shown ("$.move_option", "[null]");
  assert_shown ("$.sides[*].name", "['Lombards','Ilkhanids']");
  assert_shown ("$.sides[*].key_lost", "[0,0]");
  assert_shown ("$.sides[0].initiative", "[5]");
  assert_shown ("$.sides[*].units[0].id", "['a1','b1']");
  assert_shown ("$.contacts[*]", "[]");

  act ("next", "Turn 1");
  act ("hit unit=a1 count=2", "2 hits");
  assert_shown ("$.sides[*].units[0].hits", "[2,0]");
  assert_shown ("$.sides[*].units[0].broken", "[false,false]");
  act ("hit unit=a1 count=2", "");
  assert_shown ("$.sides[*].units[0].broken", "[true,false]");

  act ("phase to=move-option", "");
  act ("move-option winner=a first=a next=yes", "");
  assert_shown ("$.move_option", "['a']");
  act ("contact unit=a2 vs=b1", "");
  assert_shown ("$.contacts[*].units", "[['a2','b1']]");
  act ("end by=time winner=b", "Victory for Ilkhanids on time");
  assert_shown ("$.winner", "['b']");
}

static void
test_show_text (void)
{
  start ();
  assert_prints ("battle show f.jsonl", "Lombards v Ilkhanids\nDeployment\n");
  assert_prints ("battle show f.jsonl", "  b1  HC1  Heavy cavalry  4[0]0  0/3  Key unit\n");
  assert_prints ("battle show f.jsonl", "\nRemember\n");
  assert_prints ("battle show f.jsonl", "\n  division ");
  assert_prints ("battle show f.jsonl", "unit=ID [count=N]");
}

static void
test_mistakes (void)
{
  start ();
  act ("note text='Good dice'", "1       Note: Good dice\n");
  act ("undo", "Undone: Note: Good dice\n");
  act ("redo", "Redone: Note: Good dice\n");
  act ("set side=a name=Ours initiative=3", "4.2 ");
  act ("strike entry=4.2", "Struck out: ");
  assert_shown ("$.sides[0].name", "['Lombards']");
  assert_shown ("$.sides[0].initiative", "[3]");
  act ("correct entry=1 text=Bad", "Corrected: Note: Bad\n");
  assert_prints ("battle log f.jsonl", "1       Note: Bad [corrected]\n");
  assert_prints ("battle log f.jsonl", "to Ours [struck out]\n");
}

static void
test_statuses (void)
{
  static const struct
  {
    const char *action;
    int status;
    const char *message;
  } cases[] = {
    { "evade side=a units=a1", 1, "--force" },
    { "undo", 1, "nothing to undo" },
    { "set unit=a1 hits=0", 0, "changes nothing" },
    { "dance", 2, "f.jsonl: Armati has no action “dance”" },
    { "hit unit=a77", 2, "no unit “a77”" },
    { "hit unit=a77 --force", 2, "no unit “a77”" },
    { "hit", 2, "needs “unit”" },
    { "hit a1", 2, "should be KEY=VALUE" },
    { "hit unit=a1 colour=red", 2, "takes no “colour”" },
    { "hit unit=a1 count=1000", 2, "count: " },
    { "next --seed x", 2, "--seed: " },
    { "", 2, "Missing operand" },
  };

  start ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("battle do f.jsonl ", cases[i].action, NULL);

      assert_fails (arguments, cases[i].status, cases[i].message, "f.jsonl");
    }

  assert_fails ("battle do a.json next", 2, "a.json: ", "a.json");
  assert_fails ("battle show missing.jsonl", 2, "missing.jsonl: ", "f.jsonl");
  assert_fails ("battle", 2, "A command is needed", "f.jsonl");
  assert_fails ("battle lose", 2, "no command “battle lose”", "f.jsonl");
  assert_prints ("battle --help", "battle log FILE");

  act ("end by=time winner=draw", "");
  assert_fails ("battle do f.jsonl next", 1, "The battle is over", "f.jsonl");
  act ("next --force", "[rules overruled]");
}

static void
test_question (void)
{
  g_autoptr (CliRun) asked = NULL;
  g_autoptr (CliRun) answered = NULL;
  g_autofree char *script = NULL;

  start ();
  act ("set unit=a1 fatigue=2", "");
  act ("phase to=rally", "");
  asked = cli_run ("battle do f.jsonl rest unit=a1");
  g_assert_cmpint (asked->status, ==, 1);
  g_assert_true (g_str_has_prefix (asked->out, "muster-cli battle do 'f.jsonl' rest unit=a1 "));
  assert_shown ("$.entries", "[2]");

  script = g_strdup_printf ("\"$MUSTER\" %s", asked->out + strlen ("muster-cli "));
  script[strcspn (script, "\n")] = '\0';
  answered = cli_run_shell (script);
  g_assert_cmpstr (answered->err, ==, "");
  assert_shown ("$.entries", "[3]");
}

static void
test_seed (void)
{
  g_autoptr (GHashTable) outcomes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  start ();
  for (guint seed = 0; seed < 4; seed++)
    {
      g_autofree char *script = g_strdup_printf (
          "cp f.jsonl g.jsonl && \"$MUSTER\" battle do g.jsonl phase to=move-a --seed %u", seed);
      g_autoptr (CliRun) first = cli_run_shell (script);
      g_autoptr (CliRun) second = cli_run_shell (script);

      g_assert_cmpstr (first->out, ==, second->out);
      g_hash_table_add (outcomes, g_strdup (first->out));
    }

  g_assert_cmpuint (g_hash_table_size (outcomes), >, 1);
}

static void
test_new_keeps_files (void)
{
  start ();
  assert_fails ("battle new a.json b.json -o a.json --force", 2, "the input", "a.json");
  assert_fails ("battle new a.json b.json -o ./b.json", 2, "the input", "b.json");
  cli_do ("battle new b.json a.json -o f.jsonl");

  act ("next", "");
  assert_fails ("battle new a.json b.json -o f.jsonl", 2, "--force", "f.jsonl");
  cli_do ("battle new a.json a.json -o f.jsonl --force");
  assert_shown ("$.entries", "[0]");
}

static void
test_new_settings (void)
{
  static const char *const cases[][2] = {
    { "", "either a second army’s file or --opponent" },
    { "b.json --opponent X", "either a second army’s file or --opponent" },
    { "--opponent X --set initiative=4", "needs: --set break_point=N" },
    { "b.json --set initiative=4", "only for an opponent" },
    { "b.json --set luck=4", "--set luck=4: This is neither" },
    { "b.json --set scoreboard", "A value is needed" },
    { "b.json --set scoreboard=maybe", "yes, no" },
    { "b.json --set terrain-cost=-1", "from 0 to 999" },
    { "missing.json", "missing.json: " },
  };
  g_autofree char *contents = NULL;

  make_armies ();
  cli_do ("battle new a.json --opponent 'A. Player' -o f.jsonl --set break_point=6 "
          "--set initiative=4 --set scoreboard=yes --set terrain-cost=7");
  assert_shown ("$.sides[1].name", "['A. Player']");
  assert_shown ("$.sides[1].break_point", "[6]");
  assert_shown ("$.sides[1].initiative", "[4]");
  assert_shown ("$.sides[1].units", "[[]]");
  assert_shown ("$.scoreboard", "[true]");
  contents = cli_read_file ("f.jsonl");
  assert_contains (contents, "\"terrain-cost\": 7");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("battle new -o f.jsonl a.json ", cases[i][0], NULL);

      assert_fails (arguments, 2, cases[i][1], "f.jsonl");
    }
}

static void
test_sources (void)
{
  g_autoptr (CliRun) run = NULL;

  make_armies ();
  run = cli_run_shell ("armies=$XDG_DATA_HOME/muster/armies && mkdir -p \"$armies\" && "
                       "cp a.json \"$armies/ours.json\" && "
                       "\"$MUSTER\" battle new \"$armies/ours.json\" b.json -o f.jsonl && "
                       "cat f.jsonl");
  assert_contains (run->out, "\"sources\": {\"a\": \"ours.json\"}");
}

static void
test_torn (void)
{
  g_autoptr (CliRun) run = NULL;

  start ();
  act ("hit unit=a1", "");
  run = cli_run_shell ("printf '{\"kind\": \"act' >>f.jsonl");
  assert_fails ("battle show f.jsonl", 0, "line 3, was only partly written", "f.jsonl");
  cli_run_free (run);

  run = cli_run ("battle do f.jsonl hit unit=a1");
  assert_contains (run->err, "partly written");
  assert_shown ("$.sides[0].units[0].hits", "[2]");
}

static void
test_at_once (void)
{
  g_autoptr (CliRun) run = NULL;

  start ();
  run = cli_run_shell ("for n in 1 2 3 4 5 6 7 8; do "
                       "\"$MUSTER\" battle do f.jsonl note text=$n & done; wait");
  g_assert_cmpstr (run->err, ==, "");
  assert_shown ("$.entries", "[8]");
}

static void
test_odds (void)
{
  static const char *const refused[][2] = {
    { "odds chess shot", "no game “chess”" },
    { "odds armati", "shot prot=N" },
    { "odds armati joust", "no odds “joust”" },
    { "odds armati shot", "needs “prot”" },
    { "odds armati shot prot=x", "prot: " },
    { "odds armati shot prot=1 range=2", "takes no “range”" },
  };

  assert_prints ("odds armati shot prot=1", "{\"hit\": 0.277778}\n");
  assert_prints ("odds armati melee fv=5 vs-fv=4",
                 "{\"win\": 0.583333, \"tie\": 0.138889, \"lose\": 0.277778}\n");
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (CliRun) run = cli_run ("%s", refused[i][0]);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
      assert_contains (run->err, refused[i][1]);
    }
}

static void
test_report (void)
{
  g_autofree char *slip = NULL;
  g_autofree char *pdf = NULL;

  start ();
  act ("note text=Rain", "Rain");
  assert_prints ("battle report f.jsonl -o -", "Note: Rain");

  cli_do ("battle report f.jsonl --slip -o slip.txt");
  slip = cli_read_file ("slip.txt");
  assert_contains (slip, "Lombards v Ilkhanids");
  g_assert_null (strstr (slip, "Rain"));

  cli_do ("battle report f.jsonl -o report.PDF");
  pdf = cli_read_file ("report.PDF");
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));

  assert_prints ("battle report f.jsonl --format html -o -", "Note: Rain");
  assert_fails ("battle report f.jsonl -o f.jsonl", 2, "f.jsonl", "f.jsonl");
  assert_fails ("battle report f.jsonl -o slip.txt --format doc", 2, "pdf, text", "slip.txt");
  assert_fails ("battle report a.json -o slip.txt", 2, "a.json", "slip.txt");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  cli_add_test ("/cli-battle/show-json", test_show_json, NULL);
  cli_add_test ("/cli-battle/show-text", test_show_text, NULL);
  cli_add_test ("/cli-battle/mistakes", test_mistakes, NULL);
  cli_add_test ("/cli-battle/statuses", test_statuses, NULL);
  cli_add_test ("/cli-battle/question", test_question, NULL);
  cli_add_test ("/cli-battle/seed", test_seed, NULL);
  cli_add_test ("/cli-battle/new-keeps-files", test_new_keeps_files, NULL);
  cli_add_test ("/cli-battle/new-settings", test_new_settings, NULL);
  cli_add_test ("/cli-battle/sources", test_sources, NULL);
  cli_add_test ("/cli-battle/torn", test_torn, NULL);
  cli_add_test ("/cli-battle/at-once", test_at_once, NULL);
  cli_add_test ("/cli-battle/report", test_report, NULL);
  cli_add_test ("/cli-battle/odds", test_odds, NULL);

  return g_test_run ();
}
