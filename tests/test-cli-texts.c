/* Lists, entries and scenarios as text, through the real program. */

#include "cli-support.h"

#define HEADING "Period: Antiquity\nHill Tribes—CR: H:3; L:2; BP:2; Init:4\n"
#define CORE "4-FT+\t5 [1] 1\t+1\tSpears\n2-SI\t2 [1] 1\t+2\tSlings\n"
#define BONUS                                                                                      \
  "Bonus Units:\n6-FT+\t5 [1] 1\t+1\tSpears (6)\n2-HC+\t4 [0] 0\t+1\tVarious (10)\n"               \
  "3-SI\t2 [1] 1\t+2\tSlings (2)\n"
#define TERRAIN "Core Terrain: 1SH  Bonus Terrain (3 Max): 2GR; 2SH\n"
#define LIST HEADING CORE BONUS TERRAIN

static const char entry[] = "Hill Tribes\n"
                            "CR H3 L2 BP 4 Init 4\n"
                            "Core units:\n"
                            "4 FT * 5(1)1 +1 Spears\n"
                            "2 SI 2(1)1 +2 Slings\n"
                            "1 SH\n"
                            "Bonus units:\n"
                            "1 HC * 4(0)0 +1 Various 10\n"
                            "3 FT * 5(1)1 +1 Spears 18\n"
                            "2 SI 2(1)1 +2 Slings 4\n"
                            "1 veteran unit 1\n"
                            "Total 33\n";

static const char scenario[] = "North CR: H:2; L:1; BP:3; Init:5\n"
                               "3 Guards FT 6(1)1 +1 Spears\n"
                               "2 Scouts LC 2(0)0 +1 Javelins\n"
                               "South CR: H:3; L:1; BP:2; Init:4\n"
                               "4 Nobles HC 5(1)0 +1 Lances\n";

/* Made up, but for the two rows that the amendment names. */
static const char byzantines[] = "Period: Age of Cavalry\n"
                                 "Nicephorian Byzantine—CR: H:4; L:2; BP:2; Init:5\n"
                                 "3-HC (d!) (2nd rate Tagmatics)+\t4 [1] 0\t+2\tLances\n"
                                 "Bonus Units:\n"
                                 "2-CAT (Kataphractoi)+\t6 [2] 0\t+3\tLances (6)\n" TERRAIN;

static void
write_edited (const char *path, const char *text, const char *before, const char *after)
{
  g_autoptr (GString) edited = g_string_new (text);

  g_assert_cmpuint (g_string_replace (edited, before, after, 1), ==, 1);
  cli_write_file (path, edited->str);
}

/* Returns the new output of a run, which it takes, without the last line break. */
static char *
take_output (CliRun *taken)
{
  g_autoptr (CliRun) run = taken;

  if (run->status != 0)
    g_error ("Status %d: %s", run->status, run->err);

  return g_strchomp (g_strdup (run->out));
}

/* Takes @taken. */
static void
assert_run (CliRun *taken, int status, const char *out, const char *err)
{
  g_autoptr (CliRun) run = taken;

  assert_contains (run->out, out);
  assert_contains (run->err, err);
  g_assert_cmpint (run->status, ==, status);
}

static void
assert_files (const char *folder, const char *expected)
{
  g_autofree char *script =
      g_strdup_printf ("ls \"$XDG_DATA_HOME/muster/%s\" 2>/dev/null | wc -l", folder);
  g_autofree char *count = take_output (cli_run_shell (script));

  g_assert_cmpstr (count, ==, expected);
}

static char *
import_hill_tribes (void)
{
  cli_write_file ("list.txt", LIST);

  return take_output (cli_run ("import list.txt"));
}

