/* An evening at the checker's desk, in the real window. */

#include "gui/battles/muster-start-window.h"
#include "gui/desk/muster-desk-players-window.h"
#include "gui/desk/muster-desk-rival-window.h"
#include "gui/desk/muster-desk-row.h"
#include "gui/desk/muster-desk-window-private.h"
#include "gui/event/muster-event-editor.h"
#include "gui/export/muster-export-window.h"
#include "gui/import/muster-source-view.h"
#include "share/muster-printout.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "window-support.h"

#define EVENT_NAME "Spring & <Open>"
#define LEGAL "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2"
#define OVERSPENT "'b1': 1, 'b2': 4, 'b3': 4, 'b5': 2"
#define N_MANY 300

#define LOMBARD_ROWS                                                                               \
  "H4 L2 BP 6 Init 5\n"                                                                            \
  "Core\n"                                                                                         \
  "2 HC(d) * 5(1)0 +1 Lances\n"                                                                    \
  "4 HC(d!) * 4(1)0 +1 Lances\n"                                                                   \
  "2 SI 2(1)1 +2 Bows\n"                                                                           \
  "Bonus\n"                                                                                        \
  "1 HC(d) * 5(1)0 +1 Lances 11\n"                                                                 \
  "3 HC(d!) * 4(1)0 +1 Lances 27\n"                                                                \
  "4 FT * 5(1)0 +1 Spears/Bows 32\n"                                                               \
  "2 SI 2(1)1 +2 Bows 4\n"
#define LOMBARD_TEXT "Later Lombard Kingdom, 712 to 774 AD\n" LOMBARD_ROWS

#define UNKNOWN_TEXT                                                                               \
  "Marsh Lords, 600 to 700 AD\n"                                                                   \
  "H3 L3 BP 4 Init 4\n"                                                                            \
  "Core\n"                                                                                         \
  "3 WB * 5(1)2 +1 Various\n"                                                                      \
  "2 LC 2(0)0 +1 Javelins\n"                                                                       \
  "Bonus\n"                                                                                        \
  "4 WB * 5(1)2 +1 Various 20\n"                                                                   \
  "2 LI 4(1)2 +1 Javelins 14\n"                                                                    \
  "Total 34\n"

static void
put_file (const char *name, GBytes *contents)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "entries", name, NULL);

  g_assert_true (muster_file_make_parents (path, NULL) && muster_file_write (path, contents, NULL));
  g_bytes_unref (contents);
}

static void
put_text (const char *name, const char *text)
{
  put_file (name, g_bytes_new (text, strlen (text)));
}

static GBytes *
export_army (const char *player, const char *purchases, MusterFormatId format)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, purchases);
  g_autoptr (GPtrArray) verdicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);

  muster_text_assign (&army->player, player);
  g_ptr_array_add (verdicts, muster_verdict_new (army, NULL));

  return muster_printout_write (
      &(MusterPrintout){ verdicts, .kind = army->list->game->sheets, .format = format }, NULL);
}

static void
fill_folder (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LEGAL);

  muster_text_assign (&army->player, "Player One");
  put_file ("one.json", muster_army_file_export (army, NULL));
  put_file ("two.pdf", export_army ("Player Two", LEGAL, MUSTER_FORMAT_PDF));
  put_file ("three.txt", export_army ("Player Three", OVERSPENT, MUSTER_FORMAT_TEXT));
  put_text ("four.eml", "From: Player Four <four@example.org>\nDate: Tue, 3 Mar 2026 10:00:00 "
                        "+0000\nSubject: My list\n\n" LOMBARD_TEXT);
  put_file ("photo.png", export_army ("Player Five", LEGAL, MUSTER_FORMAT_PNG));
  put_text ("marsh.txt", UNKNOWN_TEXT);
  put_text ("cut.json", "{ \"format\": \"muster-army\", \"version\": ");
}

static MusterDeskWindow *
await_desk (void)
{
  MusterDeskWindow *desk = MUSTER_DESK_WINDOW (await_window (MUSTER_TYPE_DESK_WINDOW));

  wait_until (!muster_desk_is_busy (desk->desk));

  return desk;
}

/* It makes the event if there is none. */
static MusterDeskWindow *
open_desk (MusterWindow *window)
{
  MusterEvents *events = muster_library_get_events (muster_window_get_library (window));
  g_autoptr (GPtrArray) all = muster_events_get_all (events);
  const MusterGame *game = muster_catalogue_lookup (LOMBARDS)->game;

  if (all->len == 0)
    {
      MusterEvent *event = muster_event_new (game, muster_catalogue_get_rules (game));

      muster_text_assign (&event->name, EVENT_NAME);
      g_assert_true (muster_events_put (events, event, NULL));
      g_ptr_array_add (all, event);
    }
  muster_desk_window_show (window, ((MusterEvent *) all->pdata[0])->id);

  return await_desk ();
}

