/* Bringing in a list, and the player's own lists in the catalogue, from the real window. */

#include "gui/builder/muster-stepper.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/editor/muster-editor-window.h"
#include "gui/editor/restrictions/muster-proviso-form.h"
#include "gui/editor/restrictions/muster-proviso-window.h"
#include "gui/import/muster-gloss-row.h"
#include "gui/import/muster-import-window.h"
#include "gui/import/muster-list-file-window.h"
#include "gui/import/muster-source-view.h"
#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"
#include "window-support.h"

#define HEADER "Marsh Lords & <Kin>, 600 to 700 AD  CR: H:3 L:3 BP:2 Init:4\n"
#define CORE                                                                                       \
  "2 HC+ Thanes 5[1]0 +1 Lances\n"                                                                 \
  "4 FT+ Fenmen 5[1]1 +1 Spears\n"                                                                 \
  "2 SI Fowlers 2[1]1 +2 Bows\n"
#define BONUS                                                                                      \
  "3 HC+ Thanes 5[1]0 +1 Lances 11\n"                                                              \
  "4 FT+ Fenmen 5[1]1 +1 Spears 6\n"                                                               \
  "3 LI Eelers 4[1]2 +1 Javelins 7\n"
#define TERRAIN "Core terrain: 1 RG\nBonus terrain (2 max): 2 RG, 1 W\n"
#define LIST HEADER CORE "Bonus:\n" BONUS TERRAIN
#define NOTE "No more than one unit of Eelers may be bought.\n"

#define ENTRY                                                                                      \
  HEADER "Core units:\n" CORE "1 RG\nBonus units:\n"                                               \
         "2 HC+ Thanes 5[1]0 +1 Lances 22\n"                                                       \
         "2 LI Eelers 4[1]1 +1 Javelins 14\n"                                                      \
         "1 veteran unit 1\n"

/* Only the name and the amended row are the publisher's. */
#define NIKEPHORIANS                                                                               \
  "Nikephorian Byzantine (Advanced Armati)  CR: H:3 L:3 BP:2 Init:4\n" CORE                        \
  "Bonus:\n2 CAT+ Kataphractoi 6[2]0 +3 Lances 8\n3 LI Eelers 4[1]2 +1 Javelins 2\n" TERRAIN

#define SCENARIO                                                                                   \
  "Raiders CR: H:2; L:2; BP:3; Init:6\n"                                                           \
  "4 Boatmen WB 5(1)3 +1 Axes\n2 Scouts SI 3(1)2 +2 Javelins\n"                                    \
  "Townsfolk CR: H:3; L:1; BP:2; Init:3\n"                                                         \
  "5 Watch FT 4(1)1 +1 Spears\n1 Reeve HC 4(0)0 +1 Spears\n"

static guint
count_lists (MusterWindow *window)
{
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (get_own_lists (window));

  return lists->len;
}

static guint
count_rows (const MusterList *list, MusterSlotKind kind)
{
  guint count = 0;

  while (muster_list_find_row (list, kind, count + 1) != NULL)
    count++;

  return count;
}

static GtkWidget *
paste (gpointer window, const char *text)
{
  focus_window (window);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  press ("ctrl+v");

  return await_window (MUSTER_TYPE_IMPORT_WINDOW);
}

static MusterSourceView *
find_source (GtkWidget *import)
{
  return MUSTER_SOURCE_VIEW (find_widget (import, MUSTER_TYPE_SOURCE_VIEW, 0));
}

static GtkWidget *
find_row (GtkWidget *import, const char *text)
{
  wait_until (find_text (import, text) != NULL);

  return gtk_widget_get_ancestor (find_text (import, text), MUSTER_TYPE_GLOSS_ROW);
}

static const MusterList *
finish (MusterWindow *window)
{
  press ("ctrl+Return");
  wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);

  return get_verdict (window)->army->list;
}

static void
write_file (const char *path, const char *contents, gssize length)
{
  g_assert_true (muster_file_make_parents (path, NULL));
  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}

