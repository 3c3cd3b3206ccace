/* Making and checking an army of Basic Impetus with the real program. */

#include "cli-support.h"

#define FRENCH "impetus/french-1150-1330"

static void
test_new_and_check (void)
{
  static const char *const of_armati[] = { "heavy", "light", "initiative" };
  g_autoptr (JsonObject) verdict = NULL;
  g_autoptr (CliRun) run = NULL;

  cli_do ("new " FRENCH " -o a.json --option genoese --option peasants=1 --buy 3/short-bow=1"
          " --general 1");
  run = cli_run ("check a.json");
  g_assert_cmpstr (run->out, ==, "a.json: Legal (VDT 15; Breaks at 8)\n");

  verdict = cli_check ("a.json");
  g_assert_cmpstr (json_object_get_string_member (verdict, "game"), ==, "impetus");
  g_assert_cmpint (json_object_get_int_member (verdict, "vdt"), ==, 15);
  g_assert_cmpint (json_object_get_int_member (verdict, "break_point"), ==, 8);
  g_assert_true (json_object_get_null_member (verdict, "printed_vdt"));
  g_assert_true (json_object_get_null_member (verdict, "spent"));
  g_assert_true (json_object_get_null_member (verdict, "budget"));
  for (guint i = 0; i < G_N_ELEMENTS (of_armati); i++)
    g_assert_false (json_object_has_member (verdict, of_armati[i]));
}

static void
test_both_figures (void)
{
  g_autoptr (JsonObject) verdict = NULL;
  g_autoptr (CliRun) run = NULL;

  cli_do ("new impetus/later-magyars -o a.json --option light-cavalry");
  run = cli_run ("check a.json");
  assert_contains (run->out, "Legal (VDT 20, printed as 19; Breaks at 10)");
  verdict = cli_check ("a.json");
  g_assert_cmpint (json_object_get_int_member (verdict, "printed_vdt"), ==, 19);
  g_assert_true (cli_has_finding (verdict, "printed-vdt"));
}

static void
test_verdicts (void)
{
  static const char *const cases[][3] = {
    { FRENCH " --general none", "illegal", "no-general" },
    { FRENCH " --general core:2", "illegal", "general-unit" },
    { FRENCH " --buy 3/short-bow=4", "illegal", "maximum" },
    { "impetus/swabians-13c --option arabs", "check-by-hand", "arabs-count" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) verdict = NULL;

      cli_do ("new %s -o a.json", cases[i][0]);
      verdict = cli_check ("a.json");
      g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, cases[i][1]);
      g_assert_true (cli_has_finding (verdict, cases[i][2]));
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { FRENCH " --budget 75", "Basic Impetus has no points" },
    { FRENCH " --terrain W=1", "has no terrain" },
    { FRENCH " --veteran any", "Basic Impetus does not offer this" },
    { FRENCH " --extra-light-division", "Basic Impetus does not offer this" },
    { FRENCH " --buy 1=1", "Units are not bought" },
    { FRENCH " --buy bonus:1=1", "has no bonus rows" },
    { FRENCH " --buy 3/sling=1", "It has: short-bow" },
    { FRENCH " --general 9", "There is no row “9”; the list has 5" },
    { FRENCH " --option swiss", "It has: genoese, peasants" },
    { "armati/saka --general 1", "Armati does not offer this" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CliRun) run = cli_run ("new %s -o a.json", cases[i][0]);

      g_assert_cmpint (run->status, ==, 2);
      assert_contains (run->err, cases[i][1]);
      g_assert_false (g_file_test ("a.json", G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-impetus-army/new-and-check", test_new_and_check, NULL);
  cli_add_test ("/cli-impetus-army/both-figures", test_both_figures, NULL);
  cli_add_test ("/cli-impetus-army/verdicts", test_verdicts, NULL);
  cli_add_test ("/cli-impetus-army/refusals", test_refusals, NULL);

  return g_test_run ();
}
