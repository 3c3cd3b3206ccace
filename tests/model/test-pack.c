/* Club packs: the file, and what adding one does. */

#include "samples.h"
#include "storage/muster-file.h"
#include "storage/muster-pack-plan.h"

#define LIST_ID "user/6f1c1f0e-52a4-4c4e-9d0b-3f6f0a7d1c11"

static MusterPack *
parse_edited (const char *before, const char *after, GError **error)
{
  char *text = sample_edit ("pack-v1.json", before, after);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  return muster_pack_parse (contents, error);
}

static MusterPackPlan *
plan_edited (MusterOwnLists *lists, MusterPlayer *player, const char *before, const char *after)
{
  return muster_pack_plan_new (parse_edited (before, after, NULL), lists, player);
}

static int
get_terrain_cost (MusterPlayer *player)
{
  return muster_rule_values_lookup (
      muster_player_get_rules (player, muster_games_lookup ("armati")), "terrain-cost");
}

static void
test_round_trip (void)
{
  g_autoptr (MusterPack) pack = parse_edited ("Hill", "Hill", NULL);
  g_autoptr (GBytes) contents = muster_pack_format (pack, NULL);
  g_autofree char *sample = sample_read ("pack-v1.json");
  g_autoptr (GBytes) cut = g_bytes_new_static (sample, 100);
  g_autoptr (GBytes) other = g_bytes_new_static ("{\"name\": \"muster-pack\"}", 23);

  g_assert_cmpmem (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), sample,
                   strlen (sample));
  g_assert_true (muster_pack_sniff (contents));
  g_assert_true (muster_pack_sniff (cut));
  g_assert_false (muster_pack_sniff (other));
}

static void
test_bad_input (void)
{
  static const char *const cases[][3] = {
    { "'version': 1", "'version': 2", "needs a newer Muster" },
    { LIST_ID, LOMBARDS, "At “lists[0]”: a pack holds only" },
    { "'cost': 11", "'cost': -1", "At “lists[0].bonus[0].cost”" },
    { "'cost': 11", "'cost': 11, 'colour': 1", "At “lists[0].bonus[0].colour”" },
    { "'terrain-cost'", "'terrain-price'", "At “rules.armati.terrain-price”" },
    { "'up'", "'sideways'", "At “rules.armati.bp-rounding”" },
    { "'armati': {", "'chess': {", "At “rules.chess”" },
    { "2026-03-14", "2026-02-30", "At “checked_on”" },
    { "'A. Player'", "' '", "At “checked_by”" },
    { "'lists': [", "'lists': [7, ", "At “lists[0]”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_edited (cases[i][0], cases[i][1], &error));
      assert_contains (error->message, cases[i][2]);
    }
}

static void
test_add_and_undo (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterPlayer) later = muster_player_new ();
  g_autoptr (MusterPackPlan) plan = plan_edited (lists, player, "Hill", "Hill");
  g_autoptr (MusterPackPlan) again = NULL;
  const MusterRule *rule = sample_get_rule ("terrain-cost");

  g_assert_null (muster_own_lists_lookup (lists, LIST_ID));
  g_assert_true (muster_pack_plan_apply (plan, NULL));
  g_assert_true (muster_player_load (later, NULL));
  g_assert_cmpint (get_terrain_cost (later), ==, 2);
  g_assert_cmpstr (muster_player_get_check (later, rule)->by, ==, "A. Player");
  again = plan_edited (lists, later, "Hill", "Hill");
  g_assert_null (muster_pack_plan_summarize (again));

  g_assert_true (muster_pack_plan_undo (plan, NULL));
  g_assert_true (muster_player_load (later, NULL));
  g_assert_cmpint (get_terrain_cost (later), ==, 1);
  g_assert_null (muster_player_get_check (later, rule));
  g_assert_null (muster_own_lists_lookup (lists, LIST_ID));
}

static void
test_later_changes_stand (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterPackPlan) plan = plan_edited (lists, player, "Hill", "Hill");
  g_autoptr (MusterPack) edited = parse_edited ("Hill", "Dale", NULL);
  g_autoptr (MusterRuleValues) rules =
      sample_new_rules ("terrain-cost", "3", MUSTER_RULE_CONFIRMED);
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_pack_plan_apply (plan, NULL));
  g_assert_true (muster_own_lists_put (lists, edited->lists->pdata[0], NULL));
  muster_player_set_rules (player, muster_games_lookup ("armati"), rules);
  g_assert_null (muster_player_get_check (player, sample_get_rule ("terrain-cost")));

  g_assert_false (muster_pack_plan_undo (plan, &error));
  assert_contains (error->message, "Dale Kingdom");
  g_assert_nonnull (muster_own_lists_lookup (lists, LIST_ID));
  g_assert_cmpint (get_terrain_cost (player), ==, 3);
}

static void
test_all_or_nothing (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterPackPlan) plan = plan_edited (lists, player, "Hill", "Hill");
  g_autofree char *folder = muster_file_build_data_path ("lists");
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_file_make_parents (folder, NULL));
  g_assert_true (g_file_set_contents (folder, "in the folder’s way", -1, NULL));
  g_assert_false (muster_pack_plan_apply (plan, &error));
  assert_contains (error->message, folder);
  g_assert_true (muster_player_load (player, NULL));
  g_assert_cmpint (get_terrain_cost (player), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pack/round-trip", test_round_trip);
  g_test_add_func ("/pack/bad-input", test_bad_input);
  g_test_add_func ("/pack/add-and-undo", test_add_and_undo);
  g_test_add_func ("/pack/later-changes-stand", test_later_changes_stand);
  g_test_add_func ("/pack/all-or-nothing", test_all_or_nothing);

  return g_test_run ();
}