static void
paste_and_name (MusterWindow *window)
{
  GtkWidget *import = paste (window, LIST);
  const MusterList *list;

  wait_until (find_text (import, "3 core rows · 3 bonus rows") != NULL);
  click_text (import, "Eelers");
  g_assert_cmpuint (muster_source_view_get_line (find_source (import)), ==, 7);

  click (find_widget (import, GTK_TYPE_ENTRY, 1));
  type_text ("Fen Wars");
  press ("Tab");
  type_text ("12");
  list = finish (window);

  g_assert_cmpstr (list->name, ==, "Marsh Lords & <Kin>");
  g_assert_cmpstr (list->source_name, ==, "Fen Wars");
  g_assert_cmpstr (list->source_page, ==, "12");
  g_assert_nonnull (muster_own_lists_lookup (get_own_lists (window), list->id));

  /* The text is not kept once it has been added. */
  focus_window (window);
  press ("ctrl+i");
  g_assert_nonnull (find_text (await_window (MUSTER_TYPE_IMPORT_WINDOW), "Bring In Any List"));
}

static void
paste_impetus (MusterWindow *window)
{
  GtkWidget *import = paste (window, "FEN FOLK (VDT=12/6)\n1 CM(*) 10 5 2 3 Thanes\n"
                                     "4 FL2 8 4 3 2 Eelers\n2 S 8 2 0 1 sling or javelin\n"
                                     "option: 2 S out, in: 1 T 6 3 0 2 Fowlers - short bow A\n");
  const MusterList *list;

  wait_until (find_text (import, "7 units · VDT 13") != NULL);
  g_assert_nonnull (find_row (import, "prints VDT 12, but its rows come to 13"));
  g_assert_null (find_text (import, "Core"));
  g_assert_null (find_text (import, "Cost"));
  click_text (import, "It’s Basic Impetus 2.0");
  wait_until (find_text (import, "1 doubt to look at") != NULL);
  list = finish (window);

  g_assert_cmpstr (list->name, ==, "Fen Folk");
  g_assert_cmpstr (list->edition->id, ==, "2-0");
  g_assert_nonnull (muster_list_find_slot (list, "fowlers"));
  g_assert_nonnull (muster_list_find_slot (list, "c3/javelin"));
}

/* The list has three CP, and so will the army. */
static void
paste_impetus_entry (MusterWindow *window)
{
  GtkWidget *import = paste (window, "FRENCH 1150-1330 AD\n4 CP(*) 8 7 4 3\n"
                                     "2 FP 5 4 1 2 long spear\n3 S 8 2 0 1 crossbow B\n");

  wait_until (find_text (import, "9 units · VDT 19") != NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_widget (import, GTK_TYPE_DROP_DOWN, 0)), 2);
  wait_until (find_text (import, "8 units · VDT 16") != NULL);
  g_assert_nonnull (find_row (import, "the entry has 4, and the list has 3"));
}

static void
paste_medieval (MusterWindow *window)
{
  GtkWidget *import = paste (window, muster_games_lookup ("medieval")->text_example);

  wait_until (find_text (import, "Add Scenario") != NULL);
  press ("ctrl+Return");
  wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);

  g_assert_cmpuint (count_lists (window), ==, 1);
  g_assert_cmpuint (
      g_list_model_get_n_items (muster_library_get_entries (muster_window_get_library (window))),
      ==, 0);
}

/* The End key would stop wherever the font makes the line wrap. */
static void
go_to_end_of_header (GtkWidget *import)
{
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (find_widget (import, GTK_TYPE_TEXT_VIEW, 0)));
  GtkTextIter end;

  gtk_text_buffer_get_start_iter (buffer, &end);
  gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_place_cursor (buffer, &end);
}

