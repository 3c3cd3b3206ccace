#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "samples.h"
#include "storage/muster-list-json.h"

#define INDIAN_DIVISION "'b9': 1, 'b10': 1, 'b11': 3, 'extra-heavy-division': true"

/* These two take @army. */
static MusterVerdict *
judge (MusterArmyData *army)
{
  g_autoptr (MusterArmyData) taken = army;

  return muster_verdict_new (taken, NULL);
}

static void
assert_verdict (MusterArmyData *army, const char *expected)
{
  g_autoptr (MusterVerdict) verdict = judge (army);
  g_autoptr (GString) found = g_string_new (muster_standings[verdict->standing].id);

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity > MUSTER_SEVERITY_WARNING)
        muster_text_join (found, " ", muster_finding_get_rule_id (finding));
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_figures (MusterArmyData *army, const char *expected)
{
  g_autoptr (MusterVerdict) verdict = judge (army);
  const int *ratings = verdict->roster.ratings;
  g_autofree char *found =
      g_strdup_printf ("%d/%d H%d L%d BP%d Init%d", verdict->roster.spent, verdict->army->budget,
                       ratings[MUSTER_ARMATI_HEAVY], ratings[MUSTER_ARMATI_LIGHT],
                       ratings[MUSTER_ARMATI_BREAK_POINT], ratings[MUSTER_ARMATI_INITIATIVE]);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_both_editions (void)
{
  assert_figures (test_new_army (LOMBARDS, ""), "0/75 H4 L2 BP2 Init5");
  assert_figures (test_new_army (LOMBARDS, "'b3': 3, 'W': 1, 'veteran': true"),
                  "26/75 H4 L2 BP3 Init5");
  assert_figures (test_new_army (LOMBARDS, "'extra-light-division': true"), "3/75 H4 L3 BP2 Init5");
  assert_figures (test_new_army (NUMIDIANS, "'b1': 5, 'W': 1, 'veteran': 'b1'"),
                  "17/30 H3 L5 BP5 Init6");
  assert_figures (test_new_army (NUMIDIANS, "'extra-light-division': true"),
                  "1/30 H3 L6 BP3 Init6");
}

static void
test_break_point_rounded_up (void)
{
  MusterArmyData *army = test_new_army (LOMBARDS, "'b3': 3");

  sample_set_rule (army, "bp-rounding", "up");
  assert_figures (army, "24/75 H4 L2 BP4 Init5");
}

static void
test_options_and_effects (void)
{
  g_autoptr (MusterVerdict) late = judge (sample_new_army ("'date': 'late'"));

  g_assert_cmpstr (late->roster.core_terrain->id, ==, "SH");
  assert_figures (sample_new_army ("'date': 'late', 'reserve': true"), "4/75 H5 L2 BP2 Init4");
  assert_figures (sample_new_army ("'c1/armoured': 2"), "2/75 H4 L2 BP2 Init5");
  assert_figures (sample_new_army ("'b2': 5"), "10/75 H4 L2 BP2 Init5");
  assert_figures (sample_new_army ("'b2': 5, 'b2/slings': 1"), "12/75 H4 L2 BP5 Init5");
}

static void
test_budget_is_a_ceiling (void)
{
  for (int budget = 15; budget <= 17; budget++)
    {
      MusterArmyData *army = test_new_army (LOMBARDS, "'b3': 2");

      army->budget = budget;
      assert_verdict (army, budget < 16 ? "illegal budget" : "legal");
    }
}

static void
test_maxima (void)
{
  assert_verdict (sample_new_army ("'b2': 4, 'b2/slings': 2, 'c1/armoured': 2"), "legal");
  assert_verdict (sample_new_army ("'b2': 5, 'b2/slings': 2"), "illegal maximum");
  assert_verdict (sample_new_army ("'b2/slings': 3"), "illegal maximum");
  assert_verdict (sample_new_army ("'c1/armoured': 3"), "illegal maximum");
}

static void
test_terrain (void)
{
  assert_verdict (test_new_army (LOMBARDS, "'GR': 1, 'W': 1"), "legal");
  assert_verdict (test_new_army (LOMBARDS, "'W': 2"), "illegal maximum");
  assert_verdict (test_new_army (LOMBARDS, "'GR': 2, 'W': 1"), "illegal terrain-maximum");
  assert_verdict (sample_new_army ("'SH': 1"), "illegal maximum");
  assert_verdict (sample_new_army ("'RG': 1"), "check-by-hand terrain-unknown");
}

static void
test_veteran_must_be_in_the_army (void)
{
  assert_verdict (test_new_army (LOMBARDS, "'veteran': true"), "legal");
  assert_verdict (test_new_army (LOMBARDS, "'veteran': 'b3', 'b3': 1"), "legal");
  assert_verdict (test_new_army (LOMBARDS, "'veteran': 'b3'"), "illegal missing-unit");
}

static void
test_each_kind_of_restriction (void)
{
  static const char *const cases[][2] = {
    { "'b1': 3, 'b2': 3, 'W': 1, 'date': 'late'", "legal" },
    { "'b1': 4, 'b2': 4", "illegal cap" },
    { "'b1': 4, 'b2': 4, 'tournament': false", "legal" },
    { "'b1': 3, 'b2': 2", "illegal ratio" },
    { "'W': 1, 'b2': 1", "illegal needs" },
    { "'date': 'late'", "illegal one-of" },
    { "'date': 'late', 'b1': 2, 'b2': 2, 'b3': 2", "illegal one-of hand" },
    { "'b1': 1, 'b2': 1", "illegal spend" },
    { "'b3': 2", "check-by-hand hand" },
    { "'b3': 2, 'b2/slings': 1", "check-by-hand excludes hand" },
    { "'b3': 1, 'b2/slings': 1", "illegal all excludes hand" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_verdict (sample_new_army (cases[i][0]), cases[i][1]);
}

static void
test_finding_names_rule_rows_and_remedy (void)
{
  g_autoptr (MusterVerdict) verdict = judge (sample_new_army ("'b1': 3, 'b2': 1"));
  const MusterFinding *finding = verdict->findings->pdata[0];
  g_autofree char *message = muster_finding_dup_message (finding, &verdict->roster);
  const MusterList *list = verdict->army->list;

  assert_contains (message, "for 3 guards (bonus 1, 2). An archer for each guard. "
                            "Add 2 archers, or drop 2 guards.");
  g_assert_cmpstr (muster_list_get_slot (list, finding->wanted_slot)->id, ==, "b2");
  g_assert_cmpint (finding->n_wanted, ==, 2);
  g_assert_cmpint (muster_verdict_get_severity (verdict, muster_list_find_slot (list, "b1")->index),
                   ==, MUSTER_SEVERITY_ERROR);
  g_assert_cmpint (muster_verdict_get_severity (verdict, muster_list_find_slot (list, "b3")->index),
                   ==, MUSTER_SEVERITY_NONE);
}

static void
test_warnings_leave_an_army_legal (void)
{
  MusterArmyData *army = sample_new_army ("'veteran': true");
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autoptr (GString) ids = g_string_new (NULL);

  sample_set_rule (army, "veteran-cost", "0");
  sample_set_rule (army, "terrain-cost", "0");
  verdict = judge (army);
  for (guint i = 0; i < verdict->findings->len; i++)
    muster_text_join (ids, " ", muster_finding_get_rule_id (verdict->findings->pdata[i]));

  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpstr (ids->str, ==, "list-origin list-status house-rule");
}

static void
test_rulebook_lists_suit_tournaments (void)
{
  g_autoptr (MusterArmyData) fan = sample_new_army ("");
  g_autoptr (JsonObject) json = muster_list_to_json (fan->list);
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  muster_json_set_text (json, "status", "rulebook");
  list = muster_list_from_json (json, NULL);
  verdict = judge (muster_army_data_new (list, fan->rules));

  g_assert_true (
      verdict->army->purchases[muster_list_find_slot (list, MUSTER_TOURNAMENT_SLOT)->index]);
  for (guint i = 0; i < verdict->findings->len; i++)
    g_assert_cmpstr (muster_finding_get_rule_id (verdict->findings->pdata[i]), !=, "list-status");
}

static guint
count_findings (const MusterVerdict *verdict, const MusterFindingKind *kind)
{
  guint count = 0;

  for (guint i = 0; i < verdict->findings->len; i++)
    count += ((const MusterFinding *) verdict->findings->pdata[i])->kind == kind;

  return count;
}

static void
test_changed_assumptions_that_show_are_warned_of (void)
{
  MusterArmyData *army = test_new_army (LOMBARDS, "'GR': 2, 'extra-light-division': true");
  g_autoptr (MusterVerdict) verdict = NULL;

  sample_set_rule (army, "terrain-cost", "0");
  sample_set_rule (army, "light-division-condition", "none");
  sample_set_rule (army, "division-artillery", "heavy");
  verdict = judge (army);

  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpuint (count_findings (verdict, &muster_finding_house_rule), ==, 2);
}

static void
test_friendly_army_says_so_where_it_matters (void)
{
  g_autoptr (MusterVerdict) lenient =
      judge (test_new_army ("armati/saka", INDIAN_DIVISION ", 'tournament': false"));
  g_autoptr (MusterVerdict) strict = judge (test_new_army ("armati/saka", INDIAN_DIVISION));
  g_autoptr (MusterVerdict) same = judge (test_new_army (LOMBARDS, "'tournament': false"));

  g_assert_cmpint (lenient->standing, !=, strict->standing);
  g_assert_cmpuint (count_findings (lenient, &muster_finding_friendly), ==, 1);
  g_assert_cmpuint (count_findings (same, &muster_finding_friendly), ==, 0);
}

static void
assert_wording_is_whole (const MusterFinding *finding, const MusterRoster *roster)
{
  g_auto (MusterWording) wording = { 0 };

  muster_finding_word (finding, roster, &wording);
  g_assert_false (muster_text_is_empty (wording.title));
  g_assert_false (muster_text_is_empty (wording.rule));
  if (finding->severity != MUSTER_SEVERITY_ERROR)
    return;

  g_assert_false (muster_text_is_empty (wording.remedy));
  if (g_regex_match_simple (" (0|-\\d+)\\b|: \\.", wording.remedy, 0, 0))
    g_error ("%s: “%s” is no remedy", roster->list->id, wording.remedy);
}

static void
test_every_finding_is_worded (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (MusterVerdict) verdict = judge (test_new_random_army (rand));

      for (guint j = 0; j < verdict->findings->len; j++)
        assert_wording_is_whole (verdict->findings->pdata[j], &verdict->roster);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/verdict/both-editions", test_both_editions);
  g_test_add_func ("/verdict/break-point-rounded-up", test_break_point_rounded_up);
  g_test_add_func ("/verdict/options-and-effects", test_options_and_effects);
  g_test_add_func ("/verdict/budget-is-a-ceiling", test_budget_is_a_ceiling);
  g_test_add_func ("/verdict/changed-assumptions",
                   test_changed_assumptions_that_show_are_warned_of);
  g_test_add_func ("/verdict/friendly", test_friendly_army_says_so_where_it_matters);
  g_test_add_func ("/verdict/maxima", test_maxima);
  g_test_add_func ("/verdict/terrain", test_terrain);
  g_test_add_func ("/verdict/veteran-must-be-in-the-army", test_veteran_must_be_in_the_army);
  g_test_add_func ("/verdict/each-kind-of-restriction", test_each_kind_of_restriction);
  g_test_add_func ("/verdict/finding-names-rule-rows-and-remedy",
                   test_finding_names_rule_rows_and_remedy);
  g_test_add_func ("/verdict/warnings-leave-an-army-legal", test_warnings_leave_an_army_legal);
  g_test_add_func ("/verdict/rulebook-lists-suit-tournaments",
                   test_rulebook_lists_suit_tournaments);
  g_test_add_func ("/verdict/every-finding-is-worded", test_every_finding_is_worded);

  return g_test_run ();
}
