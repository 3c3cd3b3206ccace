#include "window-support.h"

#include "games/muster-registry.h"
#include "gui/export/muster-export.h"
#include "gui/muster-application.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-army-file.h"

#include <gdk/x11/gdkx.h>

#define SCENARIO_VARIABLE "MUSTER_SCENARIO"
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static char *program;
static GHashTable *living; /* the objects that a scenario has met */

static void
on_finalized (G_GNUC_UNUSED gpointer data, GObject *object)
{
  g_hash_table_remove (living, object);
}

static void
watch (gpointer object)
{
  if (g_hash_table_add (living, object))
    g_object_weak_ref (object, on_finalized, NULL);
}

static void
watch_tree (GtkWidget *widget)
{
  /* The display keeps its one tooltip. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_native (widget)), "GtkTooltipWindow"))
    return;

  watch (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!g_hash_table_contains (living, child))
      watch_tree (child);
}

static gboolean
on_mapped (G_GNUC_UNUSED GSignalInvocationHint *hint,
           G_GNUC_UNUSED guint n_values,
           const GValue *values,
           G_GNUC_UNUSED gpointer data)
{
  watch_tree (g_value_get_object (values));

  return TRUE;
}

static void
tell_leak (gpointer object, G_GNUC_UNUSED gpointer value, G_GNUC_UNUSED gpointer data)
{
  /* A widget keeps all that is inside it. */
  if (!GTK_IS_WIDGET (object) || !g_hash_table_contains (living, gtk_widget_get_parent (object)))
    g_printerr ("A %s has leaked\n", G_OBJECT_TYPE_NAME (object));
}

static gboolean
fail_to_quit (G_GNUC_UNUSED gpointer data)
{
  g_error ("The app has not quit, and may be asking a question");

  return G_SOURCE_REMOVE;
}

static void
play (gpointer data)
{
  MusterWindow *window = MUSTER_WINDOW (await_window (MUSTER_TYPE_WINDOW));

  wait_until (muster_library_is_loaded (muster_window_get_library (window)));
  watch (muster_window_get_library (window));
  ((const Scenario *) data)->play (window);
  find_text (window, "a search that fails meets every widget");
  if (muster_window_get_entry (window) != NULL)
    watch (muster_window_get_entry (window));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  g_timeout_add_seconds (PATIENCE / G_TIME_SPAN_SECOND, fail_to_quit, NULL);
}

static void
on_startup (G_GNUC_UNUSED GApplication *application, gpointer scenario)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-recent-files-enabled", FALSE, NULL);
  g_idle_add_once (play, scenario);
}

static int
run_scenario (const Scenario *scenario, int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;
  int status;

  muster_init ();
  living = g_hash_table_new (NULL, NULL);
  application = muster_application_new ();
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), (gpointer) scenario);
  status = g_application_run (G_APPLICATION (application), argc, argv);

  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_hash_table_foreach (living, tell_leak, NULL);
  g_assert_cmpuint (g_hash_table_size (living), ==, 0);

  return status;
}

static void
on_finished (G_GNUC_UNUSED GObject *process, G_GNUC_UNUSED GAsyncResult *result, gpointer finished)
{
  *(gboolean *) finished = TRUE;
}

/* The window goes on working meanwhile, as it would under a player's hands. */
static void
run_xdotool (const char *const *argv)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  gboolean finished = FALSE;

  g_assert_nonnull (process);
  g_subprocess_wait_async (process, NULL, on_finished, &finished);
  wait_until (finished);
  g_assert_true (g_subprocess_get_successful (process));

  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static char *
dup_window_id (gpointer widget)
{
  return g_strdup_printf (
      "%lu", gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget))));
}

static gboolean
holds_text (GtkWidget *widget, const char *text)
{
  return (GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget)) &&
         strstr (muster_label_get_text (widget), text) != NULL;
}

static GtkWidget *
search (GtkWidget *widget, GType type, const char *text, guint *to_skip)
{
  GtkWidget *found = NULL;

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Muster"))
    watch (widget);
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && (text == NULL || holds_text (widget, text)) &&
      (*to_skip)-- == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, type, text, to_skip);

  return found;
}

static gboolean
count_tick (G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer ticks)
{
  return ++*(int *) ticks < 3;
}

void
window_test_init (int *argc, char ***argv, const Scenario *scenarios)
{
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    if (g_strcmp0 (scenario->name, g_getenv (SCENARIO_VARIABLE)) == 0)
      exit (run_scenario (scenario, *argc, *argv));

  g_assert_null (g_getenv (SCENARIO_VARIABLE));
  program = (*argv)[0];
  test_init (argc, argv);
}

void
run_app (const char *scenario, const char *file)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) app = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_subprocess_launcher_setenv (launcher, SCENARIO_VARIABLE, scenario, TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");

  app = g_subprocess_launcher_spawn (launcher, &error, program, file, NULL);
  g_assert_no_error (error);
  g_subprocess_wait_check (app, NULL, &error);
  g_assert_no_error (error);
}

