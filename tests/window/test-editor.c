/* The list editor in the real window: a whole list, its details, and how it is kept. */

#include "editor-support.h"
#include "storage/muster-own-lists.h"

#include <glib/gstdio.h>

#define CORE MUSTER_SLOT_CORE
#define BONUS MUSTER_SLOT_BONUS
#define MAGYARS "impetus/later-magyars"

static void
type_details (MusterEditorWindow *editor)
{
  enter ("Marsh <Folk>");
  press ("Tab");
  enter ("50-350 BC");
  g_assert_nonnull (find_text (editor, "The last year comes before the first"));
  press ("ctrl+a");
  enter ("350-50 BC");
  enter ("biblical");
  press ("shift+Tab ctrl+z");
  g_assert_cmpuint (get_edited (editor)->periods->len, ==, 0);
  enter ("antiquity");
  press ("Tab");
  enter ("100");
  g_assert_nonnull (find_text (editor, "from 0 to 99"));
  press ("ctrl+a");
  type_text ("4\r2\r3\r5\rClub Book\r17\r\r");
  press ("space");
  wait_until (find_text (editor, "Woods") != NULL);
  press ("Down Return");
  wait_until (get_edited (editor)->core_terrain != NULL);
  press ("Tab");
  type_text ("2\r1\r\r\r\r\r\r2\rthe fens\rAll must charge.");
}

static void
type_rows (MusterEditorWindow *editor)
{
  press ("alt+2");
  enter ("2 HC (d) Nobles K 5[1]0 +1 Lances 11");
  enter ("nonsense");
  g_assert_null (get_row (editor, CORE, 2));
  press ("Escape");
  enter ("4 FT Levies 5[1]1 +1 Spears");
  enter ("1 FT Strays 5[1]1 +1 Spears");
  press ("ctrl+z");
  g_assert_null (get_row (editor, CORE, 3));
  press ("Tab");
  enter ("3 SI Boys 2[1]1 +2 Slings");
  g_assert_nonnull (find_text (editor, "needs its cost"));
  enter (" 2");
  enter ("Allies:");
  enter ("2 LC Riders 2[0]0 +1 Bows 8");
  type_text ("1 EL Beasts K 5[3]1 +1 Various 12");
}

static void
enter_by_keyboard (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, NULL);
  g_autofree char *hash = NULL;

  type_details (editor);
  type_rows (editor);
  press ("alt+4");

  g_assert_cmpstr (get_edited (editor)->name, ==, "Marsh <Folk>");
  g_assert_cmpstr (get_edited (editor)->source_page, ==, "17");
  g_assert_cmpint (get_edited (editor)->years.first, ==, -350);
  g_assert_cmpstr (get_edited (editor)->periods->pdata[0], ==, "Antiquity");
  g_assert_cmpmem (get_edited (editor)->ratings, 4 * sizeof (int), ((int[]){ 4, 2, 3, 5 }),
                   4 * sizeof (int));
  g_assert_cmpstr (get_edited (editor)->notes->pdata[0], ==, "All must charge.");
  g_assert_nonnull (find_text (editor, "Club Book, page 17"));
  g_assert_nonnull (find_text (editor, "Bonus terrain (2 at most): 1 GR; 2 W (the fens)"));
  g_assert_nonnull (find_text (editor, "2 HC  Nobles (d)"));
  g_assert_nonnull (find_text (editor, "Key\t5[1]0\t+1\tLances (11)"));
  g_assert_null (get_row (editor, BONUS, 1)->under);
  g_assert_cmpstr (get_row (editor, BONUS, 3)->under, ==, "Allies");

  hash = g_strdup (get_edited (editor)->whole_hash);
  assert_last_step (editor, "Add EL Beasts");
  press ("ctrl+z ctrl+z");
  g_assert_null (get_row (editor, BONUS, 2));
  press ("ctrl+shift+z ctrl+shift+z");
  g_assert_cmpstr (get_edited (editor)->whole_hash, ==, hash);
  close_editor (editor);
}

