#include "config.h"

#include "gui/library/muster-bin-window.h"

#include "gui/library/muster-entry-toasts.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-recovery.h"

#include <glib/gi18n.h>

#define DELETION_KEY "muster-deletion"
#define BUTTON_KEY "muster-button"
#define ROWS_AT_ONCE 12

struct _MusterBinWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *page;
  GtkListBox *rows;

  MusterLibrary *library;
  GPtrArray *deletions;
  guint n_read;
  guint read_source;
};

G_DEFINE_FINAL_TYPE (MusterBinWindow, muster_bin_window, ADW_TYPE_WINDOW)

static char *
describe (const MusterDeletion *deletion)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (deletion->time);
  g_autofree char *day = time != NULL ? g_date_time_format (time, _ ("%-d %B %Y")) : g_strdup ("?");

  switch (deletion->kind)
    {
    case MUSTER_BIN_BATTLE:
      /* Translators: %s is a date */
      return g_strdup_printf (_ ("Battle, deleted on %s"), day);
    case MUSTER_BIN_LIST:
      /* Translators: %s is a date */
      return g_strdup_printf (_ ("List, deleted on %s"), day);
    case MUSTER_BIN_EVENT:
      /* Translators: %s is a date */
      return g_strdup_printf (_ ("Event, deleted on %s"), day);
    case MUSTER_BIN_ARMY:
    case MUSTER_N_BIN_KINDS:
    default:
      /* Translators: %s is a date */
      return g_strdup_printf (_ ("Army, deleted on %s"), day);
    }
}

static void
choose_page (MusterBinWindow *self)
{
  gboolean is_empty = gtk_list_box_get_row_at_index (self->rows, 0) == NULL;

  gtk_stack_set_visible_child (self->stack, is_empty ? self->empty : self->page);
}

static void
focus_row (gpointer row)
{
  if (row != NULL)
    gtk_widget_grab_focus (g_object_get_data (row, BUTTON_KEY));
}

static MusterBinWindow *
get_window (GtkWidget *row)
{
  return MUSTER_BIN_WINDOW (gtk_widget_get_root (row));
}

static void
remove_row (GtkWidget *row)
{
  MusterBinWindow *self = get_window (row);
  int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  GtkListBoxRow *next = gtk_list_box_get_row_at_index (self->rows, index + 1);

  /* Keys would go on being sent to a row that has gone. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  focus_row (next != NULL ? next : gtk_list_box_get_row_at_index (self->rows, index - 1));
  gtk_list_box_remove (self->rows, row);
  choose_page (self);
}

static void
restore (GtkWidget *row)
{
  MusterBinWindow *self = get_window (row);
  g_autofree char *message = g_strdup_printf (
      /* Translators: the name of an army, a deck, a battle, a list or an event, of any gender. */
      _ ("Restored “%s”"), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  g_autoptr (GError) error = NULL;

  if (!muster_recovery_restore (self->library, g_object_get_data (G_OBJECT (row), DELETION_KEY),
                                &error))
    {
      muster_dialog_tell (row, _ ("Could Not Restore It"), error->message);
      return;
    }

  muster_toast (row, message);
  remove_row (row);
}

static void
erase (gpointer row, G_GNUC_UNUSED const char *text)
{
  g_autoptr (GError) error = NULL;

  if (muster_bin_erase (g_object_get_data (row, DELETION_KEY), &error))
    remove_row (row);
  else
    muster_dialog_tell (row, _ ("Could Not Delete It"), error->message);
}

static void
ask_to_erase (GtkWidget *row)
{
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” cannot be restored after this."),
                       adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  MusterQuestion question = { _ ("Delete for Good?"), body, .accept = _ ("_Delete"),
                              .destructive = TRUE };

  muster_dialog_ask (row, &question, erase, row);
}

static void
add_row (MusterBinWindow *self, MusterDeletion *deletion, const char *name)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "bin-row.ui");
  g_autofree char *subtitle = describe (deletion);
  GObject *row = gtk_builder_get_object (ui, "row");
  GObject *button = gtk_builder_get_object (ui, "restore");

  g_object_set (row, "title", name, "subtitle", subtitle, NULL);
  muster_labels_allow_short_text (row);
  g_object_set_data (row, DELETION_KEY, deletion);
  g_object_set_data (row, BUTTON_KEY, button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (restore), row);
  g_signal_connect_swapped (gtk_builder_get_object (ui, "erase"), "clicked",
                            G_CALLBACK (ask_to_erase), row);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

/* Each name costs the reading of a file, so a full bin comes a few rows at a time. */
static gboolean
read_some (gpointer data)
{
  MusterBinWindow *self = data;
  guint end = MIN (self->n_read + ROWS_AT_ONCE, self->deletions->len);

  while (self->n_read < end)
    {
      MusterDeletion *deletion = self->deletions->pdata[self->n_read++];
      g_autofree char *name = muster_recovery_dup_name (self->library, deletion);

      if (name != NULL)
        add_row (self, deletion, name);
    }
  choose_page (self);

  self->read_source = end < self->deletions->len ? g_idle_add (read_some, self) : 0;
  return G_SOURCE_REMOVE;
}

static void
muster_bin_window_dispose (GObject *object)
{
  g_clear_handle_id (&MUSTER_BIN_WINDOW (object)->read_source, g_source_remove);

  G_OBJECT_CLASS (muster_bin_window_parent_class)->dispose (object);
}

static void
muster_bin_window_finalize (GObject *object)
{
  MusterBinWindow *self = MUSTER_BIN_WINDOW (object);

  g_ptr_array_unref (self->deletions);
  g_object_unref (self->library);

  G_OBJECT_CLASS (muster_bin_window_parent_class)->finalize (object);
}

static void
muster_bin_window_class_init (MusterBinWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_bin_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_bin_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "bin-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBinWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterBinWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, MusterBinWindow, page);
  gtk_widget_class_bind_template_child (widget_class, MusterBinWindow, rows);
}

static void
muster_bin_window_init (MusterBinWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_bin_window_show (MusterWindow *parent)
{
  MusterBinWindow *self = g_object_new (MUSTER_TYPE_BIN_WINDOW, "transient-for", parent, NULL);

  /* What can still be undone is not in the bin yet. */
  self->library = g_object_ref (muster_window_get_library (parent));
  muster_entry_toasts_dismiss (parent);
  muster_library_flush (self->library);

  self->deletions = muster_bin_list ();
  read_some (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  focus_row (gtk_list_box_get_row_at_index (self->rows, 0));
  gtk_window_present (GTK_WINDOW (self));
}
