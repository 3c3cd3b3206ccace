/* A Medieval battle and its odds, through the real program. */

#include "cli-support.h"

#define MELEE "odds medieval melee "

static void
test_odds (void)
{
  cli_assert_says (MELEE "set=crusades attacker=light-cavalry defender=auxilia dice=2", 0,
                   "{\"hits\": [0.444444, 0.444444, 0.111111]}\n");
  cli_assert_says (MELEE "set=base attacker=light-cavalry defender=auxilia dice=2", 0,
                   "[0.694444, 0.277778, 0.027778]");
  cli_assert_says (MELEE "set=crusades attacker=turcopole defender=knight-cavalry dice=2", 0,
                   "[0.666667, 0.305556, 0.027778]");
  cli_assert_says (MELEE "set=base attacker=auxilia defender=auxilia dice=0", 0, "[1.000000]");
  cli_assert_says (MELEE "set=base attacker=auxilia defender=auxilia dice=999", 0, "[0.000000, ");
  cli_assert_says (MELEE "set=base attacker=auxilia defender=auxilia dice=1000", 2,
                   "from 0 to 999");
  cli_assert_says (MELEE "set=base attacker=none defender=auxilia dice=1", 2, "attacker");
  cli_assert_says (MELEE "set=base attacker=elephant defender=auxilia dice=1", 2, "attacker: ");
  cli_assert_says (MELEE "attacker=auxilia defender=auxilia dice=1", 2, "needs “set”");
  cli_assert_says (MELEE "set=crusades attacker=crossbow defender=auxilia dice=1", 2, "swords=yes");
  cli_assert_says (MELEE "set=crusades attacker=crossbow defender=auxilia dice=1 swords=yes", 0,
                   "[0.666667, 0.333333]");
}

static void
test_battle (void)
{
  g_autoptr (CliRun) start = cli_run ("battle new medieval/harim-1164 -o b.jsonl");
  g_autoptr (CliRun) shown = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonObject *state;
  JsonObject *unit;

  g_assert_cmpint (start->status, ==, 0);
  cli_assert_says ("battle do b.jsonl hit unit=b1 count=5", 0, "4 blocks are lost");
  cli_assert_says ("battle do b.jsonl hit unit=b13", 2, "b13");
  cli_assert_says ("battle do b.jsonl token side=a count=-4", 1, "there are 3");
  cli_assert_says ("battle do b.jsonl next", 0, "Order");
  cli_assert_says (
      "battle do b.jsonl attack attacker=heavy-cavalry defender=crossbow dice=blue,flag,red,red", 0,
      "Heavy cavalry (Turks) against Crossbows (Crusaders): Blue, Flag, Red, Red");
  cli_assert_says ("battle show b.jsonl", 0, "Banners: 1 of 7");
  cli_assert_says ("battle show b.jsonl", 0, "4/4  Destroyed");

  shown = cli_run ("battle show b.jsonl --json");
  root = json_from_string (shown->out, NULL);
  state = json_node_get_object (root);
  g_assert_cmpint (json_object_get_int_member (state, "turn"), ==, 1);
  g_assert_cmpstr (json_object_get_string_member (state, "phase"), ==, "order");
  g_assert_cmpstr (json_object_get_string_member (state, "step"), ==, "retreat");
  g_assert_true (json_object_get_null_member (state, "winner"));
  unit = json_array_get_object_element (
      json_object_get_array_member (
          json_array_get_object_element (json_object_get_array_member (state, "sides"), 1),
          "units"),
      0);
  g_assert_cmpstr (json_object_get_string_member (unit, "id"), ==, "b1");
  g_assert_cmpint (json_object_get_int_member (unit, "hits"), ==, 4);
  g_assert_true (json_object_get_boolean_member (unit, "broken"));
}

static void
test_later_values (void)
{
  const char *attack = "battle do b.jsonl attack unit=b1 target=a1 dice=blue,red";
  g_autoptr (CliRun) start = cli_run ("battle new medieval/harim-1164 -o b.jsonl");

  g_assert_cmpint (start->status, ==, 0);
  cli_assert_says (attack, 1, "does not know");
  cli_assert_says ("rules medieval --set unit-knight-cavalry-dice=2", 0, "= 2");
  cli_assert_says ("battle do b.jsonl advance", 1, "Only the winner");
  cli_assert_says ("battle do b.jsonl undo", 1, "");
  cli_assert_says (attack, 0, "a block is lost");
}

static void
test_weigh (void)
{
  const char *by_type = "battle weigh b.jsonl attack attacker=heavy-cavalry defender=crossbow";
  g_autoptr (CliRun) start = cli_run ("battle new medieval/harim-1164 -o b.jsonl");

  g_assert_cmpint (start->status, ==, 0);
  cli_assert_says (by_type, 0, "4 dice");
  cli_assert_says (by_type, 0, "Blue: Hit");
  /* Blue and swords hit, so all four dice miss in (4/6)⁴ of the throws. */
  cli_assert_says (by_type, 0, "19.75%  0 hits");
  cli_assert_says ("battle weigh b.jsonl attack unit=a1 target=b1", 0, "ignores the first sword");
  cli_assert_says ("battle weigh b.jsonl attack unit=b1 target=a1", 0,
                   "Unknown: unit-knight-cavalry-dice");
  cli_assert_says ("battle weigh b.jsonl attack attacker=heavy-cavalry", 1, "cannot be had");
  cli_assert_says ("battle weigh b.jsonl attack unit=a1 target=a2", 1, "cannot be had");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-medieval/odds", test_odds, NULL);
  cli_add_test ("/cli-medieval/battle", test_battle, NULL);
  cli_add_test ("/cli-medieval/weigh", test_weigh, NULL);
  cli_add_test ("/cli-medieval/later-values", test_later_values, NULL);

  return g_test_run ();
}