static void
test_import (void)
{
  g_autofree char *id = import_hill_tribes ();
  g_autofree char *again = take_output (cli_run_shell ("\"$MUSTER\" import - <list.txt"));
  g_autofree char *line = g_strconcat (id, "\tarmati\tHill Tribes\n", NULL);
  g_autoptr (JsonObject) verdict = NULL;

  g_assert_true (g_str_has_prefix (id, "user/"));
  g_assert_cmpstr (again, ==, id);
  assert_files ("lists", "1");
  assert_run (cli_run ("lists"), 0, line, "");
  assert_run (cli_run ("show %s", id), 0, CORE BONUS, "");

  cli_do ("new %s -o army.json --buy 1=2", id);
  verdict = cli_check ("army.json");
  g_assert_cmpint (json_object_get_int_member (verdict, "spent"), ==, 12);
  g_assert_false (cli_has_finding (verdict, "list-origin"));

  assert_run (
      cli_run_shell ("sed -i 's/\"cost\": 10/\"cost\": 9/' \"$XDG_DATA_HOME\"/muster/lists/*"), 0,
      "", "");
  assert_run (cli_run ("import list.txt"), 0, id, "which is kept");
  assert_run (cli_run ("show %s", id), 0, "Various (9)", "");
  assert_run (cli_run ("check army.json"), 0, "The list differs", "");
}

static void
test_import_json (void)
{
  g_autofree char *id = NULL;
  g_autofree char *again = NULL;
  g_autofree char *kept = NULL;

  cli_do ("new saka -o army.json");
  id = take_output (cli_run ("import army.json"));
  again = take_output (cli_run ("import army.json"));
  g_assert_true (g_str_has_prefix (id, "user/"));
  g_assert_cmpstr (again, ==, id);

  kept = take_output (cli_run_shell (
      "mv \"$XDG_DATA_HOME\"/muster/lists/* own.json && \"$MUSTER\" import own.json"));
  g_assert_cmpstr (kept, ==, id);
  assert_files ("lists", "1");
}

static void
test_bad_texts (void)
{
  cli_write_file ("list.txt", LIST);
  cli_write_file ("letter.txt", "Dear all,\nSee you on Sunday.\n");
  cli_write_file ("entry.txt", entry);

  assert_run (cli_run ("import letter.txt"), 2, "", "letter.txt: The text holds no army list");
  assert_run (cli_run ("import list.txt --core-rows 6"), 2, "", "list.txt: --core-rows");
  assert_run (cli_run ("import list.txt --edition 3rd"), 2, "", "--edition");
  assert_run (cli_run ("import list.txt --part 2"), 2, "", "holds 1 army");
  assert_run (cli_run ("import entry.txt"), 2, "", "entry.txt:1: It is not certain which list");
  assert_run (cli_run ("show saka --core-rows 2"), 2, "", "only for a text");
  assert_run (cli_run ("check list.txt"), 2, "", "is a list, not an army");
  assert_run (cli_run ("new list.txt -o list.txt"), 2, "", "will not be overwritten");
  assert_files ("lists", "0");
  assert_files ("armies", "0");
}

static void
test_core_rows (void)
{
  write_edited ("list.txt", LIST, "Bonus Units:\n", "");
  assert_run (cli_run ("show list.txt"), 0, CORE "Bonus Units:", "list.txt:");
  assert_run (cli_run ("show list.txt --core-rows 3"), 0, "Bonus Units:\n2-HC", "");
}

static void
test_amendment (void)
{
  g_autofree char *id = NULL;

  cli_write_file ("list.txt", byzantines);
  assert_run (cli_run ("show list.txt"), 0, "4 [1] 0\t+1\tLances\nBonus Units:\n1-CAT", "Applied");
  assert_run (cli_run ("show list.txt --edition 2nd"), 0, "2-CAT", "");
  assert_run (cli_run ("new list.txt -o army.json --no-amend"), 0, "", "Not applied");
  assert_run (cli_run ("check army.json --json"), 0,
              "{\"rule\": \"amendment\", \"severity\": \"manual\"", "");

  id = take_output (cli_run ("import list.txt --no-amend"));
  assert_run (cli_run ("show %s", id), 0, "2-CAT", "");
  assert_run (cli_run ("import list.txt"), 0, id, "Kataphractoi");
  assert_run (cli_run ("show %s", id), 0, "1-CAT", "");
  assert_run (cli_run ("rules armati kataphractoi"), 0, "nikephorian-byzantine [published]", "");
}

