/* Starting battles, and finding them again, from the real window. */

#include "gui/battles/muster-battle-shelf.h"
#include "gui/battles/muster-draft-window.h"
#include "gui/battles/muster-record-bar.h"
#include "gui/battles/muster-start-window.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "share/muster-printout.h"
#include "storage/muster-file.h"
#include "table-support.h"

static MusterBattleLibrary *
get_battles (MusterWindow *window)
{
  return muster_library_get_battles (muster_window_get_library (window));
}

static guint
count_battles (MusterWindow *window)
{
  return g_list_model_get_n_items (muster_battle_library_get_items (get_battles (window)));
}

static guint
count_armies (MusterWindow *window)
{
  return g_list_model_get_n_items (muster_library_get_entries (muster_window_get_library (window)));
}

static const MusterBattleHeader *
get_header (MusterWindow *window)
{
  return muster_battle_get_header (
      muster_tabletop_get_battle (muster_window_get_tabletop (window)));
}

static void
await_table (MusterWindow *window, const char *title)
{
  g_autofree char *actual = NULL;

  wait_until (muster_window_get_tabletop (window) != NULL);
  actual = muster_state_dup_title (get_state (window));
  g_assert_cmpstr (actual, ==, title);
  focus_window (window);
}

static void
leave_table (MusterWindow *window)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.leave-table", NULL));
  settle (window);
}

static GtkWidget *
await_shelf (MusterWindow *window)
{
  wait_until (find_widget (window, MUSTER_TYPE_BATTLE_SHELF, 0) != NULL &&
              muster_battle_library_is_loaded (get_battles (window)));
  settle (window);

  return find_widget (window, MUSTER_TYPE_BATTLE_SHELF, 0);
}

static GtkWidget *
open_start_window (MusterWindow *window)
{
  open_by_search (window, "Mine");
  click_text (window, "Start Battle");

  return await_window (MUSTER_TYPE_START_WINDOW);
}

static void
save_mine (void)
{
  g_autofree char *path = build_army_path ("mine.json");

  save_army (path, LOMBARDS, "Mine", "'b3': 2");
}

static void
meet_stranger (MusterWindow *window)
{
  GtkWidget *start;

  press ("ctrl+b");
  start = await_window (MUSTER_TYPE_START_WINDOW);
  type_text ("Goths & <Huns>\tmany");
  press ("Return");
  wait_until (find_text (start, "Break point: this should be a whole number") != NULL);
  g_assert_cmpuint (count_battles (window), ==, 0);

  press ("ctrl+a");
  type_text ("4\t7");
  click_text (start, "Scoreboard mode");
  click_text (start, "Start");
  await_table (window, "Mine v Goths & <Huns>");
  g_assert_null (get_header (window)->armies[1]);
  g_assert_cmpstr (get_header (window)->sources[0], ==, "mine.json");
  g_assert_cmpint (get_figure (window, "b", "break_point"), ==, 4);
  g_assert_cmpint (get_figure (window, "b", "initiative"), ==, 7);
  g_assert_true (get_figure (window, "battle", "scoreboard"));
  leave_table (window);
}

/* The options are remembered, and the last opponent's figures are not. */
static void
meet_nameless (MusterWindow *window)
{
  open_start_window (window);
  press ("Return");
  await_table (window, "Mine v Opponent");
  g_assert_true (get_figure (window, "battle", "scoreboard"));
  g_assert_cmpint (get_figure (window, "b", "break_point"), ==, MUSTER_UNKNOWN);
}

static void
test_stranger (void)
{
  save_mine ();
  run_app ("meet-stranger", NULL);
  run_app ("meet-nameless", NULL);
}

static void
meet_saved (MusterWindow *window)
{
  GtkWidget *start = open_start_window (window);

  g_assert_null (find_text (start, "may still fight"));
  click_text (start, "Saved");
  wait_until (find_text (start, "This army is not legal, but it may still fight") != NULL);
  click_text (start, "Start");
  await_table (window, "Mine v Theirs");
  g_assert_cmpstr (get_header (window)->sources[1], ==, "theirs.json");

  /* Both sides stand in the proposed divisions. */
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      g_autoptr (GArray) line =
          get_state (window)->game->play->list_postings (get_state (window), MUSTER_SIDE_A + i);

      g_assert_cmpuint (line->len, ==, get_state (window)->n_units[i]);
    }
}

