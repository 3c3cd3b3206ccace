/* Scenarios in the real program: as lists, as armies, and on the way into a battle. */

#include "cli-support.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-scenario-json.h"

#define FORD                                                                                       \
  "The Ford\nSet: Medieval: Crusades\n"                                                            \
  "Side: Raiders\nCommand 5, tokens 3, banners to win 6, begins\n4 Light bow cavalry\n"            \
  "Side: Garrison\nCommand 4, tokens 2, banners to win 6\n"

static void
assert_ends (const char *arguments, int status, const char *part)
{
  g_autoptr (CliRun) run = cli_run ("%s", arguments);

  assert_contains (run->err, part);
  g_assert_cmpint (run->status, ==, status);
}

/* @expected is the title, and then each side's value of @field. */
static void
assert_battle (const char *path, const char *field, const char *expected)
{
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (path, NULL);
  const MusterState *state = muster_battle_get_state (muster_battle_file_get_battle (file));
  int index = muster_fields_find (state->game, MUSTER_SUBJECT_SIDE, field);
  g_autofree char *title = muster_state_dup_title (state);
  g_autofree char *actual =
      g_strdup_printf ("%s %d %d", title, muster_state_get (state, MUSTER_SIDE_A, index),
                       muster_state_get (state, MUSTER_SIDE_B, index));

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_two_files (void)
{
  cli_do ("new medieval/harim-1164 -o a.json");
  cli_do ("new medieval/harim-1164 --option b -o b.json");
  cli_do ("new medieval/harim-1164 -o twin.json");
  cli_do ("new medieval/hab-1119 --option b -o hab.json");
  cli_do ("new lombard-later-712-774 -o lombards.json");

  cli_do ("battle new b.json a.json -o f.jsonl");
  assert_battle ("f.jsonl", "command", "Harim: Crusaders v Turks 4 5");
  cli_do ("battle new a.json a.json -o f.jsonl");
  assert_battle ("f.jsonl", "command", "Harim: Turks v Crusaders 5 4");
  cli_do ("battle new b.json -o f.jsonl");
  assert_battle ("f.jsonl", "command", "Harim: Crusaders v Turks 4 5");
  assert_ends ("battle new a.json twin.json -o f.jsonl", 0, "plays the other: Crusaders");
  assert_battle ("f.jsonl", "command", "Harim: Turks v Crusaders 5 4");

  assert_ends ("battle new a.json hab.json -o g.jsonl", 2,
               "different scenarios, “Harim” and “Hab”");
  assert_ends ("battle new a.json lombards.json -o g.jsonl", 2, "different games");
  assert_ends ("battle new lombards.json a.json -o g.jsonl", 2, "different games");
  assert_ends ("battle new a.json --opponent X -o g.jsonl", 2, "both of its sides");
  assert_ends ("battle new lombards.json lombards.json --side b -o g.jsonl", 2,
               "only for a scenario");
  g_assert_false (g_file_test ("g.jsonl", G_FILE_TEST_EXISTS));
}

static void
test_directly (void)
{
  cli_do ("battle new medieval/utus-river-447 -o f.jsonl");
  assert_battle ("f.jsonl", "tokens", "Utus River: Huns v Romans 4 2");
  cli_do ("battle new utus-river-447 --side b --set a:tokens=6 -o f.jsonl");
  assert_battle ("f.jsonl", "tokens", "Utus River: Romans v Huns 6 4");
  cli_do ("battle new '%s' -o f.jsonl",
          g_test_get_filename (G_TEST_DIST, "data", "scenario-v1.json", NULL));
  assert_battle ("f.jsonl", "tokens", "Skirmish at the Ford: Raiders v Garrison 2 3");

  assert_ends ("battle new hab-1119 --side c -o g.jsonl", 2, "neither a (Artuqids) nor b");
  assert_ends ("battle new hab-1119 --set a:tokens=-1 -o g.jsonl", 2, "--set a:tokens=-1: ");
  assert_ends ("battle new hab-1119 --set b: -o g.jsonl", 2, "no such figure");
  assert_ends ("battle new lombard-later-712-774 -o g.jsonl", 2, "is a list");
}

static void
test_whole_scenario (void)
{
  g_autofree char *json = g_test_build_filename (G_TEST_DIST, "data", "scenario-v1.json", NULL);
  g_autofree char *export = g_strdup_printf ("export '%s' --format text -o -", json);
  g_autoptr (CliRun) checked = cli_run ("check --json '%s'", json);
  g_autoptr (GPtrArray) verdicts = cli_parse_verdicts (checked);

  g_assert_cmpuint (verdicts->len, ==, 2);
  cli_assert_says (export, 0, "Raiders v Garrison");
  cli_assert_says (export, 0, "Banners to win          3");

  cli_write_file ("ford.txt", FORD "3 Crossbows\n");
  cli_assert_says ("export ford.txt --format text -o -", 0, "Raiders v Garrison");
  assert_ends ("battle new ford.txt --side b -o f.jsonl", 0, "");
  assert_battle ("f.jsonl", "tokens", "The Ford: Garrison v Raiders 2 3");

  /* Only the second side is at fault. */
  cli_write_file ("ford.txt", FORD "60 Crossbows\n60 Auxilia\n");
  g_clear_pointer (&checked, cli_run_free);
  checked = cli_run ("check ford.txt");
  assert_contains (checked->out, "Legal (Raiders; ");
  assert_contains (checked->out, "Illegal (Garrison; ");
  g_assert_cmpint (checked->status, ==, 1);
}

static void
test_return_game (void)
{
  cli_do ("battle new lake-antioch-1098 --set a:tokens=7 -o f.jsonl");
  assert_ends ("battle replay f.jsonl -o g.jsonl", 1, "not over yet");
  assert_ends ("battle do f.jsonl set side=b banners=2", 0, "");
  assert_ends ("battle do f.jsonl set side=a tokens=1 banners=5", 0, "");
  assert_ends ("battle replay f.jsonl -o f.jsonl", 2, "f.jsonl");

  cli_do ("battle replay f.jsonl -o g.jsonl");
  assert_battle ("g.jsonl", "carried", "Lake Antioch: Crusaders v Seljuqs 5 2");
  assert_battle ("g.jsonl", "tokens", "Lake Antioch: Crusaders v Seljuqs 5 7");
  assert_battle ("g.jsonl", "banners", "Lake Antioch: Crusaders v Seljuqs 0 0");
  assert_ends ("battle do g.jsonl set side=a banners=3", 0, "");
  cli_assert_says ("battle show g.jsonl", 0, "Banners: 3 of 5 (8 over both games)");
  assert_ends ("battle do g.jsonl set side=b banners=5", 0, "");
  cli_assert_says ("battle show g.jsonl", 0, "The match goes to the player of Crusaders");
  assert_ends ("battle replay g.jsonl -o h.jsonl", 1, "a return game already");
}

static void
test_version (void)
{
  MusterList *original = muster_catalogue_lookup ("medieval/melebasa-528");
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (MusterList) blank = muster_scenario_new_version (original);
  g_autoptr (JsonObject) json = muster_list_to_json (blank);
  g_autoptr (MusterList) version = NULL;
  g_autoptr (CliRun) before = cli_run ("lists --game medieval");
  g_autoptr (CliRun) after = NULL;
  g_autoptr (JsonObject) without = NULL;
  g_autoptr (JsonObject) with = NULL;

  assert_ends ("new medieval/melebasa-528 -o a.json", 0, "");
  without = cli_check ("a.json");
  g_assert_true (cli_has_finding (without, "forces-unknown"));
  g_assert_true (json_object_get_null_member (without, "leaders"));

  muster_scenario_json_set_count (json, 0, original->game->troop_types, 3);
  version = muster_list_from_json (json, NULL);
  g_assert_true (muster_own_lists_put (lists, version, NULL));
  after = cli_run ("lists --game medieval");
  g_assert_cmpstr (after->out, ==, before->out);
  cli_do ("new medieval/melebasa-528 -o a.json");
  with = cli_check ("a.json");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (with, "findings")), ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-scenarios/two-files", G_CALLBACK (test_two_files), NULL);
  cli_add_test ("/cli-scenarios/directly", G_CALLBACK (test_directly), NULL);
  cli_add_test ("/cli-scenarios/whole", G_CALLBACK (test_whole_scenario), NULL);
  cli_add_test ("/cli-scenarios/return-game", G_CALLBACK (test_return_game), NULL);
  cli_add_test ("/cli-scenarios/version", G_CALLBACK (test_version), NULL);

  return g_test_run ();
}
