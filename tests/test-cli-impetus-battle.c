/* A battle of Basic Impetus, and its odds, with the real program. */

#include "cli-support.h"

static void
assert_status (const char *arguments, int status)
{
  g_autoptr (CliRun) run = cli_run ("%s", arguments);

  g_assert_cmpint (run->status, ==, status);
}

static void
test_damage (void)
{
  for (int n_dice = 0, n_ways = 1; n_dice <= 7; n_dice++, n_ways *= 6)
    {
      g_autoptr (JsonObject) odds = cli_run_json ("odds impetus damage dice=%d", n_dice);
      JsonArray *chances = json_object_get_array_member (odds, "damage");
      int ways[8] = { 0 };

      for (int way = 0; way < n_ways; way++)
        {
          int counts[7] = { 0 };

          for (int die = 0, rest = way; die < n_dice; die++, rest /= 6)
            counts[rest % 6 + 1]++;
          ways[counts[6] + counts[5] / 2]++;
        }

      g_assert_cmpuint (json_array_get_length (chances), ==, n_dice + 1);
      for (int damage = 0; damage <= n_dice; damage++)
        g_assert_cmpfloat_with_epsilon (json_array_get_double_element (chances, damage),
                                        (double) ways[damage] / n_ways, 1e-6);
    }

  assert_status ("odds impetus damage dice=100", 2);
  assert_status ("odds impetus damage dice=-1", 2);
}

static void
test_losses (void)
{
  g_autoptr (CliRun) weak = cli_run ("odds impetus test vbu=3 damage=1");
  g_autoptr (CliRun) strong = cli_run ("odds impetus test vbu=7 damage=1");

  assert_contains (weak->out, "\"losses\": [0.333333, 0.166667, 0.166667, 0.333333]");
  assert_contains (strong->out, "\"losses\": [0.833333, 0.166667, 0.000000,");
  assert_status ("odds impetus test vbu=0 damage=1", 2);
}

static void
test_battle (void)
{
  static const char *const phases[] = { "initiative", "first-activation", "second-activation",
                                        "end-of-turn" };

  cli_do ("new impetus/french-1150-1330 -o a.json");
  assert_status ("battle new a.json a.json -o b.jsonl", 0);
  assert_status ("battle do b.jsonl hit unit=b1 count=7", 0);
  assert_status ("battle do b.jsonl hit unit=b1", 1);
  assert_status ("battle do b.jsonl hit unit=b99", 2);
  assert_status ("battle do b.jsonl hit unit=b2 count=999", 0);
  assert_status ("battle do b.jsonl hit unit=b3 count=7", 0);

  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    {
      g_autoptr (JsonObject) state = NULL;

      assert_status ("battle do b.jsonl next", 0);
      state = cli_run_json ("battle show b.jsonl --json");
      g_assert_cmpstr (json_object_get_string_member (state, "phase"), ==, phases[i]);
      g_assert_cmpint (json_object_get_null_member (state, "initiative"), ==, i == 0);
      g_assert_cmpstr (json_object_get_string_member (state, "winner"), ==, i == 3 ? "a" : NULL);
    }
}

static void
test_rout_in_words (void)
{
  cli_do ("new impetus/french-1150-1330 -o a.json");
  cli_do ("battle new a.json a.json -o b.jsonl");
  cli_assert_says ("battle do b.jsonl hit unit=b6 count=7", 0, "loses 2");
  cli_assert_says ("battle show b.jsonl", 0, "2/2  Routed");
}

static void
test_weigh (void)
{
  g_autoptr (CliRun) melee = NULL;
  g_autoptr (CliRun) shot = NULL;

  cli_do ("new impetus/english-1180-1330 -o a.json");
  cli_do ("new impetus/scots-wars-of-independence -o b.json");
  cli_do ("battle new a.json b.json -o b.jsonl");
  assert_status ("battle weigh b.jsonl melee unit=a1 other=b3", 1);
  assert_status ("battle do b.jsonl phase to=first-activation", 0);

  melee = cli_run ("battle weigh b.jsonl melee unit=a1 other=b3");
  assert_contains (melee->out, "VBU 6, no impetus against pikes");
  assert_contains (melee->out, "45.55%  CP1 Wins");
  shot = cli_run ("battle weigh b.jsonl shoot unit=a3 other=b3 range=2");
  assert_contains (shot->out, "Unknown: fire-longbow-b-2-foot");

  assert_status ("battle weigh b.jsonl melee unit=a1 other=a2", 1);
  assert_status ("battle weigh b.jsonl shoot unit=a3 other=b3 range=9", 2);
  assert_status ("battle weigh b.jsonl melee unit=a1 other=b3 suports=a2", 2);
  assert_status ("battle weigh b.jsonl melee unit=a1 other=b99", 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-impetus-battle/damage", test_damage, NULL);
  cli_add_test ("/cli-impetus-battle/losses", test_losses, NULL);
  cli_add_test ("/cli-impetus-battle/battle", test_battle, NULL);
  cli_add_test ("/cli-impetus-battle/rout-in-words", test_rout_in_words, NULL);
  cli_add_test ("/cli-impetus-battle/weigh", test_weigh, NULL);

  return g_test_run ();
}
