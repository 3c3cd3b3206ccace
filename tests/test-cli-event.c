/* Making an event and building for it, through the real program. */

#include "cli-support.h"

#include <stdio.h>

#define LOMBARDS "new lombard-later-712-774 --buy 1=1 --buy 2=3 --buy 3=4 --buy 5=2 -o army.json "

static void
assert_army (const char *standing, int budget, const char *finding)
{
  g_autoptr (JsonObject) verdict = cli_check ("army.json");

  g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, standing);
  g_assert_cmpint (json_object_get_int_member (verdict, "budget"), ==, budget);
  g_assert_true (finding == NULL || cli_has_finding (verdict, finding));
}

static void
test_terms (void)
{
  cli_do ("event new -o event.json");
  cli_assert_says ("event show event.json", 0, "Points: 75\n");
  cli_do (LOMBARDS "--event event.json");
  assert_army ("legal", 75, NULL);

  cli_do ("event new -o event.json --budget 73");
  cli_do (LOMBARDS "--event event.json");
  assert_army ("illegal", 73, "budget");

  cli_do ("event new -o event.json --period 'age of chivalry' --period age-of-empires");
  cli_do (LOMBARDS "--event event.json");
  assert_army ("illegal", 75, "event-list");

  cli_do ("event new -o next.json --from event.json --allow lombard-later-712-774");
  cli_assert_says ("event show next.json", 0, "(version 2)");
  cli_assert_says ("event show next.json", 0, "Also allowed: Later Lombard Kingdom\n");
  cli_do ("new army.json --event next.json -o entered.json");
  cli_assert_says ("check entered.json", 0, "Legal (74 of 75 points");
  cli_do ("new army.json -o blank.json");
  cli_assert_says ("check blank.json", 0, "(0 of 75 points");

  cli_do ("event new -o event.json --years 200BC..700");
  cli_assert_says ("event show event.json", 0, "Years: 200 BC–700 AD\n");
}

static void
test_piped (void)
{
  g_autoptr (CliRun) run =
      cli_run_shell ("set -e; event () { \"$MUSTER\" event new --budget 73 --terrain wd -o -; };"
                     "event | \"$MUSTER\" " LOMBARDS "--event -;"
                     "event | \"$MUSTER\" check --event - army.json");

  g_assert_cmpstr (run->err, ==, "");
  assert_contains (run->out, "of 73 points");
  assert_army ("illegal", 73, "budget");
}

static void
test_army_stands_alone (void)
{
  g_autofree char *text = NULL;

  cli_copy_sample ("event-v1.json");
  cli_do ("new club/sample --event event-v1.json -o own.json");
  cli_do ("new lombard-later-712-774 --event event-v1.json --terrain GR=1 -o army.json");
  g_assert_no_errno (remove ("event-v1.json"));

  cli_assert_says ("check own.json", 0, "of 60 points");
  cli_assert_says ("check army.json", 0, "2 of 60 points");
  cli_assert_says ("export army.json --format text -o -", 0, "Spring Open");
  cli_assert_says ("export army.json --format text -o -", 0, "From the event  2 × Gentle rise");
  cli_do ("export army.json --format pdf -o army.pdf");
  cli_assert_says ("export army.pdf --format text -o -", 0, "Spring Open");
  cli_assert_says ("check army.json", 0, "Spring Open");
  cli_do ("export army.json --format code -o code.txt");
  cli_assert_says ("check code.txt", 0, "2 of 60 points");

  cli_do ("battle new army.json own.json -o battle.jsonl");
  cli_assert_says ("battle show battle.jsonl", 0, "Deployment");
  cli_assert_says ("battle report battle.jsonl --slip -o -", 0, "Spring Open");

  /* Without its code, the sheet is read by its words. */
  cli_do ("new lombard-later-712-774 --buy 3=3 -o plain.json");
  cli_do ("event new -o event.json --name 'Autumn Cup' --terrain W");
  cli_do ("new plain.json --event event.json -o army.json");
  cli_do ("export army.json --format text -o army.txt");
  text = cli_read_file ("army.txt");
  *strstr (text, "To open this army") = '\0';
  cli_write_file ("army.txt", text);
  cli_assert_says ("check army.txt", 0, ": Legal");
}

static void
test_other_games (void)
{
  g_autofree char *battle = NULL;

  cli_copy_sample ("cards.csv");
  cli_do ("event new -o event.json --game acies --budget 400 --set rules=3");
  cli_do ("new cards.csv --buy 1=4 --buy 3=2 --buy 5=1 --stars 2 --event event.json -o army.json");
  assert_army ("illegal", 400, "budget");
  cli_assert_says ("event show event.json", 0, "3. ");

  cli_do ("event new -o event.json --game impetus --bar marian-romans");
  cli_do ("new marian-romans --event event.json -o army.json");
  cli_assert_says ("export army.json --format text -o -", 0, "The event bars this list.");

  cli_do ("event new -o event.json --set bp-heavy-cavalry=5");
  cli_do (LOMBARDS "--event event.json");
  cli_do ("battle new army.json army.json -o battle.jsonl");
  battle = cli_read_file ("battle.jsonl");
  assert_contains (battle, "\"bp-heavy-cavalry\": 5");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "event new -o out.json --period Jurassic",
      "--period Jurassic: This is not one of: Biblical" },
    { "event new -o out.json --budget lots", "--budget lots: " },
    { "event new -o out.json --date 14/3/2027", "--date 14/3/2027: " },
    { "event new -o out.json --years 900..800", "--years 900..800: " },
    { "event new -o out.json --status approved", "--status approved: " },
    { "event new -o out.json --terrain Lake", "--terrain Lake: " },
    { "event new -o out.json --name ' '", "An event needs a name" },
    { "event new -o out.json --allow marian-romans", "The list is for Basic Impetus" },
    { "event new -o out.json --game impetus --budget 300", "has no points" },
    { "event new -o out.json --set advanced-budget=40", "does not use that value" },
    { "event show army.json", "army.json: " },
    { "new lydian --event army.json -o out.json", "army.json: " },
    { "new marian-romans --event event.json -o out.json", "the event is for Armati" },
    { "new lydian --event event.json --budget 99 -o out.json", "which decides that" },
    { "new lydian --event event.json --set budget=99 -o out.json", "which decides that" },
    { "new lydian --event event.json --no-tournament -o out.json", "which decides that" },
    { "new lydian --event event.json --set terrain-cost=0 -o out.json", "which decides that" },
  };

  cli_do (LOMBARDS);
  cli_do ("event new -o event.json --set terrain-cost=2");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      cli_assert_says (cases[i][0], 2, cases[i][1]);
      g_assert_false (g_file_test ("out.json", G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-event/terms", G_CALLBACK (test_terms), NULL);
  cli_add_test ("/cli-event/piped", G_CALLBACK (test_piped), NULL);
  cli_add_test ("/cli-event/army-stands-alone", G_CALLBACK (test_army_stands_alone), NULL);
  cli_add_test ("/cli-event/other-games", G_CALLBACK (test_other_games), NULL);
  cli_add_test ("/cli-event/refusals", G_CALLBACK (test_refusals), NULL);

  return g_test_run ();
}
