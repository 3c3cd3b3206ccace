/* Completing and fixing armies, through the real program. */

#include "cli-support.h"

#define NEW "new lombard-later-712-774 -o army.json "
/* The list needs two Skilpors for each noble, and 75 points do not buy enough for four more. */
#define TOO_MANY_NOBLES "--buy 1=4"

/* Returns the new object that `suggest army.json --json -o out.json` prints. */
static JsonObject *
suggest (const char *arguments, int status)
{
  g_autoptr (CliRun) run = cli_run ("suggest army.json --json -o out.json %s", arguments);
  g_autoptr (GPtrArray) objects = cli_parse_verdicts (run);

  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpuint (objects->len, ==, 1);
  g_assert_cmpint (json_object_get_boolean_member (objects->pdata[0], "written"), ==, status == 0);

  return json_object_ref (objects->pdata[0]);
}

static gint64
check_figure (const char *file, const char *key)
{
  g_autoptr (JsonObject) verdict = cli_check (file);

  g_assert_true (json_object_get_boolean_member (verdict, "legal"));

  return json_object_get_int_member (verdict, key);
}

static gint64
count_bought (const char *file, const char *slot)
{
  g_autofree char *text = cli_read_file (file);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  return json_object_get_int_member_with_default (
      json_object_get_object_member (json_node_get_object (root), "purchases"), slot, 0);
}

static void
assert_same_files (const char *one, const char *other)
{
  g_autofree char *expected = cli_read_file (one);
  g_autofree char *found = cli_read_file (other);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_only_adds (void)
{
  cli_do (NEW "--buy 1=1 --buy 4=2 --terrain W=1");
  cli_assert_says ("suggest army.json -o out.json", 0,
                   "Illegal, 24 of 75 points → Legal, 75 of 75 points");
  cli_assert_says ("suggest army.json -o out.json", 0, " HC Skilpors\n");
  g_assert_cmpint (check_figure ("out.json", "spent"), ==, 75);
  g_assert_cmpint (count_bought ("out.json", "b1"), >=, 1);
  g_assert_cmpint (count_bought ("out.json", "b4"), ==, 2);
  g_assert_cmpint (count_bought ("out.json", "W"), ==, 1);

  cli_assert_says ("suggest out.json -o again.json", 0, "Nothing was added.");
  assert_same_files ("out.json", "again.json");
}

static void
test_goals (void)
{
  g_autoptr (JsonObject) result = NULL;

  cli_do (NEW);
  /* Eight key units are the most that 75 points buy: five at 8, and three at 9. */
  result = suggest ("--goal break-point", 0);
  g_assert_cmpstr (json_object_get_string_member (result, "goal"), ==, "break-point");
  g_assert_true (json_object_get_boolean_member (result, "proven"));
  g_assert_true (json_object_get_null_member (result, "conflict"));
  g_assert_cmpint (json_object_get_int_member (result, "break_point"), ==, 6);
  g_assert_cmpint (json_object_get_int_member (result, "cost"), ==,
                   check_figure ("out.json", "spent"));
  g_assert_cmpint (check_figure ("out.json", "break_point"), ==, 6);

  cli_assert_says ("suggest army.json --goal most:ft -o out.json", 0, "Add 5 FT Commoners");
  cli_assert_says ("suggest army.json --goal most:2 -o out.json", 0, "Add 8 HC Skilpors");
  cli_assert_says ("suggest army.json --goal glory -o none.json", 2, "spend, break-point, most:HC");
  cli_assert_says ("suggest army.json --fix --goal most:9 -o none.json", 2, "most:5");
  g_assert_false (g_file_test ("none.json", G_FILE_TEST_EXISTS));
}

static void
test_fix (void)
{
  g_autoptr (JsonObject) result = NULL;
  JsonArray *changes;

  cli_do (NEW "--buy 1=1");
  result = suggest ("--fix", 0);
  changes = json_object_get_array_member (result, "changes");
  g_assert_cmpuint (json_array_get_length (changes), ==, 1);
  assert_contains (json_array_get_string_element (changes, 0), "Drop 1 HC Adalings");
  g_assert_true (json_object_get_null_member (result, "goal"));
  g_assert_cmpint (json_object_get_int_member (result, "cost"), ==, -11);
  g_assert_cmpint (check_figure ("out.json", "spent"), ==, 0);

  cli_do (NEW "--buy 3=1");
  cli_assert_says ("suggest army.json --fix -o out.json", 0, "There is nothing to fix.");
  assert_same_files ("army.json", "out.json");
}

static void
test_conflict (void)
{
  g_autoptr (JsonObject) result = NULL;

  cli_do (NEW TOO_MANY_NOBLES " --buy 5=1");
  cli_assert_says ("suggest army.json -o out.json", 1, "4 HC Adalings/Rich Romans.");
  g_assert_false (g_file_test ("out.json", G_FILE_TEST_EXISTS));

  cli_write_file ("out.json", "kept");
  result = suggest ("", 1);
  assert_contains (json_object_get_string_member (result, "conflict"), "Skilpors");
  g_assert_false (json_object_get_boolean_member (result, "legal"));
  cli_write_file ("kept", "kept");
  assert_same_files ("kept", "out.json");

  cli_assert_says ("suggest army.json --fix --goal spend -o out.json", 0, "Legal, 75 of 75 points");
  g_assert_cmpint (count_bought ("out.json", "b1"), <, 4);
}

static void
test_by_hand (void)
{
  cli_do ("new lydian -o army.json --buy 1=1");
  cli_assert_says ("suggest army.json -o out.json", 0, "Still to be checked by hand: ");
  cli_assert_says ("suggest army.json --fix -o out.json", 0, "Still to be checked by hand: ");
  assert_same_files ("army.json", "out.json");
}

static void
test_inputs (void)
{
  static const char *const formats[] = { "code", "pdf", "text" };

  cli_do (NEW "--buy 3=2");
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      cli_do ("export army.json --format %s -o sent", formats[i]);
      cli_assert_says ("suggest sent -o out.json", 0, "Legal, 16 of 75 points → Legal, 75 of 75");
      cli_assert_says ("suggest sent -o sent", 2, "will not be overwritten");
    }

  cli_write_file ("broken.json", "{");
  cli_assert_says ("suggest broken.json -o out.json", 2, "broken.json");
  cli_assert_says ("suggest missing.json -o out.json", 2, "missing.json");
}