static guint
count_entries (MusterDeskWindow *desk)
{
  return g_list_model_get_n_items (G_LIST_MODEL (desk->desk));
}

static MusterDeskEntry *
get_selected (MusterDeskWindow *desk)
{
  return muster_desk_table_get_selected (desk->table);
}

static void
await_text (gpointer root, const char *text)
{
  wait_until (find_text (root, text) != NULL);
}

static void
await_closing (GType type, gpointer window_under)
{
  wait_until (find_window (type) == NULL);
  focus_window (window_under);
}

static void
choose_path (const char *keys, const char *name, gpointer window_under)
{
  g_autofree char *path = build_home_path (name);
  GtkWindow *chooser = GTK_WINDOW (await_window (GTK_TYPE_FILE_CHOOSER_DIALOG));

  /* The chooser's completion would race with typing, and add letters of its own. */
  press (keys);
  wait_until (GTK_IS_EDITABLE (gtk_window_get_focus (chooser)));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);
  settle (chooser);
  press ("Return");
  await_closing (GTK_TYPE_FILE_CHOOSER_DIALOG, window_under);
}

/* As a file manager copies it. */
static void
paste_folder (MusterDeskWindow *desk)
{
  g_autofree char *path = build_home_path ("entries");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (desk)), GDK_TYPE_FILE_LIST,
                     &(GSList){ folder });
  gtk_widget_activate_action (GTK_WIDGET (desk), "desk.paste", NULL);
}

static void
paste (MusterDeskWindow *desk, const char *text)
{
  guint n_entries = count_entries (desk);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (desk)), text);
  press ("ctrl+v");
  wait_until (count_entries (desk) > n_entries && desk->n_taking == 0);
}

static void
look_up (MusterDeskWindow *desk, const char *title)
{
  press ("ctrl+f ctrl+a");
  type_text (title);
  press ("Return");
  g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, title);
}

static void
first_evening (MusterWindow *window)
{
  MusterDeskWindow *desk;
  GtkWidget *export;
  g_autofree char *reply = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-event", NULL);
  await_window (MUSTER_TYPE_EVENT_EDITOR);
  type_text (EVENT_NAME);
  click_text (find_window (MUSTER_TYPE_EVENT_EDITOR), "Create");
  await_closing (MUSTER_TYPE_EVENT_EDITOR, window);
  click_text (window, "Check Entries");
  desk = await_desk ();

  click_text (desk, "Add a Folder");
  choose_path ("ctrl+l", "entries", desk);
  await_text (desk, "Added 7 entries");
  for (const char *const *count =
           (const char *[]){ "All 7", "Legal 3", "Illegal 1", "Not Checked 1", "To Be Typed 1",
                             "Unreadable 1", "4 Need You", NULL };
       *count != NULL; count++)
    await_text (desk, *count);

  look_up (desk, "Player Four");
  g_assert_cmpstr (muster_desk_entry_get_received (get_selected (desk)), ==, "2026-03-03");
  await_text (desk->pane, "74 of 75 points");
  click_text (desk->pane, "Line ");
  g_assert_cmpuint (muster_source_view_get_line (
                        MUSTER_SOURCE_VIEW (find_widget (desk, MUSTER_TYPE_SOURCE_VIEW, 0))),
                    >, 8);

  look_up (desk, "Player Three");
  press ("ctrl+r");
  reply = dup_copied (desk);
  assert_contains (reply, "Player Three");
  assert_contains (reply, "83");

  press ("alt+a");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  type_text ("A <junior> & a guest\r");
  await_closing (ADW_TYPE_MESSAGE_DIALOG, desk);
  await_text (desk, "Accepted 1");

  press ("ctrl+e");
  choose_path ("ctrl+a", "table.csv", desk);

  press ("ctrl+p");
  export = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  await_text (export, "3 entries are left out");
  press ("ctrl+s");
  choose_path ("ctrl+a", "sheets.pdf", export);
  await_text (export, "Saved");
  gtk_window_close (GTK_WINDOW (export));
  await_closing (MUSTER_TYPE_EXPORT_WINDOW, desk);
}

static void
type_the_photograph (MusterDeskWindow *desk)
{
  look_up (desk, "photo.png");
  wait_until (find_widget (desk->pane, GTK_TYPE_PICTURE, 0) != NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (desk)), LOMBARD_TEXT);
  press ("Return ctrl+v");
  await_text (desk->pane, "74 of 75 points");
  press ("F2");
  type_text ("Player Five\t2026-02-31\r");
  press ("ctrl+a");
  type_text ("2026-02-28\r");
  g_assert_cmpstr (muster_desk_entry_get_player (get_selected (desk)), ==, "Player Five");
  g_assert_cmpstr (muster_desk_entry_get_received (get_selected (desk)), ==, "2026-02-28");
  g_assert_cmpuint (count_entries (desk), ==, 7);
}

