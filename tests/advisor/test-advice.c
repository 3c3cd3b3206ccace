#include "advisor/muster-completions.h"
#include "advisor/muster-fixes.h"
#include "advisor/muster-prospects.h"
#include "model/samples.h"

static const MusterPatience endless = { 0 };

static MusterVerdict *
judge (const char *list_id, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  return muster_verdict_new (army, NULL);
}

/* Returns a new string with a line for each suggestion. */
static char *
describe (const GPtrArray *suggestions, const MusterVerdict *verdict)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < suggestions->len; i++)
    {
      const MusterSuggestion *suggestion = suggestions->pdata[i];
      g_autoptr (GPtrArray) changes = muster_suggestion_describe (suggestion, verdict);

      for (guint j = 0; j < changes->len; j++)
        g_string_append_printf (text, "%s, ", (char *) changes->pdata[j]);
      g_string_append_printf (text, "%+d\n", suggestion->cost);
    }

  return g_string_free (text, FALSE);
}

static void
assert_fixes (const char *list_id, const char *purchases, const char *expected)
{
  g_autoptr (MusterVerdict) verdict = judge (list_id, purchases);
  g_autoptr (MusterAdvice) advice = muster_advise_fixes (verdict, &endless);
  g_autoptr (GPtrArray) offered =
      muster_fixes_choose (advice, verdict, verdict->findings->pdata[0]);
  g_autofree char *text = describe (offered, verdict);

  g_assert_cmpstr (text, ==, expected);
}

static MusterAdvice *
complete (const MusterVerdict *verdict, const char *goal, const MusterPatience *patience)
{
  g_autoptr (GPtrArray) goals = muster_goals_new (verdict->roster.list);

  return muster_advise_completions (verdict, muster_goals_find (goals, goal), MUSTER_COMPLETIONS,
                                    patience);
}

static void
test_fixes (void)
{
  assert_fixes (LOMBARDS, "'b1': 1, 'b3': 4",
                "Drop 1 HC Adalings/Rich Romans, -11\nAdd 2 HC Skilpors, +18\n");
  assert_fixes (LOMBARDS, "'b2': 8, 'b5': 1, 'GR': 1, 'veteran': 'c1'",
                "Drop 1 Gentle rise, -1\nDrop Veteran Unit, -1\nDrop 1 SI Commoners, -2\n");
  assert_fixes (LOMBARDS, "'b4': 1, 'b5': 3, 'extra-light-division': true",
                "Add 1 LI Commoners, +6\nDrop Extra Light Division, -3\n");
  assert_fixes (LOMBARDS, "'veteran': 'b3'",
                "Add 1 FT Commoners, +8\nVeteran Unit: Name no unit, +0\nDrop Veteran Unit, -1\n");
}

static void
test_general_is_moved (void)
{
  assert_fixes ("impetus/later-magyars", "'general': 'c4'",
                "General: Join CM Composite bow B, +0\n");
}

static void
test_conversions_are_worded (void)
{
  assert_fixes ("impetus/french-1150-1330", "'c3/short-bow': 5",
                "Change 2 S from Short bow B to Crossbow B, +0\n");
}

static void
test_namesakes_are_told_apart (void)
{
  assert_fixes ("armati/sienese-montaperti-1260", "",
                "Add 1 FT Sienese (Pikes), +7\nAdd 1 FT Sienese (Spears), +6\n"
                "Add 1 FT Monks, priests, etc., +4\n");
  assert_fixes ("armati/saka", "'b2': 2", "Drop 1 HC Saka heavy cavalry (PROT +2), -13\n");
}

static void
test_answers_differ (void)
{
  g_autoptr (MusterVerdict) verdict = judge (LOMBARDS, "");
  g_autoptr (MusterAdvice) spending = complete (verdict, "spend", &endless);
  g_autoptr (MusterAdvice) sturdy = complete (verdict, "break-point", &endless);
  g_autoptr (MusterAdvice) mounted = complete (verdict, "MOST:hc", &endless);

  g_assert_cmpuint (spending->suggestions->len, ==, MUSTER_COMPLETIONS);
  g_assert_cmpint (((MusterSuggestion *) spending->suggestions->pdata[0])->spent_on_units, ==, 75);
  g_assert_cmpint (((MusterSuggestion *) sturdy->suggestions->pdata[0])->score, ==, 6);
  g_assert_cmpint (((MusterSuggestion *) mounted->suggestions->pdata[0])->score, ==, 14);
}

