/* The linker's --wrap sends Muster's own calls here, and leaves GTK's alone. */

#include "walk.h"

#define WRAP(name) __asm__("__wrap_" #name)
#define REAL(name) __asm__("__real_" #name)

guint wrap_timeout_full (int, guint, GSourceFunc, gpointer, GDestroyNotify)
    WRAP (g_timeout_add_full);
guint real_timeout_full (int, guint, GSourceFunc, gpointer, GDestroyNotify)
    REAL (g_timeout_add_full);
guint wrap_timeout (guint, GSourceFunc, gpointer) WRAP (g_timeout_add);
guint wrap_timeout_once (guint, GSourceOnceFunc, gpointer) WRAP (g_timeout_add_once);
void wrap_run_in_thread (GTask *, GTaskThreadFunc) WRAP (g_task_run_in_thread);
void real_run_in_thread (GTask *, GTaskThreadFunc) REAL (g_task_run_in_thread);
GRand *wrap_rand_new (void) WRAP (g_rand_new);
void wrap_add_toast (AdwToastOverlay *, AdwToast *) WRAP (adw_toast_overlay_add_toast);
void real_add_toast (AdwToastOverlay *, AdwToast *) REAL (adw_toast_overlay_add_toast);
void wrap_show_uri (GtkWindow *, const char *, guint32) WRAP (gtk_show_uri);
void wrap_show_chooser (GtkNativeDialog *) WRAP (gtk_native_dialog_show);
GListModel *wrap_get_files (GtkFileChooser *) WRAP (gtk_file_chooser_get_files);
GtkPrintOperationResult
wrap_print (GtkPrintOperation *, GtkPrintOperationAction, GtkWindow *, GError **)
    WRAP (gtk_print_operation_run);
GtkPrintOperationResult
real_print (GtkPrintOperation *, GtkPrintOperationAction, GtkWindow *, GError **)
    REAL (gtk_print_operation_run);

typedef struct
{
  GSource source;
  guint since; /* the moment at which it was set, or last fired */
  GSourceOnceFunc once;
} Timer;

static gboolean is_shut_out;
static guint moment;
static guint n_fired;
static GtkFileChooser *chooser;
static char *chosen_path;
static GtkWidget *pressed_button;

static gboolean
is_due (GSource *source, G_GNUC_UNUSED int *timeout)
{
  return ((Timer *) source)->since != moment;
}

static gboolean
fire (GSource *source, GSourceFunc func, gpointer data)
{
  Timer *timer = (Timer *) source;

  timer->since = moment;
  n_fired++;
  if (timer->once == NULL)
    return func (data);

  timer->once (data);
  return G_SOURCE_REMOVE;
}

static guint
add_timer (
    int priority, GSourceFunc func, GSourceOnceFunc once, gpointer data, GDestroyNotify notify)
{
  static GSourceFuncs funcs = { .prepare = is_due, .dispatch = fire };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Timer));

  ((Timer *) source)->since = moment;
  ((Timer *) source)->once = once;
  g_source_set_priority (source, priority);
  g_source_set_callback (source, func, data, notify);

  return g_source_attach (source, NULL);
}

guint
wrap_timeout_full (
    int priority, guint interval, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  return is_shut_out ? add_timer (priority, func, NULL, data, notify)
                     : real_timeout_full (priority, interval, func, data, notify);
}

guint
wrap_timeout (guint interval, GSourceFunc func, gpointer data)
{
  return wrap_timeout_full (G_PRIORITY_DEFAULT, interval, func, data, NULL);
}

guint
wrap_timeout_once (G_GNUC_UNUSED guint interval, GSourceOnceFunc func, gpointer data)
{
  return add_timer (G_PRIORITY_DEFAULT, NULL, func, data, NULL);
}

/* The work is done at once, and is reported from the main loop as ever. */
void
wrap_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  if (is_shut_out)
    func (task, g_task_get_source_object (task), g_task_get_task_data (task),
          g_task_get_cancellable (task));
  else
    real_run_in_thread (task, func);
}

GRand *
wrap_rand_new (void)
{
  return g_rand_new_with_seed (g_random_int ());
}

void
wrap_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  adw_toast_set_timeout (toast, 0);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  real_add_toast (overlay, toast);
}

void
wrap_show_uri (G_GNUC_UNUSED GtkWindow *parent, const char *uri, G_GNUC_UNUSED guint32 time)
{
  g_assert_true (g_uri_is_valid (uri, G_URI_FLAGS_NONE, NULL));
}

void
wrap_show_chooser (GtkNativeDialog *dialog)
{
  g_set_weak_pointer (&chooser, GTK_FILE_CHOOSER (dialog));
}

GListModel *
wrap_get_files (G_GNUC_UNUSED GtkFileChooser *asked)
{
  g_autoptr (GFile) file = g_file_new_for_path (chosen_path);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);

  return G_LIST_MODEL (files);
}

GtkPrintOperationResult
wrap_print (GtkPrintOperation *operation,
            G_GNUC_UNUSED GtkPrintOperationAction action,
            GtkWindow *parent,
            GError **error)
{
  g_autofree char *path = build_home_path ("printed.pdf");

  gtk_print_operation_set_export_filename (operation, path);

  return real_print (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error);
}

static gboolean
on_button_activated (G_GNUC_UNUSED GSignalInvocationHint *hint,
                     G_GNUC_UNUSED guint n_values,
                     const GValue *values,
                     G_GNUC_UNUSED gpointer data)
{
  g_set_weak_pointer (&pressed_button, g_value_get_object (values));

  return TRUE;
}

void
walk_await_button (void)
{
  wait_until (pressed_button == NULL ||
              !gtk_widget_has_css_class (pressed_button, "keyboard-activating"));
  g_clear_weak_pointer (&pressed_button);
}

void
walk_shut_out_world (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("activate", GTK_TYPE_BUTTON), 0, on_button_activated,
                              NULL, NULL);
  g_setenv ("PATH", g_get_home_dir (), TRUE);
  is_shut_out = TRUE;
}

gboolean
walk_pass_time (void)
{
  guint n_before = n_fired;

  moment++;
  while (g_main_context_iteration (NULL, FALSE))
    ;

  return n_fired != n_before;
}

gboolean
walk_answer_chooser (GRand *rand)
{
  GtkFileChooser *asked = chooser;

  if (chooser == NULL)
    return FALSE;

  g_clear_weak_pointer (&chooser);
  if (gtk_file_chooser_get_action (asked) == GTK_FILE_CHOOSER_ACTION_OPEN)
    chosen_path = walk_pick_sample (rand);
  else if (gtk_file_chooser_get_action (asked) == GTK_FILE_CHOOSER_ACTION_SAVE)
    chosen_path = build_home_path (walk_pick (rand, 4) > 0 ? "saved" : "no such folder/saved");
  else
    chosen_path = build_home_path ("samples");

  g_print ("# The file chooser is at %s\n", chosen_path + strlen (g_get_home_dir ()));
  g_signal_emit_by_name (asked, "response",
                         walk_pick (rand, 5) > 0 ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  g_clear_pointer (&chosen_path, g_free);

  return TRUE;
}
