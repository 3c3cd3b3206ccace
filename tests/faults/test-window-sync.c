/* Each kind of file changed, replaced, cut short and deleted under the real window. */

#include "scene.h"

#include "cli-support.h"
#include "gui/battles/muster-battle-shelf.h"
#include "gui/prompts/muster-prompt-changes.h"
#include "gui/versions/muster-versions-window.h"
#include "gui/widgets/muster-row-list.h"
#include "storage/muster-file.h"

#include <glib/gstdio.h>

#define KEPT "Both Versions Were Kept"

static guint
count_log (MusterBattleFile *file)
{
  return muster_battle_get_n_entries (muster_battle_file_get_battle (file));
}

static gboolean
is_whole (MusterBattleFile *file)
{
  g_autoptr (MusterBattleFile) stored =
      muster_battle_file_open (muster_battle_file_get_path (file), NULL);

  return stored != NULL && count_log (stored) == count_log (file);
}

static void
add_note (const char *path, const char *text)
{
  g_autoptr (CliRun) run = cli_run ("battle do '%s' note text=%s", path, text);

  g_assert_cmpint (run->status, ==, 0);
}

/* They went with the folder, and Muster would ask about them before it quits. */
static void
keep_armies (MusterWindow *window)
{
  GListModel *entries = muster_library_get_entries (muster_window_get_library (window));

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);

      muster_entry_refresh (entry);
      muster_entry_keep (entry);
    }
}

static void
meddle_with_battle (MusterWindow *window)
{
  MusterBattleFile *file = muster_tabletop_get_file (start_battle (window));
  GListModel *items = muster_battle_library_get_items (
      muster_library_get_battles (muster_window_get_library (window)));
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *spare = build_home_path ("spare.jsonl");
  g_autofree char *start = sample_read_path (path);
  guint n_entries;

  advance_to (window, "missile");
  n_entries = count_log (file);
  add_note (path, "appended");
  wait_until (count_log (file) == n_entries + 1);

  cut_short (path);
  wait_until (is_whole (file));

  store_remove_folder ();
  tap_next (window);
  wait_until (count_log (file) == n_entries + 2);
  g_assert_true (is_whole (file));

  overwrite (spare, start);
  add_note (spare, "theirs");
  g_assert_no_errno (g_rename (spare, path));
  answer (await_dialog (KEPT), "Close");
  wait_until (g_list_model_get_n_items (items) == 2);
  g_assert_cmpuint (store_count_files_with ("theirs"), ==, 1);
  g_assert_cmpuint (store_count_files_with ("appended"), ==, 1);
  g_assert_true (is_whole (file));

  keep_armies (window);
  g_assert_no_errno (g_unlink (muster_battle_file_get_path (file)));
}

static void
meddle_with_list (MusterWindow *window)
{
  MusterEditorWindow *editor;
  g_autofree char *path = NULL;

  save_elsewhere ("list", 1);
  path = find_file ("/lists/");
  editor = edit_list (window);

  save_elsewhere ("list", 2);
  wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (editor)), "mark-2"));

  save_elsewhere ("list", 3);
  mark_list (editor, "mark-4");
  answer (await_dialog ("mark-3 (changed outside Muster)"), "Close");
  g_assert_cmpint (read_mark ("list"), ==, 4);

  g_assert_no_errno (g_unlink (path));
  await_text (editor, "file is gone");
  click_text (editor, "Try Again");
  wait_until (find_text (editor, "file is gone") == NULL);
  g_assert_cmpint (read_mark ("list"), ==, 4);

  overwrite (path, "{\"half synced");
  await_text (editor, "file is gone");
  gtk_window_close (GTK_WINDOW (editor));
  g_assert_cmpuint (store_count_files_with ("mark-4"), ==, 1);
  g_assert_cmpuint (store_count_files_with ("half synced"), ==, 1);
}