static void
test_full_army (void)
{
  g_autoptr (MusterVerdict) verdict = judge (LOMBARDS, "'b2': 8, 'b5': 1, 'GR': 1");
  g_autoptr (MusterAdvice) advice = complete (verdict, "spend", &endless);
  g_autofree char *text = describe (advice->suggestions, verdict);

  g_assert_cmpstr (text, ==, "+0\n");
}

static void
test_conflict (void)
{
  g_autoptr (MusterVerdict) verdict = judge (LOMBARDS, "'b1': 2, 'b3': 3, 'b5': 1, 'GR': 1");
  g_autoptr (MusterAdvice) advice = complete (verdict, "spend", &endless);
  g_autofree char *text = muster_advice_explain (advice, verdict);

  g_assert_cmpuint (advice->suggestions->len, ==, 0);
  g_assert_cmpstr (
      text, ==,
      "Nothing that keeps all of this is legal: 2 HC Adalings/Rich Romans, 3 FT "
      "Commoners. The budget is 75 points. The army needs at least 2 Skilpors for each "
      "noble HC (Adalings or rich Romans).");
}

static void
test_prospects (void)
{
  g_autoptr (MusterVerdict) verdict = judge (LOMBARDS, "'b3': 5, 'b4': 2, 'GR': 2");
  g_autoptr (MusterVerdict) fuller = judge (LOMBARDS, "'b2': 8");
  g_autoptr (GPtrArray) reasons = muster_advise_prospects (verdict, &endless);
  g_autoptr (GPtrArray) fuller_reasons = muster_advise_prospects (fuller, &endless);
  const MusterList *list = verdict->roster.list;

  assert_contains ((char *) reasons->pdata[muster_list_find_slot (list, "b1")->index],
                   "rich Romans). The budget is 75 points.");
  g_assert_null (reasons->pdata[muster_list_find_slot (list, "b2")->index]);
  g_assert_null (reasons->pdata[muster_list_find_slot (list, "b3")->index]);
  g_assert_cmpstr (reasons->pdata[muster_list_find_slot (list, "W")->index], ==,
                   "The list allows 2 bonus pieces of terrain.");
  g_assert_cmpstr (fuller_reasons->pdata[muster_list_find_slot (list, "b4")->index], ==,
                   "Only 3 points are left.");
}

static void
test_patience (void)
{
  g_autoptr (MusterVerdict) verdict = judge ("armati/carolingian-714-814", "");
  g_autoptr (MusterVerdict) broken = judge (LOMBARDS, "'b1': 1");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MusterAdvice) late = complete (verdict, "spend", &(MusterPatience){ .deadline = 1 });
  g_autoptr (MusterAdvice) cancelled = NULL;
  g_autofree char *text = NULL;

  g_cancellable_cancel (cancellable);
  cancelled = complete (broken, "spend", &(MusterPatience){ .cancellable = cancellable });
  text = muster_advice_explain (cancelled, broken);

  g_assert_false (late->is_proven);
  g_assert_cmpint (((MusterSuggestion *) late->suggestions->pdata[0])->spent_on_units, >, 70);
  g_assert_false (cancelled->is_proven);
  g_assert_null (cancelled->rules_at_odds);
  assert_contains (text, "too large to search in time");
}

/* The clock is read only now and then, so there is time for a rough fix but not for the smallest.
 */
static void
test_rough_fix (void)
{
  g_autoptr (MusterVerdict) verdict = judge (LOMBARDS, "'b1': 4, 'b2': 8, 'b3': 5, 'b4': 2");
  g_autoptr (MusterAdvice) advice =
      muster_advise_fixes (verdict, &(MusterPatience){ .deadline = 1 });
  const MusterSuggestion *fix = advice->suggestions->pdata[0];

  g_assert_false (advice->is_proven);
  g_assert_cmpint (fix->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (fix->spent_on_units, >, 65);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/advisor/fixes", test_fixes);
  g_test_add_func ("/advisor/general-is-moved", test_general_is_moved);
  g_test_add_func ("/advisor/conversions", test_conversions_are_worded);
  g_test_add_func ("/advisor/namesakes", test_namesakes_are_told_apart);
  g_test_add_func ("/advisor/answers-differ", test_answers_differ);
  g_test_add_func ("/advisor/full-army", test_full_army);
  g_test_add_func ("/advisor/conflict", test_conflict);
  g_test_add_func ("/advisor/prospects", test_prospects);
  g_test_add_func ("/advisor/patience", test_patience);
  g_test_add_func ("/advisor/rough-fix", test_rough_fix);

  return g_test_run ();
}