static void
move_the_divider (MusterWindow *window)
{
  GtkWidget *import = paste (window, HEADER CORE BONUS TERRAIN);

  wait_until (find_text (import, "Bonus, at a Guess") != NULL);
  click (find_widget (find_row (import, "Eelers"), GTK_TYPE_BUTTON, 0));
  wait_until (find_text (import, "6 core rows") != NULL);
  g_assert_null (find_text (import, "at a Guess"));
  press ("alt+Up alt+Up alt+Up");
  wait_until (find_text (import, "3 core rows · 3 bonus rows") != NULL);

  /* It stays with its rows when one is typed above it. */
  gtk_widget_grab_focus (GTK_WIDGET (find_source (import)));
  go_to_end_of_header (import);
  press ("Return");
  type_text ("1 LC Outriders 2[0]0 +1 Javelins");
  wait_until (find_text (import, "4 core rows · 3 bonus rows") != NULL);
  g_assert_cmpuint (count_rows (finish (window), MUSTER_SLOT_CORE), ==, 4);
}

static void
mend_a_doubt (MusterWindow *window)
{
  GtkWidget *import = paste (window, "Marsh Lords CR: H:3 L:3 BP:2\n" CORE "Bonus:\n" BONUS TERRAIN
                                     "2 LC Riders 2[0]\n");

  wait_until (find_text (import, "Cannot be added: see line 1") != NULL);
  press ("ctrl+Return ctrl+shift+Return");
  g_assert_cmpuint (count_lists (window), ==, 0);

  press ("shift+F8");
  g_assert_cmpuint (muster_source_view_get_line (find_source (import)), ==, 10);
  gtk_widget_grab_focus (GTK_WIDGET (find_source (import)));
  press ("End");
  type_text ("0 +1 Javelins 7");
  go_to_end_of_header (import);
  type_text (" Init:4");
  g_assert_cmpuint (count_rows (finish (window), MUSTER_SLOT_BONUS), ==, 4);
}

static void
leave_unfinished (MusterWindow *window)
{
  GtkWidget *import = paste (window, "Dear all, see you on Friday");

  wait_until (find_text (import, "holds no army list") != NULL);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);
}

static void
find_unfinished (MusterWindow *window)
{
  GtkWidget *import = paste (window, LIST);
  g_autofree char *text = NULL;

  wait_until (find_text (import, "Replaced the text") != NULL);
  press ("ctrl+z");
  text = muster_source_view_dup_text (find_source (import));
  g_assert_cmpstr (text, ==, "Dear all, see you on Friday");
}

static void
enter_before_the_list (MusterWindow *window)
{
  GtkWidget *import = paste (window, ENTRY);
  GtkWidget *inner = NULL;
  g_autoptr (GList) windows = NULL;

  wait_until (find_text (import, "Paste the List First") != NULL);
  click_text (import, "Paste the List First");
  windows = gtk_window_list_toplevels ();
  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_get_transient_for (item->data) == GTK_WINDOW (import))
      inner = item->data;

  g_assert_nonnull (inner);
  paste (inner, LIST);
  focus_window (inner);
  wait_until (find_text (inner, "3 bonus rows") != NULL);
  press ("ctrl+Return");
  wait_until (count_lists (window) == 1);

  focus_window (import);
  g_assert_null (find_text (import, "Paste the List First"));
  g_assert_nonnull (find_text (import, "4[1]2"));
  g_assert_cmpuint (count_rows (finish (window), MUSTER_SLOT_BONUS), ==, 3);
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 22 + 14 + 1);
}

static void
add_forces (MusterWindow *window)
{
  GListModel *entries = muster_library_get_entries (muster_window_get_library (window));
  GtkWidget *import = await_window (MUSTER_TYPE_IMPORT_WINDOW);

  wait_until (find_text (import, "Add 2 Armies") != NULL);
  g_assert_cmpuint (count_rows (finish (window), MUSTER_SLOT_BONUS), ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 2);
  g_assert_cmpuint (count_lists (window), ==, 0);
}

