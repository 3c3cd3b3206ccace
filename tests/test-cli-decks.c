/* Acies cards and decks, through the real program. */

#include "cli-support.h"

/* 120 + 120 + 10 points of cards, and 200 of stars. */
#define DECK "new cards.csv --name Trial --buy 1=4 --buy 3=2 --buy 5=1 --stars 2 -o deck.json "

static void
assert_deck (const char *file, const char *standing, int spent, const char *finding)
{
  g_autoptr (JsonObject) verdict = cli_check (file);

  g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, standing);
  g_assert_cmpint (json_object_get_int_member (verdict, "spent"), ==, spent);
  if (finding != NULL)
    g_assert_true (cli_has_finding (verdict, finding));
  else
    g_assert_cmpuint (json_array_get_length (json_object_get_array_member (verdict, "findings")),
                      ==, 0);
}

static void
test_verdicts (void)
{
  cli_copy_sample ("cards.csv");
  cli_do (DECK "--set rules=3 --budget 450");
  assert_deck ("deck.json", "legal", 450, NULL);
  cli_do (DECK "--set rules=3 --budget 449");
  assert_deck ("deck.json", "illegal", 450, "budget");
  cli_do (DECK "--set rules=3");
  assert_deck ("deck.json", "check-by-hand", 450, "no-budget");
  cli_do (DECK "--set rules=1,2 --budget 450");
  assert_deck ("deck.json", "legal", 450, "idle-stars");
  cli_do (DECK "--set rules=5 --budget 5000 --buy 4=2");
  assert_deck ("deck.json", "illegal", 540, "maximum");
  cli_do (DECK "--set rules=5 --budget 5000 --buy 2=120");
  assert_deck ("deck.json", "legal", 3450, NULL);
}

static void
test_formats (void)
{
  static const char *const carriers[] = { "pdf", "text", "code" };
  static const char *const tables[] = { "text", "markdown", "html", "csv" };
  g_autoptr (CliRun) changed = NULL;

  cli_copy_sample ("cards.csv");
  cli_do (DECK "--set rules=3 --budget 500");
  for (guint i = 0; i < G_N_ELEMENTS (carriers); i++)
    {
      cli_do ("export deck.json --format %s -o sent", carriers[i]);
      assert_deck ("sent", "legal", 450, NULL);
    }
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (CliRun) list = cli_run ("export deck.json --format %s -o -", tables[i]);
      g_autoptr (CliRun) rules =
          cli_run ("export deck.json --sheet rules --format %s -o -", tables[i]);

      assert_contains (list->out, "Test horse");
      assert_contains (list->out, "2 stars");
      g_assert_null (strstr (list->out, "Test bows"));
      assert_contains (rules->out, "General in chief");
      g_assert_null (strstr (rules->out, "Battle plan"));
    }
  changed = cli_run_shell (
      "\"$MUSTER\" export deck.json --format text -o - | sed s/120/12/ > changed.txt");
  g_assert_cmpint (changed->status, ==, 0);
  cli_assert_says ("import changed.txt", 2, "Copy the whole text");
  cli_do ("export deck.json --format png -o deck.png");
  cli_do ("export deck.json --sheet rules --format png -o rules.png");
}

static void
test_ap_tracks (void)
{
  static const char *const rules[] = { "2", "1,3,4", "5" };
  static const char *const formats[] = { "text", "markdown", "html" };

  cli_copy_sample ("cards.csv");
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (CliRun) pdf = NULL;

      cli_do (DECK "--set rules=%s --budget 5000", rules[i]);
      cli_do ("export deck.json --sheet rules --paper letter -o rules.pdf");
      pdf = cli_run_shell ("pdftotext -layout rules.pdf - | tr -s ' '");
      assert_contains (pdf->out, "Page 1 of 1");
      assert_contains (pdf->out, i == 0 ? " 50" : " 58");
    }
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (CliRun) run =
          cli_run ("export deck.json --sheet rules --format %s -o -", formats[i]);

      assert_contains (run->out, "Their bid");
      assert_contains (run->out, " 58");
    }
}

static void
test_opponent_shares_budget (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_copy_sample ("cards.csv");
  cli_do (DECK "--set rules=4 --budget 700");
  cli_do ("battle new deck.json --opponent Rival -o game.jsonl");
  run = cli_run ("battle show game.jsonl");
  g_assert_null (strstr (run->out, "needs a figure"));
  cli_assert_says ("battle do game.jsonl bid side=b ap=8", 1, "for Rival is 7 AP");
}

