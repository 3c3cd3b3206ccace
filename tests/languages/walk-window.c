/* Opens the window's main views, and writes all their words to a file, for test-window.py. */

#include "gui/widgets/muster-label.h"
#include "table-support.h"

static GString *words;

static void
note (const char *text)
{
  if (text != NULL)
    g_string_append_printf (words, "%s\n", text);
}

static void
note_widget (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget))
    note (muster_label_get_text (widget));
  note (gtk_widget_get_tooltip_text (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    note_widget (child);
}

static GtkWindow *
find_dialog (MusterWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (each->data != window && gtk_widget_get_mapped (each->data))
      return each->data;

  return NULL;
}

static void
visit (MusterWindow *window, const char *action)
{
  GtkWindow *dialog;

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  wait_until ((dialog = find_dialog (window)) != NULL);
  settle (dialog);
  note_widget (GTK_WIDGET (dialog));
  gtk_window_destroy (dialog);
}

static void
note_window (MusterWindow *window)
{
  settle (window);
  note_widget (GTK_WIDGET (window));
}

static void
walk (MusterWindow *window)
{
  static const char *const actions[] = {
    "win.new-army",  "win.show-rules",    "win.check-rulebook",  "win.edit-player",
    "win.make-pack", "win.new-event",     "win.show-shortcuts",  "army.preview",
    "army.compare",  "army.start-battle", "army.edit-list-copy",
  };

  words = g_string_new (NULL);
  note_window (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", NULL);
  wait_until (muster_window_get_entry (window) != NULL);
  note_window (window);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    visit (window, actions[i]);

  start_battle (window);
  note_window (window);
  advance_to (window, "melee");
  note_window (window);

  g_assert_true (g_file_set_contents (g_getenv ("MUSTER_WORDS"), words->str, -1, NULL));
  g_string_free (words, TRUE);
}

static void
test_walk (void)
{
  run_app ("walk", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = { { "walk", walk }, { NULL } };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/languages/walk", test_walk);

  return g_test_run ();
}
