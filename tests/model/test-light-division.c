#include "games/armati/muster-armati.h"
#include "samples.h"

#define NORMANS "armati/normans-933-1066"
#define NORMAN_LIGHTS "'b6': 2, 'b7': 2, 'b8': 4, 'b9': 2"
#define DIVISION ", 'extra-light-division': true"

static MusterStanding
judge (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

  g_assert_cmpint (verdict->roster.spent, <=, army->budget);
  g_assert_cmpint (verdict->roster.ratings[MUSTER_ARMATI_LIGHT], ==,
                   army->list->ratings[MUSTER_ARMATI_LIGHT] + 1);

  return verdict->standing;
}

/* @expected has “y” where the division is earned, in the order of the readings below. */
static void
assert_readings (const char *list, const char *purchases, const char *expected)
{
  const char *readings[] = { "all-or-as-many-as-fit", "all-strictly", "only-lights", "none" };
  g_autoptr (MusterArmyData) army = test_new_army (list, purchases);
  char found[G_N_ELEMENTS (readings) + 1] = "";

  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      sample_set_rule (army, "light-division-condition", readings[i]);
      found[i] = judge (army) == MUSTER_STANDING_ILLEGAL ? 'n' : 'y';
    }

  g_assert_cmpstr (found, ==, expected);
}

static void
test_all_the_lights (void)
{
  assert_readings (LOMBARDS, "'b4': 2, 'b5': 3" DIVISION, "yyyy");
  assert_readings (LOMBARDS, "'b4': 2, 'b5': 3, 'b3': 1" DIVISION, "yyny");
}

static void
test_room_for_another (void)
{
  assert_readings (LOMBARDS, "'b4': 2, 'b5': 2" DIVISION, "nnyy");
  assert_readings (ILKHANIDS, "'b2': 11, 'b4': 2" DIVISION, "nnyy");
}

static void
test_as_many_as_fit (void)
{
  assert_readings (ILKHANIDS, "'b2': 11, 'b4': 2, 'b5': 1" DIVISION, "ynyy");
  assert_readings (ILKHANIDS, "'b2': 10, 'b3': 3" DIVISION, "nnny");
  assert_readings (NUMIDIANS, "'b1': 9, 'b2': 1" DIVISION, "ynyy");
  assert_readings (NUMIDIANS, "'b1': 9, 'b4': 1" DIVISION, "nnyy");
}

/* Ruling 16. The two points spent on hills could have bought a unit of archers. */
static void
test_terrain_is_no_bar (void)
{
  assert_readings (ILKHANIDS, "'b2': 11, 'b4': 2, 'GR': 2" DIVISION, "ynyy");
  assert_readings (LOMBARDS, "'b4': 2, 'b5': 3, 'GR': 2" DIVISION, "yyyy");
}

/* The Normans' bowmen share a cap, so no more can be added. Elite barons are not a bonus unit. */
static void
test_forbidden_lights_do_not_fit (void)
{
  g_autoptr (MusterArmyData) army =
      test_new_army (NORMANS, NORMAN_LIGHTS ", 'c1/elite': 1" DIVISION);

  g_assert_cmpint (judge (army), ==, MUSTER_STANDING_LEGAL);
}

/* Only Indian skirmishers would fit, and whether they may come alone is in doubt. */
static void
test_doubtful_lights_are_for_the_umpire (void)
{
  g_autoptr (MusterArmyData) army =
      test_new_army ("armati/saka", "'b4': 4, 'b5': 1, 'b6': 2, 'b7': 4, 'b8': 4" DIVISION);

  g_assert_cmpint (judge (army), ==, MUSTER_STANDING_BY_HAND);
}

/* The Numidians' LHI join their elephants' heavy division. */
static void
test_list_says_what_is_light (void)
{
  g_autoptr (MusterArmyData) army =
      test_new_army (NUMIDIANS, "'b1': 9, 'b2': 5, 'b4': 6, 'b3': 1" DIVISION);

  army->budget = 100;
  g_assert_cmpint (judge (army), ==, MUSTER_STANDING_LEGAL);
}

static void
test_variants_count_and_exempt_rows_do_not (void)
{
  g_autoptr (MusterArmyData) all = sample_new_army ("'b1': 2, 'b2': 4, 'b2/slings': 2" DIVISION);
  g_autoptr (MusterArmyData) fewer = sample_new_army ("'b1': 2, 'b2': 4, 'b2/slings': 1" DIVISION);

  g_assert_cmpint (judge (all), ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (judge (fewer), ==, MUSTER_STANDING_ILLEGAL);
}

static void
test_rule_values_say_what_is_light (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (NUMIDIANS, "'b3': 1" DIVISION);

  sample_set_rule (army, "light-division-condition", "only-lights");
  g_assert_cmpint (judge (army), ==, MUSTER_STANDING_ILLEGAL);
  sample_set_rule (army, "division-elephants", "light");
  g_assert_cmpint (judge (army), ==, MUSTER_STANDING_LEGAL);
}

static void
assert_finding (const char *list, const char *purchases, const char *rows, const char *remedy)
{
  g_autoptr (MusterArmyData) army = test_new_army (list, purchases);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autofree char *message =
      muster_finding_dup_message (verdict->findings->pdata[0], &verdict->roster);

  assert_contains (message, rows);
  assert_contains (message, remedy);
}

static void
test_remedy_is_within_reach (void)
{
  assert_finding (LOMBARDS, "'b4': 1, 'b5': 1" DIVISION, "(bonus 4, 5)",
                  "buy the rest: 1\u00A0LI, 2\u00A0SI.");
  assert_finding (NORMANS, NORMAN_LIGHTS ", 'b1': 1" DIVISION, "(bonus 1)",
                  "or the heavy bonus units");
  assert_finding (ILKHANIDS, "'b2': 11, 'b4': 2" DIVISION, "(bonus 5", "until no other fits");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/light-division/all-the-lights", test_all_the_lights);
  g_test_add_func ("/light-division/room-for-another", test_room_for_another);
  g_test_add_func ("/light-division/as-many-as-fit", test_as_many_as_fit);
  g_test_add_func ("/light-division/terrain-is-no-bar", test_terrain_is_no_bar);
  g_test_add_func ("/light-division/forbidden-lights-do-not-fit", test_forbidden_lights_do_not_fit);
  g_test_add_func ("/light-division/variants-count-and-exempt-rows-do-not",
                   test_variants_count_and_exempt_rows_do_not);
  g_test_add_func ("/light-division/rule-values-say-what-is-light",
                   test_rule_values_say_what_is_light);
  g_test_add_func ("/light-division/remedy-is-within-reach", test_remedy_is_within_reach);
  g_test_add_func ("/light-division/doubtful-lights", test_doubtful_lights_are_for_the_umpire);
  g_test_add_func ("/light-division/list-says-what-is-light", test_list_says_what_is_light);

  return g_test_run ();
}
