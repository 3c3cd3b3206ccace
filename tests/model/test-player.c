#include "games/armati/muster-armati.h"
#include "samples.h"
#include "storage/muster-file.h"
#include "storage/muster-player.h"

#define SAMPLE "player-v1.json"

static MusterPlayer *
load_player (void)
{
  MusterPlayer *player = muster_player_new ();
  g_autoptr (GError) error = NULL;

  muster_player_load (player, &error);
  g_assert_no_error (error);

  return player;
}

static void
test_first_start (void)
{
  g_autoptr (MusterPlayer) player = load_player ();
  g_autofree char *path = muster_file_build_data_path ("player.json");

  g_assert_cmpstr (muster_player_get_name (player), ==, "");
  g_assert_cmpint (
      muster_rule_values_lookup (muster_player_get_rules (player, &muster_armati), "budget"), ==,
      75);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_version_1 (void)
{
  g_autofree char *text = sample_read (SAMPLE);
  g_autofree char *path = sample_write ("player.json", text, -1);
  g_autoptr (MusterPlayer) player = load_player ();
  const MusterRuleValues *rules = muster_player_get_rules (player, &muster_armati);

  g_assert_cmpstr (muster_player_get_name (player), ==, "A. Player");
  g_assert_cmpstr (muster_player_get_club (player), ==, "Goths & <Huns>");
  g_assert_cmpint (muster_rule_values_lookup (rules, "terrain-cost"), ==, 2);
  g_assert_false (muster_rule_values_is_unconfirmed (rules, sample_get_rule ("terrain-cost")));
  g_assert_true (muster_rule_values_is_unconfirmed (rules, sample_get_rule ("bp-rounding")));

  g_assert_true (muster_player_save (player, NULL));
  sample_assert_file_holds (path, text);
}

static void
test_saving_and_loading_changes_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (MusterPlayer) player = load_player ();
      g_autoptr (MusterRuleValues) rules =
          muster_rule_values_copy (muster_player_get_rules (player, &muster_armati));
      const MusterRuleBook *book = muster_rule_values_get_book (rules);
      g_autoptr (MusterPlayer) loaded = NULL;

      for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
        muster_rule_values_set (rules, rule, g_rand_int_range (rand, rule->min, rule->max + 1),
                                g_rand_int_range (rand, 0, MUSTER_RULE_CONFIRMED + 1));
      muster_player_set_rules (player, &muster_armati, rules);
      muster_player_set_identity (player, "Åke \"Łódź\"", "a/b: 50%?");
      g_assert_true (muster_player_save (player, NULL));

      loaded = load_player ();
      g_assert_cmpstr (muster_player_get_name (loaded), ==, "Åke \"Łódź\"");
      g_assert_cmpstr (muster_player_get_club (loaded), ==, "a/b: 50%?");
      g_assert_true (
          muster_rule_values_equal (muster_player_get_rules (loaded, &muster_armati), rules));
    }
}

static void
test_only_changes_are_signalled (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterRuleValues) rules = sample_new_rules ("budget", "100", MUSTER_RULE_CONFIRMED);
  guint n_changes = 0;

  g_signal_connect_swapped (player, "changed", G_CALLBACK (sample_count), &n_changes);
  for (int i = 0; i < 2; i++)
    {
      muster_player_set_identity (player, "A. Player", "");
      muster_player_set_rules (player, &muster_armati, rules);
    }

  g_assert_cmpuint (n_changes, ==, 2);
}

static void
test_bad_file_is_left_alone (void)
{
  static const char *const edits[][3] = {
    { "  }\n}", "", "player.json: Line 17, column 1: the file ends too soon" },
    { "'version': 1", "'version': 2", "player.json: At “version”: version 2 needs a newer" },
    { "'A. Player'", "[]", "player.json: At “name”: this should be text" },
    { "'armati'", "'chess'", "player.json: At “games.chess”: Muster does not know this key" },
    { "'terrain-cost': 2", "'terrain-cost': -2",
      "player.json: At “games.armati.rules.terrain-cost”: this should be a whole number" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = sample_edit (SAMPLE, edits[i][0], edits[i][1]);
      g_autofree char *path = sample_write ("player.json", text, -1);
      g_autoptr (MusterPlayer) player = muster_player_new ();
      g_autoptr (GError) error = NULL;

      g_assert_false (muster_player_load (player, &error));
      assert_contains (error->message, edits[i][2]);
      g_assert_cmpstr (muster_player_get_club (player), ==, "");

      g_assert_false (muster_player_save (player, NULL));
      sample_assert_file_holds (path, text);
    }
}

static void
test_nothing_unreadable_is_saved (void)
{
  g_autofree char *text = sample_read (SAMPLE);
  g_autofree char *path = sample_write ("player.json", text, -1);
  g_autofree char *name = g_strnfill (MUSTER_MAX_NAME_LENGTH + 1, 'x');
  g_autoptr (MusterPlayer) player = load_player ();
  g_autoptr (GError) error = NULL;

  muster_player_set_identity (player, name, "");
  g_assert_false (muster_player_save (player, &error));
  assert_contains (error->message, "at most 500 characters");
  sample_assert_file_holds (path, text);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/player/first-start", test_first_start);
  g_test_add_func ("/player/version-1", test_version_1);
  g_test_add_func ("/player/saving-and-loading-changes-nothing",
                   test_saving_and_loading_changes_nothing);
  g_test_add_func ("/player/only-changes-are-signalled", test_only_changes_are_signalled);
  g_test_add_func ("/player/bad-file-is-left-alone", test_bad_file_is_left_alone);
  g_test_add_func ("/player/nothing-unreadable-is-saved", test_nothing_unreadable_is_saved);

  return g_test_run ();
}
