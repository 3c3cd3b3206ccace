/* Medieval's scenarios on paper, read back against the scenario and the rules. */

#include "printed-support.h"

#include "core/muster-scenario.h"
#include "games/medieval/muster-medieval.h"
#include "storage/muster-catalogue.h"

#define HARIM "medieval/harim-1164"
#define SCENARIO                                                                                   \
  "{'format': 'muster-list', 'version': 1, 'id': 'user/own', 'game': 'medieval', 'status': "       \
  "'fan', "
#define RATINGS "'ratings': {'command': 5, 'tokens': 3, 'leaders': 2, 'banners': 7"

static void
assert_side (const char *text, const MusterList *scenario, int side)
{
  const int *ratings = scenario->side_ratings[side];
  g_autofree char *pattern =
      g_strdup_printf ("Command:? %d .*?tokens:? %d ", ratings[MUSTER_MEDIEVAL_COMMAND],
                       ratings[MUSTER_MEDIEVAL_TOKENS]);

  assert_contains (text, muster_scenario_get_side_name (scenario, side));
  g_assert_true (g_regex_match_simple (pattern, text, 0, 0));
  for (const MusterType *type = muster_medieval_troop_types; type->id != NULL; type++)
    {
      int count = muster_scenario_count (scenario, side, type);
      g_autofree char *row = g_strdup_printf ("%s %d %d ", type->name, count, 4 * count);

      if (count > 0)
        assert_contains (text, row);
      else if (muster_scenario_is_bare (scenario))
        g_assert_cmpint (strstr (text, type->name) != NULL, ==,
                         muster_scenario_has_type (scenario, type));
    }
}

static void
test_every_scenario (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_medieval);

  g_assert_cmpuint (lists->len, >=, 15);
  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *scenario = lists->pdata[i];
      g_autoptr (MusterArmyData) army = test_new_army (scenario->id, "");

      assert_prints_everything (army, 1);
      for (MusterFormatId format = MUSTER_FORMAT_PDF; format <= MUSTER_FORMAT_CSV; format++)
        {
          g_autofree char *text = read_printout (army, "set-up", format);

          assert_side (text, scenario, 0);
          assert_side (text, scenario, 1);
        }
    }
}

static void
test_either_side (void)
{
  g_autoptr (MusterArmyData) turks = test_new_army (HARIM, "");
  g_autoptr (MusterArmyData) crusaders = test_new_army (HARIM, "'side': 'b'");

  for (const MusterSheetKind *kind = muster_medieval.sheets; kind->id != NULL; kind++)
    {
      g_autofree char *first = read_printout (turks, kind->id, MUSTER_FORMAT_PDF);
      g_autofree char *second = read_printout (crusaders, kind->id, MUSTER_FORMAT_PDF);

      g_assert_cmpstr (first, ==, second);
      if (kind == muster_medieval.sheets)
        assert_contains (first, "Turks 1 2 3 4 5 6 7 Crusaders 1 2 3 4 5 6 7");
    }
}

/* Returns a new army on a scenario with one unit a side. */
static MusterArmyData *
new_duel (const char *set, const char *first, const char *second)
{
  g_autofree char *json =
      g_strdup_printf (SCENARIO "'edition': '%s', 'name': 'Duel', 'sides': [{'name': 'A', " RATINGS
                                ", 'begins': true}}, {'name': 'B', " RATINGS "}}],"
                                " 'core': [{'id': 'c1', 'side': 'a', 'count': 1, 'type': '%s'}, "
                                "{'id': 'c2', 'side': 'b', 'count': 1, 'type': '%s'}]}",
                       set, first, second);

  return new_army_on (json);
}

static void
assert_hits (MusterArmyData *army, const char *expected)
{
  g_autofree char *text = read_printout (army, "hits", MUSTER_FORMAT_TEXT);
  g_autofree char *whole = g_strconcat (expected, " B against A", NULL);

  assert_contains (text, whole);
}