static void
adopt_the_list (MusterDeskWindow *desk)
{
  guint n_rows;

  look_up (desk, "marsh.txt");
  n_rows = muster_desk_entry_get_check (get_selected (desk))->book_rows->len;
  press ("Return");
  for (guint i = 0; i < n_rows; i++)
    {
      g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (desk->actions), "adopt"));
      press ("space");
      wait_until (muster_desk_entry_is_ticked (get_selected (desk), i));
    }
  press ("Return");
  wait_until (muster_desk_entry_get_check (get_selected (desk))->verdict != NULL);
  g_assert_cmpuint (muster_desk_get_event (desk->desk)->lists->len, ==, 1);

  click_text (desk, "Undo");
  await_text (desk->pane, "Not Checked");
  g_assert_cmpuint (muster_desk_get_event (desk->desk)->lists->len, ==, 0);
}

static void
second_evening (MusterWindow *window)
{
  MusterDeskWindow *desk = open_desk (window);

  look_up (desk, "Player Three");
  await_text (desk->pane, "A <junior> & a guest");
  click_text (desk->pane, "Withdraw Acceptance");
  await_text (desk, "Illegal 1");

  type_the_photograph (desk);
  adopt_the_list (desk);

  look_up (desk, "cut.json");
  press ("Delete");
  g_assert_cmpuint (count_entries (desk), ==, 6);
  press ("ctrl+z");
  g_assert_cmpuint (count_entries (desk), ==, 7);

  for (const char *const *title = (const char *[]){ "marsh.txt", "Player Three", "cut.json", NULL };
       *title != NULL; title++)
    {
      press ("F8");
      g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, *title);
    }

  paste_folder (desk);
  await_text (desk, "The desk has those already");
}

static void
test_evenings (void)
{
  g_autofree char *pdf = build_home_path ("sheets.pdf");
  g_autofree char *table = build_home_path ("table.csv");
  const char *argv[] = { "pdftotext", "-raw", pdf, "-", NULL };
  g_autofree char *text = NULL;
  g_autofree char *csv = NULL;

  fill_folder ();
  run_app ("first-evening", NULL);
  run_app ("second-evening", NULL);

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));
  g_assert_true (g_file_get_contents (table, &csv, NULL, NULL));
  for (const char *const *player =
           (const char *[]){ "Player One", "Player Two", "Player Three", "Player Four", NULL };
       *player != NULL; player++)
    {
      assert_contains (text, *player);
      assert_contains (csv, *player);
    }
  assert_contains (text, EVENT_NAME);
  assert_contains (text, "83 of 75 points");
  g_assert_null (strstr (text, "Marsh Lords"));
  assert_contains (csv, "Marsh Lords");
  assert_contains (csv, "A <junior> & a guest");
}

static void
expect_players (MusterDeskWindow *desk)
{
  g_autofree char *names = NULL;
  GtkWidget *players;

  click_text (desk, "Players…");
  players = await_window (MUSTER_TYPE_DESK_PLAYERS_WINDOW);
  type_text ("Player One\rPlayer Two\rPlayer Three");
  await_text (players, "2 of 3 yet to send");
  click_text (players, "Copy Their Names");
  names = dup_copied (desk);
  g_assert_cmpstr (names, ==, "Player Two\nPlayer Three");
  gtk_window_close (GTK_WINDOW (players));
  await_closing (MUSTER_TYPE_DESK_PLAYERS_WINDOW, desk);
  await_text (desk, "2 Yet to Send");
}

static void
answer_questions (MusterWindow *window)
{
  g_autoptr (GBytes) first = export_army ("", OVERSPENT, MUSTER_FORMAT_CODE);
  g_autoptr (GBytes) second = export_army ("Player One", LEGAL, MUSTER_FORMAT_TEXT);
  MusterDeskWindow *desk = open_desk (window);
  GtkWidget *question;

  paste (desk, g_bytes_get_data (first, NULL));
  type_text ("Player One");
  paste (desk, g_bytes_get_data (second, NULL));
  question = await_window (MUSTER_TYPE_DESK_RIVAL_WINDOW);
  await_text (question, "Skilpors");
  await_text (question, "First: Illegal");
  press ("Return");
  await_closing (MUSTER_TYPE_DESK_RIVAL_WINDOW, desk);
  await_text (desk, "Replaced 1");
  await_text (desk, "Legal 1");

  press ("alt+Up");
  click_text (desk->pane, "Count It Again");
  await_text (desk, "Second Entry 1");
  press ("F8 Return");
  click_text (await_window (MUSTER_TYPE_DESK_RIVAL_WINDOW), "Keep Both");
  await_closing (MUSTER_TYPE_DESK_RIVAL_WINDOW, desk);
  await_text (desk, "Legal 1");
  await_text (desk, "Illegal 1");
  expect_players (desk);

  paste (desk, "Lombards\nH4 L2 BP 3 Init 6\nCore\n3 HC(d) * 5(1)0 +1 Lances\n4 HC(d!) * 4(1)0 +1 "
               "Lances\nBonus\n1 HC(d) * "
               "5(1)0 +1 Lances 11\n");
  await_text (desk->pane, "Which List?");
  type_text ("Player Two\r");
  await_text (desk, "1 Yet to Send");
  click_text (find_widget (desk->pane, GTK_TYPE_LIST_BOX, 0), "Later Lombard Kingdom");
  g_assert_cmpstr (muster_desk_entry_get_check (get_selected (desk))->verdict->army->list->id, ==,
                   LOMBARDS);

  gtk_widget_activate_action (GTK_WIDGET (desk), "desk.fight", NULL);
  click_text (await_window (MUSTER_TYPE_START_WINDOW), "Start");
  wait_until (muster_window_get_tabletop (window) != NULL);
}