static void
test_saved (void)
{
  g_autofree char *path = build_army_path ("theirs.json");

  save_mine ();
  save_army (path, NORMANS, "Theirs", "'b1': 12");
  run_app ("meet-saved", NULL);
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

/* GTK's own chooser takes keys differently from one version to the next. */
static void
choose_file (GtkWidget *start, const char *name)
{
  g_autofree char *path = build_home_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWidget *chooser;

  focus_window (start);
  click_text (start, "Open…");
  chooser = await_window (GTK_TYPE_FILE_CHOOSER_DIALOG);
  gtk_file_chooser_set_file (GTK_FILE_CHOOSER (chooser), file, NULL);
  wait_until (has_chosen (GTK_FILE_CHOOSER (chooser), file));
  click (gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT));
}

static void
meet_file (MusterWindow *window)
{
  GtkWidget *start = open_start_window (window);

  click_text (start, "File");
  click_text (start, "Start");
  wait_until (find_text (start, "Choose your opponent’s army first") != NULL);

  choose_file (start, "empty.json");
  g_assert_nonnull (find_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "The file is empty"));
  press ("Escape");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);

  choose_file (start, "sheet.pdf");
  wait_until (find_text (start, "Printed") != NULL);

  choose_file (start, "entry.json");
  wait_until (find_text (start, "Mailed <&>") != NULL);
  focus_window (start);
  click_text (start, "Start");
  await_table (window, "Mine v Mailed <&>");
  g_assert_null (get_header (window)->sources[1]);
  g_assert_cmpuint (count_armies (window), ==, 1);
}

static void
save_sheet (const char *path, const char *name)
{
  g_autoptr (MusterArmyData) army = test_new_army (NORMANS, "'b1': 1");
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autoptr (GBytes) pdf = NULL;

  muster_text_assign (&army->name, name);
  verdict = muster_verdict_new (army, NULL);
  g_ptr_array_add (armies, verdict);
  pdf = muster_printout_write (&(MusterPrintout){ .armies = armies,
                                                  .kind = army->list->game->sheets,
                                                  .format = MUSTER_FORMAT_PDF },
                               NULL);
  g_assert_true (muster_file_write (path, pdf, NULL));
}

static void
test_file (void)
{
  g_autofree char *path = build_home_path ("entry.json");
  g_autofree char *empty = build_home_path ("empty.json");
  g_autofree char *sheet = build_home_path ("sheet.pdf");

  save_mine ();
  save_sheet (sheet, "Printed");
  save_army (path, NORMANS, "Mailed <&>", "'b1': 1");
  g_assert_true (g_file_set_contents (empty, "", -1, NULL));
  run_app ("meet-file", NULL);
}

static void
meet_list (MusterWindow *window)
{
  GtkWidget *start = open_start_window (window);
  GtkWidget *draft;
  const MusterVerdict *opponent;

  click_text (start, "List");
  click_text (start, "Choose…");
  await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  type_text ("later lombard");
  press ("Return");
  draft = await_window (MUSTER_TYPE_DRAFT_WINDOW);
  press ("plus");
  wait_until (find_text (draft, "Rests on 1 assumption") != NULL);
  click_text (draft, "Rests on 1 assumption");
  wait_until (find_text (draft, "Rounding of the break point") != NULL);
  g_assert_null (find_text (draft, "Change…"));
  press ("Escape");
  wait_until (find_text (draft, "Rounding of the break point") == NULL);
  click_text (draft, "Done");

  wait_until (find_text (start, "11 of 75 points") != NULL);
  focus_window (start);
  click_text (start, "Start");
  await_table (window, "Mine v Later Lombard Kingdom");
  opponent = get_state (window)->armies[1];
  g_assert_cmpint (opponent->roster.spent, ==, 11);
  g_assert_cmpuint (count_armies (window), ==, 1);
  g_assert_cmpint (get_state (window)->armies[0]->roster.spent, ==, 16);
}

static void
test_list (void)
{
  save_mine ();
  run_app ("meet-list", NULL);
}

/* The Lombards win one, draw one, and leave one in its first turn. */
static void
play_three (MusterWindow *window)
{
  start_battle (window);
  give_command (window, "end by=concession winner=a");
  start_battle (window);
  give_command (window, "end by=time winner=draw");
  start_battle (window);
  give_command (window, "next roll=no");
  give_command (window, "hit unit=b1");
  leave_table (window);
}

