/* The catalogue's lists, bought and judged through the real program. */

#include "cli-support.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"

#include <stdlib.h>

enum
{
  CASE_LIST,
  CASE_ID,
  CASE_EXPECTED,
  CASE_ARGUMENTS,
  N_CASE_COLUMNS,
};

enum
{
  ARMY_LIST,
  ARMY_ARGUMENTS,
  ARMY_LEGAL,
  ARMY_SPENT,
  ARMY_BREAK_POINT,
  ARMY_LIGHT,
  ARMY_WHY,
  N_ARMY_COLUMNS,
};

static GPtrArray *cases;

static gboolean
is_for_list (char **row, const MusterList *list)
{
  return g_str_equal (row[CASE_LIST], strchr (list->id, '/') + 1);
}

static const char *
judge_effect (const MusterArmyData *army, const MusterEffect *effect)
{
  g_auto (MusterRoster) roster = { 0 };

  muster_roster_init (&roster, army->list, army->purchases, army->rules);

  return muster_roster_meets (&roster, effect->when) ? "on" : "off";
}

/* Returns what came of a case, in the words of its third column. */
static const char *
judge_case (const char *id, JsonObject *verdict)
{
  g_autoptr (MusterArmyData) army =
      muster_army_file_load (json_object_get_string_member (verdict, "file"), NULL);
  const MusterList *list = army->list;

  if (g_str_equal (id, "-"))
    return json_object_get_boolean_member (verdict, "legal") ? "legal" : "illegal";

  for (guint i = 0; i < list->restrictions->len; i++)
    if (g_str_equal (((const MusterRestriction *) list->restrictions->pdata[i])->id, id))
      return cli_has_finding (verdict, id) ? "fail" : "pass";

  for (guint i = 0; i < list->effects->len; i++)
    if (g_str_equal (((const MusterEffect *) list->effects->pdata[i])->id, id))
      return judge_effect (army, list->effects->pdata[i]);

  return "no such id";
}

static void
test_list (const MusterList *list)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GPtrArray) verdicts = NULL;
  g_autoptr (CliRun) run = NULL;

  for (guint i = 0; i < cases->len; i++)
    {
      char **row = cases->pdata[i];

      if (!is_for_list (row, list))
        continue;

      cli_do ("new %s -o %04u.json %s", list->id, i, row[CASE_ARGUMENTS]);
      g_ptr_array_add (rows, row);
    }

  run = cli_run ("check --json .");
  verdicts = cli_parse_verdicts (run);
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpuint (verdicts->len, ==, rows->len);

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      const char *outcome = judge_case (row[CASE_ID], verdicts->pdata[i]);

      if (g_str_equal (outcome, row[CASE_EXPECTED]))
        continue;

      g_test_message ("%s %s: expected %s, got %s: %s", list->id, row[CASE_ID], row[CASE_EXPECTED],
                      outcome, row[CASE_ARGUMENTS]);
      g_test_fail ();
    }
}

/* Returns the number of such cases, which must not be 0. */
static guint
require_cases (const MusterList *list, const char *id, const char *expected)
{
  guint count = 0;

  for (guint i = 0; i < cases->len; i++)
    {
      char **row = cases->pdata[i];

      count += is_for_list (row, list) && g_str_equal (row[CASE_ID], id) &&
               g_str_equal (row[CASE_EXPECTED], expected);
    }

  if (count == 0)
    {
      g_test_message ("%s %s lacks a “%s” case", list->id, id, expected);
      g_test_fail ();
    }

  return count;
}

static GPtrArray *
get_lists (void)
{
  return muster_catalogue_get_lists (muster_games_lookup ("armati"));
}

static void
test_cases_cover_the_catalogue (void)
{
  g_autoptr (GPtrArray) lists = get_lists ();
  guint n_used = 0;

  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];

      n_used += require_cases (list, "-", "legal");
      for (guint j = 0; j < list->restrictions->len; j++)
        {
          const char *id = ((const MusterRestriction *) list->restrictions->pdata[j])->id;

          n_used += require_cases (list, id, "pass") + require_cases (list, id, "fail");
        }
      for (guint j = 0; j < list->effects->len; j++)
        {
          const char *id = ((const MusterEffect *) list->effects->pdata[j])->id;

          n_used += require_cases (list, id, "on") + require_cases (list, id, "off");
        }
    }

  /* A case with a misspelt list would never run. */
  g_assert_cmpuint (n_used, ==, cases->len);
}

static void
assert_figure (JsonObject *verdict, const char *key, const char *expected)
{
  g_assert_cmpint (json_object_get_int_member (verdict, key), ==, strtol (expected, NULL, 10));
}

static void
test_reference_armies (void)
{
  const char *folder = g_getenv ("MUSTER_REFERENCE");
  g_autofree char *path = folder != NULL ? g_build_filename (folder, "armies.tsv", NULL) : NULL;
  g_autoptr (GPtrArray) rows = NULL;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("The reference files are absent");
      return;
    }

  rows = cli_read_table (path, N_ARMY_COLUMNS);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (JsonObject) verdict = NULL;

      g_test_message ("%s: %s", row[ARMY_LIST], row[ARMY_WHY]);
      cli_do ("new armati/%s -o army.json %s", row[ARMY_LIST], row[ARMY_ARGUMENTS]);
      verdict = cli_check ("army.json");
      g_assert_cmpstr (json_object_get_boolean_member (verdict, "legal") ? "yes" : "no", ==,
                       row[ARMY_LEGAL]);
      assert_figure (verdict, "spent", row[ARMY_SPENT]);
      assert_figure (verdict, "break_point", row[ARMY_BREAK_POINT]);
      assert_figure (verdict, "light", row[ARMY_LIGHT]);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) lists = NULL;
  g_autofree char *table = NULL;
  int status;

  test_init (&argc, &argv);
  lists = get_lists ();
  table = g_test_build_filename (G_TEST_DIST, "data", "armati-cases.tsv", NULL);
  cases = cli_read_table (table, N_CASE_COLUMNS);

  g_test_add_func ("/cli/cases/cover-the-catalogue", test_cases_cover_the_catalogue);
  cli_add_test ("/cli/cases/reference-armies", test_reference_armies, NULL);
  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *path = g_strconcat ("/cli/cases/", list->id, NULL);

      cli_add_test (path, G_CALLBACK (test_list), list);
    }

  status = g_test_run ();
  g_ptr_array_unref (cases);

  return status;
}
