/* What holds for every dialog and second window, and for the window behind it. */

#include "core/muster-text.h"
#include "editor-support.h"
#include "gui/desk/muster-desk-window.h"
#include "gui/editor/rows/muster-row-line.h"
#include "gui/help/muster-help-window.h"
#include "gui/widgets/muster-dialogs.h"
#include "storage/muster-catalogue.h"

#define NARROWEST 360
#define ANSWER_KEY "answer"

static void
assert_opens_narrow (GType type)
{
  GtkWidget *window = await_window (type);

  settle (window);
  g_assert_cmpint (gtk_widget_get_width (window), <=, NARROWEST);
  gtk_window_close (GTK_WINDOW (window));
  wait_until (find_window (type) == NULL);
}

/* These two stand by themselves, with no parent to take a size from. */
static void
open_from_narrow_window (MusterWindow *window)
{
  const MusterGame *game = muster_catalogue_lookup (LOMBARDS)->game;
  g_autoptr (MusterEvent) event = muster_event_new (game, muster_catalogue_get_rules (game));
  MusterEvents *events = muster_library_get_events (muster_window_get_library (window));

  gtk_window_set_default_size (GTK_WINDOW (window), NARROWEST, 640);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= NARROWEST);
  settle (window);

  press ("F1");
  assert_opens_narrow (MUSTER_TYPE_HELP_WINDOW);

  muster_text_assign (&event->name, "Spring Open");
  g_assert_true (muster_events_put (events, event, NULL));
  muster_desk_window_show (window, event->id);
  assert_opens_narrow (MUSTER_TYPE_DESK_WINDOW);
}

static void
keep_answer (gpointer window, const char *text)
{
  g_object_set_data_full (window, ANSWER_KEY, g_strdup (text), g_free);
}

static void
answer_with_nothing (MusterWindow *window)
{
  MusterQuestion question = { "Your Name", .accept = "_Accept", .text = "" };
  GtkWidget *dialog;

  muster_dialog_ask (GTK_WIDGET (window), &question, keep_answer, window);
  dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);
  g_assert_false (gtk_widget_is_sensitive (find_text (dialog, "Accept")));
  type_text (" ");
  g_assert_false (gtk_widget_is_sensitive (find_text (dialog, "Accept")));

  type_text ("Player One \r");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  g_assert_cmpstr (g_object_get_data (G_OBJECT (window), ANSWER_KEY), ==, "Player One");
}

static MusterRowLine *
get_focus_line (MusterEditorWindow *editor)
{
  return MUSTER_ROW_LINE (
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (editor)), MUSTER_TYPE_ROW_LINE));
}

/* The focus follows its row, and stays in its column. */
static void
change_list_behind_dialog (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "transient-for", editor, NULL);

  press ("Right Right alt+Down");
  g_assert_cmpint (muster_row_line_get_column (get_focus_line (editor)), ==, 2);
  gtk_window_present (dialog);
  focus_window (dialog);
  wait_until (!gtk_window_is_active (GTK_WINDOW (editor)));

  gtk_widget_activate_action (GTK_WIDGET (editor), "editor.undo", NULL);
  gtk_window_destroy (dialog);
  focus_window (editor);
  g_assert_true (muster_row_line_get_row (get_focus_line (editor)) ==
                 get_row (editor, MUSTER_SLOT_CORE, 1));
  g_assert_cmpint (muster_row_line_get_column (get_focus_line (editor)), ==, 2);
  close_editor (editor);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "/dialogs/narrow", open_from_narrow_window },
    { "/dialogs/empty-answer", answer_with_nothing },
    { "/dialogs/focus-behind", change_list_behind_dialog },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    g_test_add_data_func (scenario->name, scenario->name, run_in_turn);

  return g_test_run ();
}