static void
resume (MusterWindow *window)
{
  GtkWidget *shelf = await_shelf (window);

  g_assert_nonnull (find_text (shelf, "cut <&>.jsonl"));
  g_assert_nonnull (find_text (shelf, "Line 1"));
  g_assert_null (find_text (shelf, "Victory"));
  click_text (shelf, "Turn 1");
  await_table (window, "Lombards v Normans");
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 1);
  leave_table (window);

  click_text (shelf, "2 finished");
  wait_until (find_text (shelf, "Victory for Lombards by concession") != NULL);
  click_text (shelf, "2 finished");
  wait_until (find_text (shelf, "Victory") == NULL);

  press ("ctrl+f");
  type_text ("draw");
  press ("Return");
  await_table (window, "Lombards v Normans");
  g_assert_cmpint (get_figure (window, "battle", "winner"), ==, MUSTER_WINNER_DRAW);
}

static void
test_resume (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "muster", "battles", "cut <&>.jsonl", NULL);

  run_app ("play-three", NULL);
  g_assert_true (g_file_set_contents (path, "{\"format\": \"muster-b\n", -1, NULL));
  run_app ("resume", NULL);
}

static void
find_newest (MusterWindow *window)
{
  GtkWidget *scroller;
  graphene_rect_t bounds;

  for (int i = 0; i < 9; i++)
    start_battle (window);
  leave_table (window);
  await_shelf (window);

  /* Battles are in order of the second at which they were last played. */
  for (gint64 end = g_get_monotonic_time () + G_TIME_SPAN_SECOND; g_get_monotonic_time () < end;)
    settle (window);
  start_battle_as (window, "Newest");
  leave_table (window);
  scroller = find_widget (await_shelf (window), GTK_TYPE_SCROLLED_WINDOW, 0);
  g_assert_nonnull (find_text (scroller, "Newest"));
  g_assert_true (gtk_widget_compute_bounds (find_text (scroller, "Newest"), scroller, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
}

static void
read_record (MusterWindow *window)
{
  GtkWidget *bar;

  open_by_search (window, "Normans");
  wait_until (find_text (window, "Won 0 · Drawn 1 · Lost 1") != NULL);
  open_by_search (window, "Mine");
  wait_until (find_text (window, "Drawn") == NULL);
  open_by_search (window, "Lombards");
  wait_until (find_text (window, "Won 1 · Drawn 1 · Lost 0") != NULL);

  bar = find_widget (window, MUSTER_TYPE_RECORD_BAR, 0);
  click_text (bar, "3 battles");
  click_text (bar, "Turn 1");
  await_table (window, "Lombards v Normans");
  give_command (window, "end by=concession winner=b");
  leave_table (window);
  wait_until (find_text (window, "Won 1 · Drawn 1 · Lost 1") != NULL);
}

static void
test_record (void)
{
  save_mine ();
  run_app ("play-three", NULL);
  run_app ("read-record", NULL);
}

static void
delete_unfinished (MusterWindow *window)
{
  GtkWidget *row = gtk_widget_get_parent (find_text (await_shelf (window), "Turn 1"));

  gtk_widget_grab_focus (gtk_widget_get_parent (row));
  press ("Delete");
  wait_until (count_battles (window) == 2);
  g_assert_cmpuint (count_armies (window), ==, 2);
}

static void
delete_and_undo (MusterWindow *window)
{
  delete_unfinished (window);
  wait_until (find_text (window, "Deleted “Lombards v Normans”") != NULL);
  click_text (window, "Undo");
  wait_until (find_text (window, "Turn 1") != NULL);
}

static void
find_two (MusterWindow *window)
{
  g_assert_null (find_text (await_shelf (window), "Turn 1"));
  g_assert_cmpuint (count_battles (window), ==, 2);
}

static void
test_delete (void)
{
  run_app ("play-three", NULL);
  run_app ("delete-and-undo", NULL);
  run_app ("delete-unfinished", NULL);
  run_app ("find-two", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "meet-stranger", meet_stranger },
    { "meet-nameless", meet_nameless },
    { "meet-saved", meet_saved },
    { "meet-file", meet_file },
    { "meet-list", meet_list },
    { "play-three", play_three },
    { "resume", resume },
    { "find-newest", find_newest },
    { "read-record", read_record },
    { "delete-and-undo", delete_and_undo },
    { "delete-unfinished", delete_unfinished },
    { "find-two", find_two },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/battles/start/stranger", test_stranger);
  g_test_add_func ("/battles/start/saved", test_saved);
  g_test_add_func ("/battles/start/file", test_file);
  g_test_add_func ("/battles/start/list", test_list);
  g_test_add_func ("/battles/resume", test_resume);
  g_test_add_data_func ("/battles/newest-in-view", "find-newest", run_in_turn);
  g_test_add_func ("/battles/record", test_record);
  g_test_add_func ("/battles/delete", test_delete);

  return g_test_run ();
}