static void
test_entry (void)
{
  g_autofree char *id = import_hill_tribes ();
  g_autoptr (JsonObject) verdict = NULL;

  cli_write_file ("entries/entry.txt", entry);
  assert_run (cli_run ("check entries"), 0, "Legal (Hill Tribes; 33 of 75 points; H 3; L 2; BP 4",
              "");

  assert_run (cli_run ("new entries/entry.txt -o army.json --buy 3=3"), 0, "", "");
  verdict = cli_check ("army.json");
  g_assert_cmpint (json_object_get_int_member (verdict, "spent"), ==, 35);

  assert_run (cli_run ("import entries/entry.txt"), 0, id, "is in your library");
  assert_run (cli_run ("import entries/entry.txt"), 0, id, "");
  assert_files ("armies", "1");
  assert_run (cli_run ("export entries/entry.txt --format text -o -"), 0, "Hill Tribes", "");
}

static void
test_mismatches (void)
{
  static const char *const cases[][4] = {
    { "3 FT * 5(1)1", "3 FT * 5(1)0", "legal", "entry-profile" },
    { "1 HC *", "1 HC", "legal", "entry-profile" },
    { "Spears 18", "Spears 15", "legal", "entry-cost" },
    { "Total 33", "Total 30", "legal", "entry-total" },
    { "BP 4", "BP 5", "legal", "entry-rating" },
    { "4 FT", "3 FT", "legal", "entry-core" },
    { "4 FT", "5 FT", "check-by-hand", "entry-core" },
    { "1 SH", "1 GR", "legal", "entry-core-terrain" },
    { "1 HC * 4(0)0 +1 Various 10", "3 HC * 4(0)0 +1 Various 30", "illegal", "maximum" },
    { "1 HC * 4(0)0", "1 EL * 4(0)0", "illegal", "entry-unknown-row" },
    { "1 HC * 4(0)0 +1", "1 HC * 6(2)0 +2", "illegal", "entry-unknown-row" },
    { "1 veteran", "2 veteran", "illegal", "entry-extra" },
    { "1 veteran", "2 elephants 20\n1 veteran", "illegal", "entry-unread" },
    { "3 FT", "Elephants x2\n3 FT", "check-by-hand", "entry-unread" },
    { "Hill Tribes", "Marsh Folk", "not-checked", "no-list" },
  };

  g_free (import_hill_tribes ());
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CliRun) run = NULL;
      g_autoptr (GPtrArray) verdicts = NULL;
      JsonObject *verdict;

      g_test_message ("%s", cases[i][1]);
      write_edited ("entry.txt", entry, cases[i][0], cases[i][1]);
      run = cli_run ("check --json entry.txt");
      verdicts = cli_parse_verdicts (run);
      verdict = verdicts->pdata[0];
      g_assert_cmpint (run->status, ==, !json_object_get_boolean_member (verdict, "legal"));
      g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, cases[i][2]);
      g_assert_true (cli_has_finding (verdict, cases[i][3]));
    }

  write_edited ("entry.txt", entry, "1 HC", "1 EL");
  assert_run (cli_run ("new entry.txt -o -"), 0, "The list offers nothing like", "entry.txt:8: ");
  assert_run (cli_run ("export entry.txt --format text -o -"), 2, "", "would be left out");
  assert_run (cli_run ("import entry.txt"), 0, "", "illegal as it stands");
}

static void
test_namesake (void)
{
  static const char french[] = "French, 1150-1330 AD\n3 CP(*) 8 7 4 3\n2 FP 5 4 1 2 long spear\n"
                               "3 S 8 2 0 1 crossbow B\n";
  g_autoptr (GString) altered = g_string_new (french);

  cli_write_file ("french.txt", french);
  assert_run (cli_run ("new french.txt -o army.json"), 0, "", "");
  assert_run (cli_run ("check army.json"), 0, "Legal (VDT 16", "");

  g_string_replace (altered, "3 CP", "5 CP", 1);
  cli_write_file ("french.txt", altered->str);
  assert_run (cli_run ("check french.txt"), 1, "the entry has 5, and the list has 3", "");
  assert_run (cli_run ("new french.txt -o army.json"), 0, "", "does not pass as an army");
  assert_run (cli_run ("check army.json"), 0, "Check by Hand (VDT 22", "");
  assert_run (cli_run ("check army.json"), 0, "the entry has 5, and the list has 3", "");
  assert_run (cli_run ("new french.txt --list french-1150-1330 -o army.json"), 0, "",
              "illegal as it stands");

  write_edited ("own.txt", altered->str, "French", "Marsh Folk");
  assert_run (cli_run ("check own.txt"), 0, "Legal", "");
  assert_run (cli_run ("new own.txt -o army.json"), 0, "", "");
  assert_run (cli_run ("check army.json"), 0, "Legal (VDT 22", "");
}