static void
meet_binary (G_GNUC_UNUSED MusterWindow *window)
{
  GtkWidget *import = await_window (MUSTER_TYPE_IMPORT_WINDOW);

  g_assert_nonnull (find_text (import, "Cannot Read This File"));
  g_assert_nonnull (find_text (import, "photo.png"));
}

static void
meet_scenario_file (MusterWindow *window)
{
  GtkWidget *dialog = await_window (MUSTER_TYPE_LIST_FILE_WINDOW);

  g_assert_nonnull (find_text (dialog, "Raiders"));
  g_assert_nonnull (find_text (dialog, "Garrison"));
  g_assert_null (find_text (dialog, "Edit Forces"));
  click_text (dialog, "Add Scenario");
  wait_until (count_lists (window) == 1);
}

static void
keep_house (MusterWindow *window)
{
  GtkWidget *catalogue;

  await_window (MUSTER_TYPE_LIST_FILE_WINDOW);
  g_assert_cmpuint (count_lists (window), ==, 0);
  press ("alt+l");
  wait_until (count_lists (window) == 1);

  focus_window (window);
  press ("ctrl+n");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  g_assert_nonnull (find_text (catalogue, "Yours"));
  g_assert_nonnull (find_text (catalogue, "Checked by the club"));
  g_assert_nonnull (find_text (catalogue, "1 list cannot be read"));

  press ("Down Delete");
  wait_until (count_lists (window) == 0);
  g_assert_null (find_text (catalogue, "Yours"));
  press ("ctrl+z");
  wait_until (find_text (catalogue, "Yours") != NULL);

  /* An army from the editor closes the catalogue too. */
  press ("ctrl+e");
  g_assert_true (gtk_widget_activate_action (await_window (MUSTER_TYPE_EDITOR_WINDOW),
                                             "editor.create-army", NULL));
  wait_until (find_window (MUSTER_TYPE_CATALOGUE_WINDOW) == NULL);
  g_assert_true (muster_list_is_own (get_verdict (window)->army->list));
}

static void
replace_from_file (MusterWindow *window)
{
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (get_own_lists (window));
  g_autoptr (JsonObject) json = muster_list_to_json (lists->pdata[0]);
  g_autoptr (MusterList) freer = NULL;

  json_object_remove_member (json, "restrictions");
  freer = muster_list_from_json (json, NULL);
  focus_window (window);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), freer->json);
  press ("ctrl+v");
  await_window (MUSTER_TYPE_LIST_FILE_WINDOW);
  press ("alt+a");
  g_assert_nonnull (find_text (await_window (MUSTER_TYPE_REVIEW_WINDOW), "Skilpors"));
  press ("alt+r");
  wait_until (find_window (MUSTER_TYPE_LIST_FILE_WINDOW) == NULL);
  g_assert_cmpuint (get_verdict (window)->army->list->restrictions->len, ==, 0);
  g_assert_cmpuint (count_lists (window), ==, 1);
}

static void
paste_in_catalogue (MusterWindow *window)
{
  focus_window (window);
  press ("ctrl+n");
  wait_until (find_text (paste (await_window (MUSTER_TYPE_CATALOGUE_WINDOW), LIST), "Eelers") !=
              NULL);
  g_assert_true (muster_list_is_own (finish (window)));
  g_assert_null (find_window (MUSTER_TYPE_CATALOGUE_WINDOW));
}