static void
test_questions (void)
{
  g_autofree char *own = build_army_path ("own.json");

  save_army (own, LOMBARDS, "Iron Crown", LEGAL);
  run_app ("answer-questions", NULL);
}

static void
undo_by_toast (MusterWindow *window)
{
  MusterDeskWindow *desk = open_desk (window);
  GtkWidget *toast;

  paste_folder (desk);
  await_text (desk, "Added 7 entries");
  for (const char *const *title = (const char *[]){ "cut.json", "marsh.txt", "photo.png", NULL };
       *title != NULL; title++)
    {
      look_up (desk, *title);
      press ("Delete");
    }

  /* The key takes the last toast away with its removal. The next is closed, and the first returns.
   */
  press ("ctrl+z");
  await_text (desk, "Removed “marsh.txt”");
  g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, "photo.png");
  toast = gtk_widget_get_ancestor (find_text (desk, "Removed “marsh.txt”"),
                                   g_type_from_name ("AdwToastWidget"));
  click (gtk_widget_get_last_child (toast));
  await_text (desk, "Removed “cut.json”");
  click_text (desk, "Undo");
  wait_until (count_entries (desk) == 6);
  g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, "cut.json");

  press ("ctrl+z");
  g_assert_cmpuint (count_entries (desk), ==, 7);
}

static void
test_undo_by_toast (void)
{
  fill_folder ();
  run_app ("undo-by-toast", NULL);
}

static void
take_many (MusterWindow *window)
{
  MusterDeskWindow *desk = open_desk (window);

  paste_folder (desk);
  wait_until (desk->n_taking > 0);
  gtk_widget_activate_action (GTK_WIDGET (desk), "desk.cancel", NULL);
  await_text (desk, "Stopped after");
  g_assert_cmpuint (count_entries (desk), <, N_MANY);

  paste_folder (desk);
  await_text (desk, "All " G_STRINGIFY (N_MANY));
  wait_until (desk->n_taking == 0);
  look_up (desk, "Table 299.txt");
  press ("ctrl+f Escape");
  click_text (desk->table, "Player ▴");
  press ("Escape Home");
  g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, "Table 300.txt");

  gtk_window_set_default_size (GTK_WINDOW (desk), 360, 640);
  wait_until (!gtk_widget_get_mapped (GTK_WIDGET (desk->pane)));
  press ("Return");
  await_text (desk->pane, "74 of 75 points");
  settle (desk);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (desk->pages)), <=, 360);
  click (desk->back);
  wait_until (find_widget (desk, MUSTER_TYPE_DESK_ROW, 0) != NULL);
  click (find_widget (desk, MUSTER_TYPE_DESK_ROW, 1));
  wait_until (gtk_widget_get_mapped (GTK_WIDGET (desk->pane)));
  g_assert_cmpstr (muster_desk_entry_get_title (get_selected (desk)), ==, "Table 299.txt");
}

static void
test_many (void)
{
  for (guint i = 1; i <= N_MANY; i++)
    {
      g_autofree char *name = g_strdup_printf ("Table %u.txt", i);
      g_autofree char *text = g_strdup_printf (LOMBARD_TEXT "\nSent from table %u\n", i);

      put_text (name, text);
    }
  run_app ("take-many", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "first-evening", first_evening },
    { "second-evening", second_evening },
    { "answer-questions", answer_questions },
    { "undo-by-toast", undo_by_toast },
    { "take-many", take_many },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/desk/two-evenings", test_evenings);
  g_test_add_func ("/desk/questions", test_questions);
  g_test_add_func ("/desk/undo-by-toast", test_undo_by_toast);
  g_test_add_func ("/desk/many-and-narrow", test_many);

  return g_test_run ();
}
