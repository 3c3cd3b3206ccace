/* The line that an army remembers. */

#include "battle-samples.h"

#include "core/muster-army.h"
#include "storage/muster-army-file.h"

static GArray *
new_line (const MusterArmyData *army)
{
  const MusterPosting postings[] = {
    { muster_list_find_slot (army->list, "c1")->index, .begins_group = TRUE, .has_leader = TRUE },
    { muster_list_find_slot (army->list, "b2")->index, .is_behind = TRUE },
    { muster_list_find_slot (army->list, "c1")->index, .begins_group = TRUE },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MusterPosting)), postings,
                              G_N_ELEMENTS (postings));
}

static void
assert_same_line (const MusterArmyData *army, const GArray *line)
{
  g_assert_cmpmem (army->postings->data, army->postings->len * sizeof (MusterPosting), line->data,
                   line->len * sizeof (MusterPosting));
}

static void
test_in_files (void)
{
  g_autoptr (MusterArmyData) plain = test_new_army (LOMBARDS, "'b2': 1");
  g_autoptr (MusterArmyData) army = muster_army_data_copy (plain);
  g_autoptr (GArray) line = new_line (army);
  g_autofree char *path = sample_write ("file", "", 0);
  g_autoptr (MusterArmyData) loaded = NULL;
  g_autoptr (MusterBattleFile) file = NULL;
  MusterBattleHeader header = { .armies = { muster_army_data_ref (army) } };

  muster_army_data_set_postings (army, line);
  g_assert_false (muster_army_data_equal (army, plain));
  g_assert_true (muster_army_file_save (army, path, NULL));
  loaded = muster_army_file_load (path, NULL);
  assert_same_line (loaded, line);

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  g_object_unref (muster_battle_file_create (path, &header, NULL));
  file = sample_open_battle (path);
  assert_same_line (muster_battle_get_header (muster_battle_file_get_battle (file))->armies[0],
                    line);
}

static void
test_not_exported (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b2': 1");
  g_autoptr (GBytes) plain = muster_army_file_format (army, NULL);
  g_autoptr (GArray) line = new_line (army);
  g_autoptr (GBytes) exported = NULL;

  muster_army_data_set_postings (army, line);
  exported = muster_army_file_export (army, NULL);
  g_assert_true (g_bytes_equal (exported, plain));
}

static void
test_bad_line (void)
{
  static const char *const cases[][2] = {
    { "'line': [[{'row': 'c99'}]], 'budget'", "“line[0][0].row”: the list has no row “c99”" },
    { "'line': [[{'row': 'veteran'}]], 'budget'", "no row “veteran”" },
    { "'line': [[{'row': 'c1', 'behind': 1}]], 'budget'", "true or false" },
    { "'line': ['c1'], 'budget'", "should be an array" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = sample_edit ("army-v1.json", "'budget'", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (sample_parse_army (text, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_is_no_step (void)
{
  g_autoptr (MusterArmyData) data = test_new_army (LOMBARDS, "'b2': 1");
  g_autoptr (MusterArmy) army = muster_army_new (data, NULL);
  g_autoptr (GArray) line = new_line (data);

  muster_army_set_name (army, "Renamed");
  muster_army_set_postings (army, line);
  muster_army_undo (army);
  g_assert_cmpstr (muster_army_get_data (army)->name, ==, data->name);
  g_assert_null (muster_army_get_undo_label (army));
  assert_same_line (muster_army_get_data (army), line);

  muster_army_redo (army);
  g_assert_cmpstr (muster_army_get_data (army)->name, ==, "Renamed");
  assert_same_line (muster_army_get_data (army), line);
}

static void
test_locked_army_saves_it (void)
{
  g_autoptr (MusterArmyData) data = test_new_army (LOMBARDS, "'b2': 1");
  g_autoptr (MusterArmyData) locked = muster_army_data_submit (data, NULL);
  g_autoptr (MusterArmy) army = muster_army_new (locked, NULL);
  g_autoptr (GArray) line = new_line (data);
  g_autoptr (GArray) same_line = new_line (data);
  guint n_edits = 0;

  g_signal_connect_swapped (army, "edited", G_CALLBACK (sample_count), &n_edits);
  muster_army_set_postings (army, line);
  muster_army_set_postings (army, same_line);
  g_assert_cmpuint (n_edits, ==, 1);
  assert_same_line (muster_army_get_data (army), line);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/postings/in-files", test_in_files);
  g_test_add_func ("/postings/not-exported", test_not_exported);
  g_test_add_func ("/postings/bad-line", test_bad_line);
  g_test_add_func ("/postings/is-no-step", test_is_no_step);
  g_test_add_func ("/postings/locked-army-saves-it", test_locked_army_saves_it);

  return g_test_run ();
}
