#include "core/muster-text.h"
#include "samples.h"
#include "storage/muster-catalogue.h"

static int
get_value (MusterArmyData *army, const MusterRuleValues *player, const char *id)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, player);

  return muster_rule_values_lookup (verdict->rules, id);
}

static void
assert_assumed (const char *list,
                const char *purchases,
                const MusterRuleValues *player,
                const char *expected)
{
  g_autoptr (MusterArmyData) army = test_new_army (list, purchases);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, player);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < verdict->assumed->len; i++)
    muster_text_join (ids, " ", ((const MusterRule *) verdict->assumed->pdata[i])->id);

  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_army_over_player_over_default (void)
{
  g_autoptr (MusterRuleValues) player = sample_new_rules ("terrain-cost", "2", MUSTER_RULE_KEPT);
  g_autoptr (MusterArmyData) army = sample_new_army ("");

  g_assert_cmpint (get_value (army, NULL, "terrain-cost"), ==, 1);
  g_assert_cmpint (get_value (army, player, "terrain-cost"), ==, 2);
  sample_set_rule (army, "terrain-cost", "3");
  g_assert_cmpint (get_value (army, player, "terrain-cost"), ==, 3);
}

static void
test_new_army_keeps_what_bears_on_buying (void)
{
  g_autoptr (MusterRuleValues) then = sample_new_rules ("budget", "100", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterRuleValues) terrain = sample_new_rules ("terrain-cost", "2", MUSTER_RULE_KEPT);
  g_autoptr (MusterRuleValues) levy = sample_new_rules ("bp-levy", "5", MUSTER_RULE_KEPT);
  g_autoptr (MusterArmyData) army = muster_army_data_new (muster_catalogue_lookup (LOMBARDS), then);

  g_assert_cmpint (army->budget, ==, 100);
  g_assert_cmpint (get_value (army, terrain, "terrain-cost"), ==, 1);
  g_assert_cmpint (get_value (army, levy, "bp-levy"), ==, 5);
}

static void
test_submitted_copy_keeps_every_value (void)
{
  g_autoptr (MusterRuleValues) then = sample_new_rules ("bp-levy", "5", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterRuleValues) now = sample_new_rules ("bp-levy", "2", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autoptr (MusterArmyData) copy = muster_army_data_submit (army, then);

  g_assert_cmpint (get_value (copy, now, "bp-levy"), ==, 5);
}

static void
test_budget_follows_its_rule_until_changed (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");

  sample_set_rule (army, "advanced-budget", "40");
  g_assert_cmpint (army->budget, ==, 75);
  sample_set_rule (army, "budget", "100");
  g_assert_cmpint (army->budget, ==, 100);

  army->budget = 60;
  sample_set_rule (army, "budget", "90");
  g_assert_cmpint (army->budget, ==, 60);
}

static void
test_reset (void)
{
  const MusterRule *rule = sample_get_rule ("rout-score");
  g_autoptr (MusterRuleValues) rules = sample_new_rules (rule->id, "4", MUSTER_RULE_CONFIRMED);

  g_assert_false (muster_rule_values_is_unconfirmed (rules, rule));
  muster_rule_values_set (rules, rule, 4, MUSTER_RULE_UNSET);
  g_assert_cmpint (muster_rule_values_get (rules, rule), ==, MUSTER_UNKNOWN);
  g_assert_true (muster_rule_values_is_unconfirmed (rules, rule));
}

static void
test_bad_values (void)
{
  g_autoptr (GError) error = NULL;
  int value;

  g_assert_false (muster_rule_parse (sample_get_rule ("key-units-per-bp"), "0", &value, &error));
  g_assert_cmpstr (error->message, ==, "“0” is not a whole number from 1 to 20");
  g_clear_error (&error);
  g_assert_false (muster_rule_parse (sample_get_rule ("bp-rounding"), "1", &value, &error));
  g_assert_cmpstr (error->message, ==, "“1” is not one of: down, up");
}

static void
test_costs_are_assumed_when_paid (void)
{
  assert_assumed (LOMBARDS, "'b3': 2, 'veteran': true", NULL, "");
  assert_assumed (LOMBARDS, "'GR': 1, 'W': 1", NULL, "terrain-cost");
  assert_assumed (NUMIDIANS, "'veteran': true", NULL, "advanced-veteran-cost");
  assert_assumed (LOMBARDS, "'b4': 2, 'b5': 3, 'extra-light-division': true", NULL,
                  "light-division-cost");
}

static void
test_readings_are_assumed_when_decisive (void)
{
  assert_assumed (LOMBARDS, "'b3': 3", NULL, "bp-rounding");
  assert_assumed (LOMBARDS, "'b2': 2", NULL, "");
  assert_assumed (NUMIDIANS, "'b1': 2", NULL, "advanced-key-units-per-bp");
  assert_assumed (LOMBARDS, "'b4': 2, 'extra-light-division': true", NULL,
                  "light-division-cost light-division-condition");
}

static void
test_counting_the_core_is_assumed_when_decisive (void)
{
  g_autofree char *text =
      sample_edit ("army-v1.json", "'of': 'guard', 'counts': 'bonus'", "'of': 'guard'");
  g_autoptr (GString) edited = g_string_new (text);
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  /* With the two core nobles among the guards, three archers are too few. */
  g_string_replace (edited, "[\"b1\"]", "[\"b1\", \"c1\"]", 1);
  army = sample_parse_army (edited->str, NULL);
  verdict = muster_verdict_new (army, NULL);

  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_ILLEGAL);
  g_assert_true (g_ptr_array_find (verdict->assumed, sample_get_rule ("ratio-counts"), NULL));
}