static void
restrict_and_break (MusterWindow *window)
{
  GtkWidget *editor;
  GtkWidget *dialog;

  g_assert_nonnull (find_row (paste (window, LIST NOTE), "Check by hand"));
  press ("ctrl+e");
  editor = await_window (MUSTER_TYPE_EDITOR_WINDOW);
  click_text (editor, "Turn into a Restriction");
  dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);
  type_text ("shared");
  press ("Return");
  wait_until (find_widget (dialog, MUSTER_TYPE_PROVISO_FORM, 0) != NULL);
  settle (dialog);
  press ("1 Tab Return");
  wait_until (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (dialog))));
  type_text ("eelers");
  press ("Return Return ctrl+Return");
  wait_until (find_window (MUSTER_TYPE_PROVISO_WINDOW) == NULL);

  focus_window (editor);
  gtk_widget_activate_action (editor, "editor.create-army", NULL);
  wait_until (find_window (MUSTER_TYPE_EDITOR_WINDOW) == NULL);
  focus_window (window);
  gtk_widget_grab_focus (find_widget (window, MUSTER_TYPE_STEPPER, 2));
  press ("plus");
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);
  press ("plus");
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);
  wait_until (find_text (window, "Not Legal Yet") != NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "army.edit-list", NULL);
  editor = await_window (MUSTER_TYPE_EDITOR_WINDOW);
  g_assert_cmpstr (
      muster_list_draft_get_list (muster_editor_window_get_draft (MUSTER_EDITOR_WINDOW (editor)))
          ->id,
      ==, get_verdict (window)->army->list->id);
}

static void
amend_or_not (MusterWindow *window)
{
  GtkWidget *import = paste (window, NIKEPHORIANS);
  const MusterList *list;

  wait_until (find_text (import, "Apply the official amendment") != NULL);
  click (find_widget (import, GTK_TYPE_SWITCH, 0));
  list = finish (window);
  g_assert_cmpint (muster_list_find_row (list, MUSTER_SLOT_BONUS, 1)->profile.count, ==, 2);

  /* Pasted again, it is amended, and takes the place of the first copy. */
  paste (window, NIKEPHORIANS);
  wait_until (find_text (find_window (MUSTER_TYPE_IMPORT_WINDOW), "Apply the official") != NULL);
  press ("ctrl+Return");
  await_window (MUSTER_TYPE_REVIEW_WINDOW);
  press ("alt+u");
  wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);
  list = get_verdict (window)->army->list;
  g_assert_cmpint (muster_list_find_row (list, MUSTER_SLOT_BONUS, 1)->profile.count, ==, 1);
  g_assert_cmpuint (count_lists (window), ==, 1);
}

static void
decline_and_edit (MusterWindow *window)
{
  GtkWidget *import = paste (window, NIKEPHORIANS);
  g_autoptr (GPtrArray) lists = NULL;
  GtkWidget *editor;

  wait_until (find_text (import, "Apply the official amendment") != NULL);
  click (find_widget (import, GTK_TYPE_SWITCH, 0));
  click (find_text (import, "Add and Edit"));
  editor = await_window (MUSTER_TYPE_EDITOR_WINDOW);
  wait_until (find_text (editor, "Not applied") != NULL);
  lists = muster_own_lists_get_all (get_own_lists (window));
  g_assert_cmpint (muster_list_find_row (lists->pdata[0], MUSTER_SLOT_BONUS, 1)->profile.count, ==,
                   2);
}

static void
keep_as_force (MusterWindow *window)
{
  GtkWidget *import = paste (window, ENTRY);

  wait_until (find_text (import, "Keep as a Fixed Force") != NULL);
  click (find_text (import, "Keep as a Fixed Force"));
  wait_until (find_text (import, "5 core rows") != NULL);
  g_assert_cmpuint (count_rows (finish (window), MUSTER_SLOT_CORE), ==, 5);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_BY_HAND);
}

static void
edit_over_catalogue (MusterWindow *window)
{
  g_autoptr (JsonObject) json = NULL;
  g_autoptr (MusterList) renamed = NULL;
  GtkWidget *catalogue;
  GtkWidget *editor;

  paste (window, LIST);
  json = muster_list_to_json (finish (window));
  focus_window (window);
  press ("ctrl+n");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  press ("alt+e");
  editor = await_window (MUSTER_TYPE_EDITOR_WINDOW);

  muster_json_set_text (json, "name", "Fen Lords");
  renamed = muster_list_from_json (json, NULL);
  g_assert_true (muster_own_lists_put (get_own_lists (window), renamed, NULL));
  g_assert_null (find_text (catalogue, "Fen Lords"));
  gtk_window_close (GTK_WINDOW (editor));
  wait_until (find_text (catalogue, "Fen Lords") != NULL);
}