void
run_in_turn (gconstpointer names)
{
  g_auto (GStrv) scenarios = g_strsplit (names, " ", -1);

  for (guint i = 0; scenarios[i] != NULL; i++)
    run_app (scenarios[i], NULL);
}

void
watch_every_widget (MusterWindow *window)
{
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_mapped, NULL, NULL);
  watch_tree (GTK_WIDGET (window));
}

char *
build_army_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "muster", "armies", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));

  return g_build_filename (folder, name, NULL);
}

char *
build_home_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));

  return g_build_filename (g_get_home_dir (), name, NULL);
}

void
spin_once (gint64 start, const char *condition)
{
  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("Gave up waiting at %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

GtkWidget *
find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (window->data, type) && gtk_widget_get_mapped (window->data))
      return window->data;

  return NULL;
}

GtkWidget *
find_widget (gpointer root, GType type, guint nth)
{
  return search (root, type, NULL, &nth);
}

GtkWidget *
find_text (gpointer root, const char *text)
{
  return search (root, GTK_TYPE_WIDGET, text, &(guint){ 0 });
}

GtkWidget *
await_window (GType type)
{
  wait_until (find_window (type) != NULL);
  focus_window (find_window (type));

  return find_window (type);
}

void
focus_window (gpointer window)
{
  g_autofree char *id = dup_window_id (window);

  settle (window);
  run_xdotool ((const char *[]){ "xdotool", "windowfocus", id, NULL });
  wait_until (gtk_window_is_active (window));
}

void
settle (gpointer widget)
{
  int ticks = 0;

  gtk_widget_add_tick_callback (widget, count_tick, &ticks, NULL);
  wait_until (ticks == 3);
}

void
click (gpointer widget)
{
  graphene_rect_t bounds;

  settle (gtk_widget_get_native (widget));
  g_assert_true (gtk_widget_compute_bounds (widget, widget, &bounds));
  click_area (widget, &bounds);
}

void
point_at (gpointer widget, const graphene_rect_t *area, const char *deeds)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *id = dup_window_id (widget);
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  graphene_point_t middle;
  graphene_point_t centre;
  double left;
  double top;

  graphene_rect_get_center (area, &middle);
  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &middle, &centre));
  gtk_native_get_surface_transform (native, &left, &top);
  command = g_strdup_printf ("xdotool mousemove --window %s %d %d %s", id, (int) (centre.x + left),
                             (int) (centre.y + top), deeds);
  argv = g_strsplit (g_strchomp (command), " ", -1);
  run_xdotool ((const char *const *) argv);
}

void
click_area (gpointer widget, const graphene_rect_t *area)
{
  /* A pointer that jumped and clicked at once could land on the tooltip of where it had rested. */
  point_at (widget, area, "");
  point_at (widget, area, "click 1");
}

void
click_text (gpointer root, const char *text)
{
  wait_until (find_text (root, text) != NULL);
  click (find_text (root, text));
}

void
press (const char *keys)
{
  g_autofree char *command = g_strconcat ("xdotool key ", keys, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);

  run_xdotool ((const char *const *) argv);
}

void
type_text (const char *text)
{
  run_xdotool ((const char *[]){ "xdotool", "type", "--", text, NULL });
}

void
dismiss_dialog (const char *text)
{
  g_assert_nonnull (find_text (await_window (ADW_TYPE_MESSAGE_DIALOG), text));
  press ("Escape");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

char *
dup_copied (gpointer widget)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_true (
      gdk_content_provider_get_value (gdk_clipboard_get_content (gtk_widget_get_clipboard (widget)),
                                      g_value_init (&value, G_TYPE_STRING), NULL));

  return g_value_dup_string (&value);
}

MusterOwnLists *
get_own_lists (MusterWindow *window)
{
  return muster_library_get_lists (muster_window_get_library (window));
}

MusterVerdict *
get_verdict (MusterWindow *window)
{
  return muster_army_get_verdict (muster_entry_get_army (muster_window_get_entry (window)));
}

char *
build_sheet_text (MusterVerdict *verdict)
{
  g_autoptr (MusterPrintout) printout = muster_export_new_printout (verdict, MUSTER_FORMAT_TEXT);
  g_autoptr (GBytes) text = muster_printout_write (printout, NULL);

  return g_strdup (g_bytes_get_data (text, NULL));
}

void
save_army (const char *path, const char *list_id, const char *name, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  muster_text_assign (&army->name, name);
  g_assert_true (muster_army_file_save (army, path, NULL));
}

void
open_by_search (MusterWindow *window, const char *name)
{
  press ("ctrl+f ctrl+a");
  type_text (name);
  press ("Return");
  wait_until (strstr (muster_entry_get_name (muster_window_get_entry (window)), name) != NULL);
}