static void
proofread (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);

  press ("alt+4 space space");
  g_assert_nonnull (find_text (editor, "2 of "));
  press ("Up F2");
  enter ("7");
  g_assert_cmpint (get_row (editor, CORE, 1)->profile.count, ==, 7);
  press ("alt+4");
  g_assert_nonnull (find_text (editor, "1 of "));

  press ("alt+m");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  enter ("The Umpire");
  wait_until (find_text (editor, "Checked by The Umpire on 20") != NULL);

  focus_window (editor);
  press ("alt+2");
  enter ("2");
  g_assert_null (get_edited (editor)->checked_by);
  close_editor (editor);
}

static void
invent_type (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);

  press ("alt+1 alt+t");
  wait_until (get_edited (editor)->types->len == 1);
  enter ("hc");
  g_assert_nonnull (find_text (editor, "There is a troop type “hc” already"));
  press ("ctrl+a");
  type_text ("WW\rWar wagons\r");
  press ("alt+2 Right");
  enter ("ww");
  g_assert_cmpstr (get_row (editor, CORE, 1)->profile.type->name, ==, "War wagons");

  press ("alt+1");
  gtk_widget_grab_focus (gtk_widget_get_parent (find_text (editor, "Remove Troop Type")));
  press ("space");
  wait_until (find_text (editor, "while these use it: core row 1, WW") != NULL);
  press ("shift+Tab shift+Tab shift+Tab");
  enter ("WG");
  g_assert_cmpstr (get_row (editor, CORE, 1)->profile.type->id, ==, "WG");
  close_editor (editor);
}

/* SK fights as SI does, and looks the same. */
static void
liken_type (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  MusterListDraft *draft = muster_editor_window_get_draft (editor);
  g_autoptr (JsonObject) json = NULL;

  press ("alt+1 alt+t");
  wait_until (get_edited (editor)->types->len == 1);
  json = muster_list_draft_begin (draft);
  json_object_set_string_member (muster_json_get_item (json, "types", 0), "like", "SK");
  g_assert_true (muster_list_draft_commit (draft, json, "Liken", NULL));
  g_assert_nonnull (find_text (editor, "SK · Skirmishers"));
  close_editor (editor);
}

/* Takes @json. */
static void
put_outside (JsonObject *json)
{
  g_autoptr (MusterOwnLists) other = muster_own_lists_new ();
  g_autoptr (MusterList) list = muster_list_from_json (json, NULL);

  g_assert_true (muster_own_lists_put (other, list, NULL));
  json_object_unref (json);
}

static void
change_outside (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  JsonObject *json;

  enter ("9");
  json = muster_list_to_json (get_edited (editor));
  json_object_set_string_member (json, "name", "Renamed");
  put_outside (json);
  wait_until (g_str_equal (get_edited (editor)->name, "Renamed"));
  assert_last_step (editor, "Change Made Elsewhere");
  press ("ctrl+z");
  g_assert_cmpstr (get_edited (editor)->name, !=, "Renamed");
  close_editor (editor);
}

static void
proofread_outside (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  JsonObject *json;

  enter ("9");
  json = muster_list_to_json (get_edited (editor));
  json_object_set_int_member (muster_json_get_item (json, "core", 0), "count", 7);
  muster_json_set_text (muster_json_ensure_object (json, "source"), "checked_by", "Player One");
  put_outside (json);
  wait_until (get_row (editor, CORE, 1)->profile.count == 7);
  g_assert_cmpstr (get_edited (editor)->checked_by, ==, "Player One");
  close_editor (editor);
}

/* The pages are made for one game. */
static void
replace_by_other_game (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  JsonObject *json =
      muster_list_to_json (muster_own_lists_find_latest (get_own_lists (window), MAGYARS));
  g_autoptr (GPtrArray) lists = NULL;

  enter ("9");
  json_object_set_string_member (json, "id", get_edited (editor)->id);
  put_outside (json);
  wait_until (find_text (editor, "not saved yet") != NULL);
  g_assert_cmpstr (get_edited (editor)->game->id, ==, "armati");
  close_editor (editor);
  lists = muster_own_lists_get_all (get_own_lists (window));
  g_assert_cmpuint (lists->len, ==, 2);
}

