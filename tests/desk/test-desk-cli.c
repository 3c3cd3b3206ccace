#include "cli-support.h"
#include "desk-support.h"

#include <glib/gstdio.h>

static const char *
get_text (const GPtrArray *verdicts, guint index, const char *key)
{
  return json_object_get_string_member (verdicts->pdata[index], key);
}

static void
test_folder (void)
{
  g_autoptr (CliRun) run = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;

  g_assert_no_errno (g_mkdir ("in", 0700));
  cli_do ("event new -o in/open.muster-event --name Open --budget 75");
  cli_do ("new " LOMBARDS " -o in/a.json --buy 2=8 --buy 3=1 --budget 80");
  cli_write_file ("in/b.json", "{");
  cli_write_file ("in/c.eml", "From: Player One <one@example.org>\n\n" LOMBARD_TEXT);
  cli_write_file ("in/d.txt", ISLANDER_TEXT);
  cli_write_file ("in/e.eml", "From: two@example.org\n\nThe same as last year");
  cli_write_file ("in/readme.txt", "The entries for the Open");
  cli_assert_says ("check in/a.json", 0, "Legal");

  run = cli_run ("check --json --event in/open.muster-event in");
  verdicts = cli_parse_verdicts (run);
  g_assert_cmpint (run->status, ==, 2);
  assert_contains (run->err, "in/b.json: ");
  assert_contains (run->err, "in/e.eml: No army");
  assert_contains (run->err, "in/readme.txt: Passed over");
  g_assert_cmpuint (verdicts->len, ==, 3);
  g_assert_cmpstr (get_text (verdicts, 0, "verdict"), ==, "illegal");
  g_assert_cmpint (json_object_get_int_member (verdicts->pdata[0], "budget"), ==, 75);
  g_assert_true (cli_has_finding (verdicts->pdata[0], "entry-budget"));
  g_assert_cmpstr (get_text (verdicts, 1, "verdict"), ==, "legal");
  g_assert_cmpstr (get_text (verdicts, 1, "player"), ==, "Player One");
  g_assert_cmpstr (get_text (verdicts, 1, "event"), ==, "Open");
  g_assert_cmpstr (get_text (verdicts, 2, "verdict"), ==, "not-checked");
  g_assert_false (json_object_get_boolean_member (verdicts->pdata[2], "legal"));
  g_assert_cmpint (json_object_get_int_member (verdicts->pdata[2], "spent"), ==, 60);

  cli_assert_says ("check --event in/open.muster-event in/c.eml", 0, "Legal");
}

static void
test_which_list (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_do ("event new -o open.json");
  cli_write_file ("a.txt", "My army\n" LOMBARD_ROWS);
  run = cli_run ("check --event open.json a.txt");
  g_assert_cmpint (run->status, ==, 1);
  assert_contains (run->out, "--list " LOMBARDS);
  cli_assert_says ("check --event open.json --list " LOMBARDS " a.txt", 0, "Legal");
}

static void
test_named_copy (void)
{
  g_autoptr (GString) dearer = NULL;
  g_autofree char *army = NULL;

  cli_do ("event new -o open.json");
  cli_do ("new " LOMBARDS " -o a.json --buy 2=8");
  army = cli_read_file ("a.json");
  dearer = g_string_new (army);
  g_assert_cmpuint (g_string_replace (dearer, "\"cost\": 9", "\"cost\": 19", 0), >, 0);
  cli_write_file ("dearer.json", dearer->str);

  cli_assert_says ("check --event open.json --list a.json a.json", 0, "Legal");
  cli_assert_says ("check --event open.json --list dearer.json a.json", 2, "This differs from");
  cli_do ("event new -o open.json --allow dearer.json");
  cli_assert_says ("check --event open.json --list dearer.json a.json", 1, "");
}

static void
test_refusals (void)
{
  cli_do ("event new -o open.json");
  cli_write_file ("a.txt", LOMBARD_TEXT);
  g_assert_no_errno (g_mkdir ("empty", 0700));
  cli_assert_says ("check --event none.json a.txt", 2, "none.json");
  cli_assert_says ("check --event a.txt a.txt", 2, "a.txt");
  cli_assert_says ("check --event open.json none.txt", 2, "none.txt");
  cli_assert_says ("check --event open.json open.json", 2, "not an entry");
  cli_assert_says ("check --event open.json empty", 2, "no entries");
  cli_assert_says ("check --event open.json --list impetus/welsh-1100-1400 a.txt", 2, "--list");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  cli_add_test ("/desk-cli/folder", test_folder, NULL);
  cli_add_test ("/desk-cli/which-list", test_which_list, NULL);
  cli_add_test ("/desk-cli/named-copy", test_named_copy, NULL);
  cli_add_test ("/desk-cli/refusals", test_refusals, NULL);

  return g_test_run ();
}