static void
test_new_cards_reach_a_deck (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_copy_sample ("cards.csv");
  run = cli_run_shell (
      "id=$(\"$MUSTER\" import cards.csv) &&"
      "\"$MUSTER\" new $id --buy 6=3 --stars 1 --set rules=3 --budget 300 -o deck.json &&"
      "\"$MUSTER\" show $id | sed '2a Test trick\\ttactical\\t10' > more.txt &&"
      "\"$MUSTER\" import more.txt --replace $id && \"$MUSTER\" upgrade deck.json -o new.json &&"
      "\"$MUSTER\" export new.json --format text -o - && grep -c 'Test trick' new.json");
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, "Test feint");
  assert_deck ("new.json", "legal", 130, NULL);
}

static void
test_pack (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_copy_sample ("cards.csv");
  run = cli_run_shell ("\"$MUSTER\" import cards.csv &&"
                       "\"$MUSTER\" pack new --title Cards --checked-by Club -o pack.json &&"
                       "export XDG_DATA_HOME=$PWD/other && \"$MUSTER\" pack add pack.json && "
                       "\"$MUSTER\" lists --game acies");
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, "\tacies\tMy Cards");
}

static void
test_battles (void)
{
  g_autofree char *header = NULL;

  cli_copy_sample ("cards.csv");
  cli_do (DECK "--set rules=3 --budget 500");
  cli_do ("battle new --game acies --budget 1000 --set rules=1,4 -o budget.jsonl");
  header = cli_read_file ("budget.jsonl");
  assert_contains (header, "\"a\": null, \"b\": null");
  assert_contains (header, "\"activation-points\": \"yes\"");
  assert_contains (header, "\"general-in-chief\": \"no\"");
  cli_assert_says ("battle show budget.jsonl --json", 0, "\"ap\":");
  cli_assert_says ("battle report budget.jsonl -o - --format text", 0, "Acies");
  cli_do ("battle new deck.json deck.json -o two.jsonl");
  cli_assert_says ("battle show two.jsonl", 0, "Trial");
  cli_do ("battle new deck.json --opponent Rivals --budget 700 -o one.jsonl");
  cli_assert_says ("battle show one.jsonl", 0, "Rivals");
}

static void
test_refusals (void)
{
  cli_copy_sample ("cards.csv");
  cli_assert_says ("odds acies", 2, "has no odds");
  cli_assert_says (DECK "--stars 100", 2, "from 0 to 99");
  cli_assert_says (DECK "--set rules=6", 2, "from 1 to 5");
  cli_assert_says ("battle new --game acies --budget many -o b.jsonl", 2, "--budget many");
  cli_assert_says ("battle new --game acies --set rules=0 -o b.jsonl", 2, "from 1 to 5");
  cli_assert_says ("battle new --game armati -o b.jsonl", 2, "without an army");
  cli_assert_says ("battle new -o b.jsonl", 2, "--game");
  g_assert_false (g_file_test ("b.jsonl", G_FILE_TEST_EXISTS));
}

static void
test_samples (void)
{
  cli_copy_sample ("deck-v1.json");
  assert_deck ("deck-v1.json", "legal", 450, NULL);
  cli_copy_sample ("battle-budget-v1.jsonl");
  cli_assert_says ("battle show battle-budget-v1.jsonl --json", 0, "\"acies\"");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli/decks/verdicts", test_verdicts, NULL);
  cli_add_test ("/cli/decks/formats", test_formats, NULL);
  cli_add_test ("/cli/decks/ap-tracks", test_ap_tracks, NULL);
  cli_add_test ("/cli/decks/shared-budget", test_opponent_shares_budget, NULL);
  cli_add_test ("/cli/decks/new-cards-reach-a-deck", test_new_cards_reach_a_deck, NULL);
  cli_add_test ("/cli/decks/pack", test_pack, NULL);
  cli_add_test ("/cli/decks/battles", test_battles, NULL);
  cli_add_test ("/cli/decks/refusals", test_refusals, NULL);
  cli_add_test ("/cli/decks/samples", test_samples, NULL);

  return g_test_run ();
}