static void
fail_to_save (MusterWindow *window)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "muster", "lists", NULL);
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);

  g_rmdir (folder);
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  enter ("9");
  g_assert_nonnull (find_text (editor, "not saved yet"));
  press ("ctrl+w");
  click_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "Keep Editing");

  g_assert_no_errno (g_unlink (folder));
  focus_window (editor);
  click_text (editor, "Try Again");
  wait_until (find_text (editor, "not saved yet") == NULL);
  g_assert_cmpint (get_row (editor, CORE, 1)->profile.count, ==, 9);
  close_editor (editor);
}

static void
amend (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, NULL);
  g_autoptr (MusterList) declined = NULL;

  enter ("Nikephorian Byzantine");
  press ("space");
  wait_until (find_text (editor, "Advanced Armati") != NULL);
  press ("Down Return");
  wait_until (g_str_equal (get_edited (editor)->edition->id, "advanced"));
  press ("alt+2 Tab");
  enter ("2 CAT Kataphractoi K 6[2]0 +3 Various 15");
  enter ("3 HC (d!) 2nd rate Tagmatics K 4[1]0 +2 Lances 10");
  wait_until (find_text (editor, "down from +2") != NULL);
  g_assert_cmpint (get_row (editor, BONUS, 1)->profile.count, ==, 1);
  assert_edited_has (editor, "\"prot\": 1");

  enter ("2 SI Boys 2[1]1 +2 Slings 2");
  click_text (editor, "Keep as Printed");
  wait_until (find_text (editor, "Not applied") != NULL);
  g_assert_cmpint (get_row (editor, BONUS, 1)->profile.count, ==, 2);
  g_assert_null (strstr (get_edited (editor)->json, "\"prot\": 1"));
  g_assert_nonnull (get_row (editor, BONUS, 3));

  click_text (editor, "Apply");
  wait_until (get_row (editor, BONUS, 1)->profile.count == 1);
  press ("ctrl+z");
  wait_until (find_text (editor, "Not applied") != NULL);
  declined = muster_list_ref (get_edited (editor));
  close_editor (editor);

  gtk_window_present (
      muster_editor_window_new (GTK_WINDOW (window), muster_window_get_library (window), declined));
  editor = MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
  g_assert_nonnull (find_text (editor, "Not applied"));
  close_editor (editor);
}

static void
note_army (char **list_id, MusterArmyData *army)
{
  *list_id = g_strdup (army->list->id);
}

static void
create_army (MusterWindow *window)
{
  MusterOwnLists *lists = muster_library_get_lists (muster_window_get_library (window));
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  g_autofree char *list_id = NULL;

  g_assert_null (muster_own_lists_lookup (lists, get_edited (editor)->id));
  g_signal_connect_swapped (editor, "chosen", G_CALLBACK (note_army), &list_id);
  type_text ("8");
  press ("ctrl+n");
  wait_until (list_id != NULL);
  g_assert_cmpint (
      muster_list_get_slot (muster_own_lists_lookup (lists, list_id), 0)->profile.count, ==, 8);
}

static void
test_scenario (gconstpointer name)
{
  g_free (build_army_path ("unused"));
  run_app (name, NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "/editor/keyboard-alone", enter_by_keyboard },
    { "/editor/proofread", proofread },
    { "/editor/troop-type", invent_type },
    { "/editor/type-like-a-synonym", liken_type },
    { "/editor/changed-outside", change_outside },
    { "/editor/proofread-outside", proofread_outside },
    { "/editor/replaced-by-other-game", replace_by_other_game },
    { "/editor/cannot-save", fail_to_save },
    { "/editor/amendment", amend },
    { "/editor/new-army", create_army },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    g_test_add_data_func (scenario->name, scenario->name, test_scenario);

  return g_test_run ();
}