/* The expected cells are worked out from the rules, and not by the resolver. */
static void
test_hits (void)
{
  static const char *const cases[][4] = {
    { "crusades", "light-cavalry", "light-bow-cavalry",
      "Dice: 2* - Light bow cavalry: Green + Swords" },
    { "base", "light-cavalry", "light-bow-cavalry", "Dice: 2* - Light bow cavalry: Green" },
    { "crusades", "light-bow-cavalry", "knight-cavalry", "Dice: 2 - Knight cavalry: Red" },
    { "crusades", "turcopole", "super-heavy-cavalry",
      "Dice: ____ - Super heavy cavalry: Red + Swords −1" },
    { "crusades", "heavy-infantry", "heavy-cavalry", "Dice: 4 - Heavy cavalry: Red + Swords *" },
    { "crusades", "heavy-cavalry", "foot-knight", "Foot knights: Red + Swords −1*" },
    { "crusades", "knight-cavalry", "heavy-infantry", "Heavy infantry: Red + Swords *" },
    { "base", "heavy-infantry", "heavy-cavalry", "Heavy cavalry: Red + Swords −1s*" },
    { "base", "auxilia", "medium-cavalry", "Medium cavalry: Blue + Swords −2s*" },
    { "crusades", "crossbow", "heavy-infantry", "Heavy infantry: Red __ −1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterArmyData) army = new_duel (cases[i][0], cases[i][1], cases[i][2]);

      assert_hits (army, cases[i][3]);
    }
}

static void
test_players_values (void)
{
  g_autoptr (MusterArmyData) army = new_duel ("crusades", "crossbow", "heavy-infantry");

  confirm_rule (army, "unit-crossbow-dice", 3);
  confirm_rule (army, "unit-crossbow-swords", TRUE);
  assert_hits (army, "Dice: 3 - Heavy infantry: Red + Swords −1");
  confirm_rule (army, "unit-crossbow-swords", FALSE);
  assert_hits (army, "Dice: 3 - Heavy infantry: Red");
}

static void
test_unknown_forces (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("medieval/antioch-1098", "");
  g_autofree char *hits = read_printout (army, "hits", MUSTER_FORMAT_TEXT);
  g_autofree char *set_up = read_printout (army, "set-up", MUSTER_FORMAT_TEXT);

  g_assert_cmpuint (count_in (hits, "Dice: "), ==, MUSTER_MEDIEVAL_N_TROOPS - 1);
  assert_contains (
      hits,
      "Light cavalry · Dice: 2* - Light armour: Green + Swords - Medium armour: Blue + Swords −1");
  assert_contains (hits, "Medium armour: Medium infantry, Crossbows, Medium cavalry, Medium bow");
  assert_contains (set_up, "Leaders ____");
  assert_contains (set_up, "Knight cavalry ____ ____ Red");
}

static void
test_extremes (void)
{
  g_autofree char *word = repeat_text ("W", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *json = g_strdup_printf (
      SCENARIO "'edition': 'crusades', 'name': '%s', 'sides': [{'name': '%s', " RATINGS
               ", 'begins': true}}, {'name': '%s', " RATINGS "}}],"
               " 'core': [{'id': 'c1', 'side': 'a', 'count': 20, 'type': 'turcopole'}]}",
      HOSTILE, HOSTILE, word);
  g_autoptr (MusterArmyData) army = new_army_on (json);
  g_autoptr (GString) both = g_string_new (json);
  g_autoptr (MusterArmyData) known = NULL;

  g_string_replace (both, "'turcopole'}",
                    "'turcopole'}, {'id': 'c2', 'side': 'b', 'count': 1, 'type': 'crossbow'}", 1);
  known = new_army_on (both->str);
  assert_keeps_text (army, HOSTILE);
  assert_prints_everything (army, 3);
  assert_keeps_text (known, HOSTILE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sheet/medieval/either-side", test_either_side);
  g_test_add_func ("/sheet/medieval/hits", test_hits);
  g_test_add_func ("/sheet/medieval/players-values", test_players_values);
  g_test_add_func ("/sheet/medieval/unknown-forces", test_unknown_forces);
  g_test_add_func ("/sheet/medieval/extremes", test_extremes);
  g_test_add_func ("/sheet/medieval/every-scenario", test_every_scenario);

  return g_test_run ();
}