static void
meddle_with_event (MusterWindow *window)
{
  g_autofree char *path = NULL;
  GtkWidget *editor;

  save_elsewhere ("event", 1);
  path = find_file ("/events/");
  click_text (window, "mark-1");
  save_elsewhere ("event", 2);
  wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (window)), "mark-2"));

  editor = type_event_name (window, "mark-4");
  save_elsewhere ("event", 3);
  await_text (window, "mark-3");
  answer (editor, "Save");
  answer (await_dialog ("mark-3 (changed outside Muster)"), "Close");
  g_assert_cmpint (read_mark ("event"), ==, 4);

  editor = type_event_name (window, "mark-5");
  cut_short (path);
  await_text (window, "1 event cannot be read");
  answer (editor, "Save");
  g_assert_cmpuint (store_count_files_with ("mark-5"), ==, 1);

  editor = type_event_name (window, "mark-6");
  store_remove_folder ();
  wait_until (find_text (window, "mark-5") == NULL);
  answer (editor, "Save");
  g_assert_cmpint (read_mark ("event"), ==, 6);
}

/* From the dialog that tells of a conflict. */
static void
use_other (const char *title, const char *change)
{
  GtkWidget *dialog = await_dialog (KEPT);
  GtkWidget *versions;

  g_assert_nonnull (find_text (dialog, title));
  answer (dialog, "Compare");
  versions = await_window (MUSTER_TYPE_VERSIONS_WINDOW);
  await_text (versions, change);
  press ("Return");
  wait_until (find_text (versions, change) == NULL);
  g_assert_nonnull (find_text (versions, "Use This Version"));
  gtk_window_destroy (GTK_WINDOW (versions));
}

static MusterDeskWindow *
await_desk_with (const char *player)
{
  MusterDeskWindow *desk = MUSTER_DESK_WINDOW (await_window (MUSTER_TYPE_DESK_WINDOW));

  g_assert_cmpstr (muster_desk_get_expected (desk->desk)[0], ==, player);

  return desk;
}

static void
meddle_with_desk (MusterWindow *window)
{
  MusterDeskWindow *desk;
  g_autofree char *path = NULL;
  guint n_writes = 0;
  gulong handler;

  save_elsewhere ("event", 1);
  save_elsewhere ("desk", 1);
  path = find_file ("/desk.json");
  desk = open_desk (window);

  save_elsewhere ("desk", 2);
  await_text (desk, "changed elsewhere");
  answer (GTK_WIDGET (desk), "Reload");
  desk = await_desk_with ("mark-2");

  save_elsewhere ("desk", 3);
  mark_desk (desk, "mark-4");
  use_other ("Entries for mark-1", "mark-4 → mark-3");
  desk = await_desk_with ("mark-3");
  g_assert_cmpuint (store_count_files_with ("mark-4"), ==, 1);

  muster_desk_take_text_async (desk->desk, "A list to follow", NULL, NULL, NULL);
  wait_until (!muster_desk_is_busy (desk->desk));
  handler = g_signal_connect_swapped (desk->desk, "trouble", G_CALLBACK (sample_count), &n_writes);
  wait_until (n_writes > 0);
  g_signal_handler_disconnect (desk->desk, handler);
  store_remove_folder ();
  click_text (desk, "Keep This Version");
  wait_until (store_count_files_with ("A list to follow") == 1);
  g_assert_cmpuint (store_count_files_with ("mark-3"), ==, 1);

  overwrite (path, "{\"half synced");
  gtk_window_close (GTK_WINDOW (desk));
  g_assert_cmpuint (store_count_files_with ("mark-3"), ==, 1);
  g_assert_cmpuint (store_count_files_with ("half synced"), ==, 1);
}