static const Scenario scenarios[] = {
  { "paste-impetus", paste_impetus },
  { "paste-impetus-entry", paste_impetus_entry },
  { "paste-medieval", paste_medieval },
  { "paste-and-name", paste_and_name },
  { "move-the-divider", move_the_divider },
  { "mend-a-doubt", mend_a_doubt },
  { "leave-unfinished", leave_unfinished },
  { "find-unfinished", find_unfinished },
  { "enter-before-the-list", enter_before_the_list },
  { "add-forces", add_forces },
  { "meet-binary", meet_binary },
  { "meet-scenario-file", meet_scenario_file },
  { "keep-house", keep_house },
  { "paste-in-catalogue", paste_in_catalogue },
  { "restrict-and-break", restrict_and_break },
  { "amend-or-not", amend_or_not },
  { "decline-and-edit", decline_and_edit },
  { "keep-as-force", keep_as_force },
  { "edit-over-catalogue", edit_over_catalogue },
  { "replace-from-file", replace_from_file },
  { NULL },
};

static void
test_unfinished (void)
{
  run_app ("leave-unfinished", NULL);
  run_app ("find-unfinished", NULL);
}

static void
test_text_files (void)
{
  g_autofree char *scenario = build_home_path ("raid.txt");
  g_autofree char *photo = build_home_path ("photo.png");

  write_file (scenario, SCENARIO, -1);
  write_file (photo, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", 20);
  run_app ("add-forces", scenario);
  run_app ("meet-binary", photo);
}

static void
test_scenario_file (void)
{
  run_app ("meet-scenario-file",
           g_test_get_filename (G_TEST_DIST, "data", "scenario-v1.json", NULL));
}

static void
test_own_lists (void)
{
  g_autoptr (JsonObject) json = muster_list_to_json (muster_catalogue_lookup (LOMBARDS));
  g_autofree char *path = build_home_path ("list.json");
  g_autofree char *spoilt = muster_file_build_data_path ("lists/spoilt.json");
  g_autoptr (MusterList) list = NULL;

  muster_json_set_text (muster_json_ensure_object (json, "source"), "checked_by", "the club");
  list = muster_list_from_json (json, NULL);
  write_file (path, list->json, -1);
  write_file (spoilt, "{", -1);
  run_app ("keep-house", path);
  run_app ("replace-from-file", NULL);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv, scenarios);

  g_test_add_data_func ("/import/paste", "paste-and-name", run_in_turn);
  g_test_add_data_func ("/import/impetus", "paste-impetus", run_in_turn);
  g_test_add_data_func ("/import/impetus-entry", "paste-impetus-entry", run_in_turn);
  g_test_add_data_func ("/import/medieval", "paste-medieval", run_in_turn);
  g_test_add_data_func ("/import/divider", "move-the-divider", run_in_turn);
  g_test_add_data_func ("/import/fatal-doubt", "mend-a-doubt", run_in_turn);
  g_test_add_data_func ("/import/entry", "enter-before-the-list", run_in_turn);
  g_test_add_data_func ("/import/from-catalogue", "paste-in-catalogue", run_in_turn);
  g_test_add_data_func ("/import/restriction", "restrict-and-break", run_in_turn);
  g_test_add_data_func ("/import/amendment", "amend-or-not", run_in_turn);
  g_test_add_data_func ("/import/amendment-declined", "decline-and-edit", run_in_turn);
  g_test_add_data_func ("/import/keep-as-force", "keep-as-force", run_in_turn);
  g_test_add_data_func ("/import/edit-over-catalogue", "edit-over-catalogue", run_in_turn);
  g_test_add_func ("/import/unfinished", test_unfinished);
  g_test_add_func ("/import/text-files", test_text_files);
  g_test_add_func ("/import/scenario-file", test_scenario_file);
  g_test_add_func ("/import/own-lists", test_own_lists);

  return g_test_run ();
}