static void
test_ambiguous_list (void)
{
  g_autofree char *id = import_hill_tribes ();

  write_edited ("other.txt", LIST, "6-FT", "2-FT");
  cli_write_file ("entry.txt", entry);
  g_free (take_output (cli_run ("import other.txt")));

  assert_run (cli_run ("check entry.txt"), 1, "Not Checked", "");
  assert_run (cli_run ("check entry.txt --list %s", id), 0, "Legal", "");
  assert_run (cli_run ("check entry.txt --list other.txt"), 1, "Too many", "");
}

static void
test_scenario (void)
{
  g_autofree char *ids = NULL;
  g_auto (GStrv) lines = NULL;

  cli_write_file ("scenario.txt", scenario);
  assert_run (cli_run ("check scenario.txt"), 0, "Legal (South; 0 of", "");
  assert_run (cli_run ("new scenario.txt -o -"), 0, "\"name\": \"North\"", "--part");
  assert_run (cli_run ("new scenario.txt --part 2 -o -"), 0, "\"name\": \"South\"", "");
  assert_run (cli_run ("battle new scenario.txt scenario.txt -o game.jsonl"), 0, "", "South");
  assert_run (cli_run ("battle show game.jsonl --json"), 0, "\"id\": \"b4\"", "");

  ids = take_output (cli_run ("import scenario.txt"));
  lines = g_strsplit (ids, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 2);
  assert_run (cli_run ("show %s", lines[1]), 0, "Nobles", "");
  assert_files ("armies", "2");
}

static void
test_reference (void)
{
  g_autofree char *folder = g_strconcat (g_getenv ("MUSTER_REFERENCE"), "/samples/armati", NULL);

  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("No reference files");
      return;
    }

  /* The same list, pasted again, must not put the entry's in doubt. */
  assert_run (cli_run ("import '%s/lombard-later-712-774.txt'", folder), 0, "user/", "");
  assert_run (
      cli_run ("check '%s/entry-later-lombard.txt'", folder), 0,
      "Legal (Later Lombard Kingdom; 75 of 75 points; H 4; L 2; BP 6; Init 5)\n"
      "  Warning: Line 11: FT Commoners, FV: the entry has 5[1]0, and the list has 5[1]1.\n",
      "");
  assert_run (cli_run ("check '%s/scenario-callinicum.txt'", folder), 0, "Legal (Byzantine;", "");
  assert_run (cli_run ("check '%s/saka.txt'", folder), 2, "", "is a list, not an army");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli/texts/import", test_import, NULL);
  cli_add_test ("/cli/texts/import-json", test_import_json, NULL);
  cli_add_test ("/cli/texts/bad-texts", test_bad_texts, NULL);
  cli_add_test ("/cli/texts/core-rows", test_core_rows, NULL);
  cli_add_test ("/cli/texts/amendment", test_amendment, NULL);
  cli_add_test ("/cli/texts/entry", test_entry, NULL);
  cli_add_test ("/cli/texts/mismatches", test_mismatches, NULL);
  cli_add_test ("/cli/texts/namesake", test_namesake, NULL);
  cli_add_test ("/cli/texts/ambiguous-list", test_ambiguous_list, NULL);
  cli_add_test ("/cli/texts/scenario", test_scenario, NULL);
  cli_add_test ("/cli/texts/reference", test_reference, NULL);

  return g_test_run ();
}