static void
meddle_with_player (MusterWindow *window)
{
  MusterPlayer *player = get_player (window);
  const MusterRule *rule = sample_get_rule ("terrain-cost");
  g_autoptr (MusterRuleValues) rules = sample_new_rules (rule->id, "7", MUSTER_RULE_CONFIRMED);
  g_autoptr (MusterPlayer) other = muster_player_new ();
  const MusterGame *game = muster_games_lookup ("armati");
  g_autofree char *path = muster_file_build_data_path (MUSTER_PLAYER_FILE);
  GtkWidget *dialog = type_player_name (window, "mark-1");

  muster_player_set_rules (other, game, rules);
  muster_player_set_identity (other, "", "Old Guard");
  g_assert_true (muster_player_save (other, NULL));
  wait_until (muster_rule_values_get (muster_player_get_rules (player, game), rule) == 7);
  answer (dialog, "Done");
  g_assert_cmpstr (muster_player_get_club (player), ==, "Old Guard");

  save_elsewhere ("player", 2);
  muster_player_set_identity (player, "mark-3", "");
  g_assert_true (muster_player_save (player, NULL));
  use_other ("Your name and rule values", "Name: mark-3 → mark-2");
  wait_until (g_str_equal (muster_player_get_name (player), "mark-2"));

  cut_short (path);
  answer (await_dialog (path), "Keep This Version");
  g_assert_cmpint (read_mark ("player"), ==, 2);
  answer (await_dialog (KEPT), "Later");

  cli_run_free (cli_run ("rules armati --set %s=5", rule->id));
  wait_until (muster_rule_values_get (muster_player_get_rules (player, game), rule) == 5);

  await_text (window, "2 other versions");
  store_remove_folder ();
  wait_until (find_text (window, "other version") == NULL);
}

static gboolean
has_note (MusterWindow *window, const char *text)
{
  g_autoptr (MusterJotting) jotting =
      muster_notebook_dup (muster_prompt_changes_get_notebook (muster_window_get_tabletop (window)),
                           muster_games_lookup ("armati"), STORE_PROMPT_ID);

  return g_str_equal (jotting->note, text);
}

static void
meddle_with_notebook (MusterWindow *window)
{
  MusterNotebook *notebook = muster_prompt_changes_get_notebook (start_battle (window));
  g_autofree char *path = muster_file_build_data_path (MUSTER_NOTEBOOK_FILE);
  guint n_changes = 0;
  gulong handler;
  GtkWidget *editor;

  save_elsewhere ("notebook", 1);
  wait_until (has_note (window, "mark-1"));

  editor = type_note (window, "mark-3");
  handler = g_signal_connect_swapped (notebook, "changed", G_CALLBACK (sample_count), &n_changes);
  save_elsewhere ("notebook", 2);
  wait_until (n_changes > 0);
  g_signal_handler_disconnect (notebook, handler);
  answer (editor, "Save");
  use_other ("Your prompts and notes", "mark-3 → mark-2");
  wait_until (has_note (window, "mark-2"));

  cut_short (path);
  answer (await_dialog (path), "Keep This Version");
  g_assert_cmpint (read_mark ("notebook"), ==, 2);
  answer (await_dialog (KEPT), "Later");

  g_assert_no_errno (g_unlink (path));
}

/* As a sync tool leaves a conflict: the mark 2 in the file, and the mark 1 in a copy. */
static void
make_conflict (const char *kind, const char *part, const char *suffix)
{
  g_autofree char *path = NULL;
  g_autofree char *ours = NULL;
  g_autofree char *copy = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *temporary = NULL;

  save_elsewhere (kind, 1);
  path = find_file (part);
  ours = sample_read_path (path);
  g_assert_no_errno (g_unlink (path));
  save_elsewhere (kind, 2);
  g_free (path);
  path = find_file (part);

  copy = g_strdup_printf ("%.*s%s%s", (int) (strrchr (path, '.') - path), path, suffix,
                          strrchr (path, '.'));
  folder = g_path_get_dirname (path);
  temporary = g_strdup_printf ("%s/.syncthing.%s.json.tmp", folder, kind);
  overwrite (copy, ours);
  overwrite (temporary, "{\"on its way");
}