static void
test_confirming_covers_only_the_same_value (void)
{
  g_autoptr (MusterRuleValues) same = sample_new_rules ("terrain-cost", "1", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterRuleValues) other =
      sample_new_rules ("terrain-cost", "2", MUSTER_RULE_CONFIRMED);

  assert_assumed (LOMBARDS, "'W': 1", same, "");
  assert_assumed (LOMBARDS, "'W': 1", other, "terrain-cost");
}

static void
test_nothing_is_assumed_after_the_rulebook_check (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  guint n_before = 0;

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      const MusterRuleBook *book = muster_rule_values_get_book (army->rules);
      g_autoptr (MusterRuleValues) player = muster_rule_values_new (book);
      g_autoptr (MusterVerdict) before = muster_verdict_new (army, player);
      g_autoptr (MusterVerdict) after = NULL;

      for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
        if (rule->buying)
          muster_rule_values_set (player, rule, rule->value, MUSTER_RULE_CONFIRMED);
      after = muster_verdict_new (army, player);

      n_before += before->assumed->len;
      g_assert_cmpuint (after->assumed->len, ==, 0);
      g_assert_cmpint (after->standing, ==, before->standing);
    }

  g_assert_cmpuint (n_before, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rule-values/army-over-player-over-default",
                   test_army_over_player_over_default);
  g_test_add_func ("/rule-values/new-army-keeps-what-bears-on-buying",
                   test_new_army_keeps_what_bears_on_buying);
  g_test_add_func ("/rule-values/submitted-copy-keeps-every-value",
                   test_submitted_copy_keeps_every_value);
  g_test_add_func ("/rule-values/budget-follows-its-rule-until-changed",
                   test_budget_follows_its_rule_until_changed);
  g_test_add_func ("/rule-values/reset", test_reset);
  g_test_add_func ("/rule-values/bad-values", test_bad_values);
  g_test_add_func ("/rule-values/costs-are-assumed-when-paid", test_costs_are_assumed_when_paid);
  g_test_add_func ("/rule-values/readings-are-assumed-when-decisive",
                   test_readings_are_assumed_when_decisive);
  g_test_add_func ("/rule-values/counting-the-core-is-assumed-when-decisive",
                   test_counting_the_core_is_assumed_when_decisive);
  g_test_add_func ("/rule-values/confirming-covers-only-the-same-value",
                   test_confirming_covers_only_the_same_value);
  g_test_add_func ("/rule-values/nothing-is-assumed-after-the-rulebook-check",
                   test_nothing_is_assumed_after_the_rulebook_check);

  return g_test_run ();
}