static void
test_outputs (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_do (NEW);
  run = cli_run_shell ("\"$MUSTER\" suggest - -o - < army.json | \"$MUSTER\" check -");
  assert_contains (run->out, "Legal (75 of 75 points");
  assert_contains (run->err, "Add ");

  cli_assert_says ("suggest army.json", 2, "-o");
  cli_assert_says ("suggest army.json --json -o -", 2, "--json");
  cli_assert_says ("suggest army.json -o no/such/folder.json", 2, "no/such/folder.json");
  cli_assert_says ("suggest army.json -o army.json", 0, "75 of 75");
  g_assert_cmpint (check_figure ("army.json", "spent"), ==, 75);
}

static void
test_locked (void)
{
  g_autofree char *unlocked = NULL;
  g_autofree char *locked = NULL;
  g_autofree char *completed = NULL;

  cli_do (NEW);
  unlocked = cli_read_file ("army.json");
  locked = g_strconcat ("{\"submitted\": \"2026-03-14\",", strchr (unlocked, '{') + 1, NULL);
  cli_write_file ("army.json", locked);

  cli_assert_says ("suggest army.json -o army.json", 2, "will not be overwritten");
  cli_assert_says ("suggest army.json -o out.json", 0, "The new one is not locked.");
  completed = cli_read_file ("out.json");
  g_assert_null (strstr (completed, "2026-03-14"));
}

static void
test_without_points (void)
{
  cli_do ("new later-magyars -o army.json");
  cli_assert_says ("suggest army.json -o out.json", 2, "Basic Impetus has no points");
  cli_assert_says ("suggest army.json --fix -o out.json", 0, "There is nothing to fix.");
  assert_same_files ("army.json", "out.json");

  cli_do ("new later-magyars --general none -o army.json");
  cli_assert_says ("suggest army.json --fix -o out.json", 0, "Illegal, 9 units → Legal, 9 units");
  g_assert_cmpint (check_figure ("out.json", "vdt"), ==, 18);
}

static void
test_event (void)
{
  g_autoptr (CliRun) run = cli_run ("event new -o event.json --budget 60");

  g_assert_cmpint (run->status, ==, 0);
  cli_do (NEW "--event event.json");
  cli_assert_says ("suggest army.json -o out.json", 0, "60 of 60 points");
  cli_assert_says ("check out.json", 0, "60 of 60 points");
}

static void
test_decks (void)
{
  const char *cards = g_test_get_filename (G_TEST_DIST, "data", "cards.csv", NULL);

  cli_do ("new '%s' -o army.json", cards);
  cli_assert_says ("suggest army.json -o out.json", 2, "no budget");

  cli_do ("new '%s' --budget 450 --buy 4=2 -o army.json", cards);
  cli_assert_says ("suggest army.json --fix --goal spend -o out.json", 0, "Drop 1");
  g_assert_cmpint (check_figure ("out.json", "spent"), ==, 450);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/suggest/only-adds", test_only_adds, NULL);
  cli_add_test ("/suggest/goals", test_goals, NULL);
  cli_add_test ("/suggest/fix", test_fix, NULL);
  cli_add_test ("/suggest/conflict", test_conflict, NULL);
  cli_add_test ("/suggest/by-hand", test_by_hand, NULL);
  cli_add_test ("/suggest/inputs", test_inputs, NULL);
  cli_add_test ("/suggest/outputs", test_outputs, NULL);
  cli_add_test ("/suggest/locked", test_locked, NULL);
  cli_add_test ("/suggest/without-points", test_without_points, NULL);
  cli_add_test ("/suggest/event", test_event, NULL);
  cli_add_test ("/suggest/decks", test_decks, NULL);

  return g_test_run ();
}