static void
meet_copies (MusterWindow *window)
{
  GtkWidget *versions;

  wait_until (find_widget (window, MUSTER_TYPE_BATTLE_SHELF, 0) != NULL);
  await_text (find_widget (window, MUSTER_TYPE_BATTLE_SHELF, 0), "Conflict copy");
  await_text (find_widget (window, MUSTER_TYPE_ROW_LIST, 0), "Conflict copy");
  g_assert_null (find_text (window, "cannot be read"));
  click_text (window, "5 other versions");
  versions = await_window (MUSTER_TYPE_VERSIONS_WINDOW);
  g_assert_nonnull (find_text (versions, "List “mark-2”"));
  g_assert_nonnull (find_text (versions, "Name: now mark-1, and was mark-2"));

  press ("Tab Return");
  answer (await_dialog ("player"), "Cancel");
  focus_window (versions);
  press ("Return");
  await_dialog ("Delete for Good?");
  press ("alt+d");
  await_text (window, "4 other versions");
  g_assert_null (find_text (versions, "Your name"));

  /* The last two are the list and the event. */
  focus_window (versions);
  press ("Tab Tab Tab Tab Return");
  await_text (versions, "List “mark-1”");
  settle (versions);
  press ("Tab Tab Return");
  await_text (versions, "Name: now mark-2, and was mark-1");
  gtk_window_destroy (GTK_WINDOW (versions));
}

static void
test_copies (const char *suffix)
{
  static const char *const files[][2] = {
    { "army", "/armies/" },      { "battle", "/battles/" }, { "list", "/lists/" },
    { "event", "/events/" },     { "desk", "/desks/" },     { "player", "/player" },
    { "notebook", "/notebook" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    make_conflict (files[i][0], files[i][1], suffix);
  run_app ("copies", NULL);

  g_assert_cmpint (read_mark ("event"), ==, 1);
  g_assert_cmpuint (store_count_files_with ("mark-1"), ==, G_N_ELEMENTS (files) - 1);
  g_assert_cmpuint (store_count_files_with ("mark-2"), ==, G_N_ELEMENTS (files));
  g_assert_cmpuint (store_count_files_with ("on its way"), ==, G_N_ELEMENTS (files));
}

static void
test_battle (void)
{
  run_app ("battle", NULL);
  g_assert_cmpuint (store_count_files_with ("appended"), ==, 1);
}

static void
test_scenario (const char *name)
{
  run_app (name, NULL);
}

static void
test_written_again_on_quitting (const char *kind)
{
  run_app (kind, NULL);
  g_assert_cmpint (read_mark (kind), ==, 2);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "battle", meddle_with_battle }, { "list", meddle_with_list },
    { "event", meddle_with_event },   { "desk", meddle_with_desk },
    { "player", meddle_with_player }, { "notebook", meddle_with_notebook },
    { "copies", meet_copies },        { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/sync/battle", test_battle);
  g_test_add_data_func ("/sync/list", "list", (GTestDataFunc) test_scenario);
  g_test_add_data_func ("/sync/event", "event", (GTestDataFunc) test_scenario);
  g_test_add_data_func ("/sync/desk", "desk", (GTestDataFunc) test_scenario);
  g_test_add_data_func ("/sync/player", "player", (GTestDataFunc) test_written_again_on_quitting);
  g_test_add_data_func ("/sync/notebook", "notebook",
                        (GTestDataFunc) test_written_again_on_quitting);
  g_test_add_data_func ("/sync/copies/syncthing", ".sync-conflict-20260314-101500-ABCDEFG",
                        (GTestDataFunc) test_copies);
  g_test_add_data_func ("/sync/copies/nextcloud", " (conflicted copy 2026-03-14 101500)",
                        (GTestDataFunc) test_copies);

  return g_test_run ();
}
