/* An Acies battle on the command line. */

#include "cli-support.h"

static void
give (const char *command, int status)
{
  g_autoptr (CliRun) run = cli_run ("battle do game.jsonl %s", command);

  g_assert_cmpint (run->status, ==, status);
}

static JsonObject *
get_side (JsonObject *state, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (state, "sides"), index);
}

static void
test_bids (void)
{
  g_autoptr (JsonObject) sealed = NULL;
  g_autoptr (JsonObject) open = NULL;

  cli_do ("battle new --game acies --budget 1250 --set rules=2,4 -o game.jsonl");
  give ("bid side=a ap=13", 1);
  give ("bid side=a ap=-1", 2);
  give ("bid side=a ap=7", 0);
  sealed = cli_run_json ("battle show game.jsonl --json");
  g_assert_cmpstr (json_object_get_string_member (sealed, "phase"), ==, "bid");
  g_assert_cmpint (json_object_get_int_member (get_side (sealed, 0), "ap"), ==, 12);
  g_assert_true (json_object_get_null_member (get_side (sealed, 0), "bid"));

  give ("bid side=b ap=3", 0);
  open = cli_run_json ("battle show game.jsonl --json");
  g_assert_cmpint (json_object_get_int_member (get_side (open, 0), "bid"), ==, 7);
  g_assert_cmpstr (json_object_get_string_member (open, "active"), ==, "b");
}

/* Returns all that the commands print of a battle with that card face down and that bid sealed. */
static char *
dup_output (const char *card, int bid)
{
  g_autofree char *script = g_strdup_printf (
      "set -e; rm -f game.jsonl; d () { \"$MUSTER\" battle do game.jsonl \"$@\"; };"
      "\"$MUSTER\" battle new --game acies --budget 1000 --set rules=1,4 -o game.jsonl;"
      "d bid side=a ap=1; d bid side=b ap=2; d next; d play to=left %s; d next-turn;"
      "d bid side=a ap=%d; d bid side=b ap=5 >/dev/null; d undo;"
      "\"$MUSTER\" battle show game.jsonl; \"$MUSTER\" battle show game.jsonl --json;"
      "\"$MUSTER\" battle log game.jsonl; \"$MUSTER\" battle show game.jsonl --peek b;"
      "for format in text markdown html csv; do"
      " \"$MUSTER\" battle report game.jsonl --format $format -o -; done",
      card, bid);
  g_autoptr (CliRun) run = cli_run_shell (script);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);

  return g_steal_pointer (&run->out);
}

static void
test_secrets (void)
{
  g_autofree char *one = dup_output ("name=Hastati cohesion=3", 2);
  g_autofree char *other = dup_output ("name=Numidians kind=cavalry cohesion=7", 9);
  g_autoptr (CliRun) peek = cli_run ("battle show game.jsonl --peek a");

  assert_contains (one, "Face-down card A1");
  g_assert_cmpstr (one, ==, other);
  g_assert_cmpstr (peek->out, ==,
                   "Your sealed bid is 9 AP\nA1 · Numidians · Cavalry · Cohesion 7\n");
}

static void
test_sample (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "battle-acies-v1.jsonl", NULL);
  g_autoptr (JsonObject) state = cli_run_json ("battle show '%s' --json", path);
  JsonArray *units = json_object_get_array_member (get_side (state, 0), "units");

  g_assert_cmpint (json_object_get_int_member (state, "turn"), ==, 3);
  g_assert_true (json_object_get_boolean_member (get_side (state, 0), "has_bid"));
  g_assert_true (json_object_get_null_member (get_side (state, 0), "bid"));
  g_assert_cmpint (json_object_get_int_member (json_array_get_object_element (units, 0), "hits"),
                   ==, 2);
  g_assert_true (json_object_get_null_member (json_array_get_object_element (units, 1), "name"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli/acies-battle/bids", G_CALLBACK (test_bids), NULL);
  cli_add_test ("/cli/acies-battle/secrets", G_CALLBACK (test_secrets), NULL);
  cli_add_test ("/cli/acies-battle/sample", G_CALLBACK (test_sample), NULL);

  return g_test_run ();
}
