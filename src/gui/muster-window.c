#include "config.h"

#include "gui/muster-window-private.h"

#include "gui/import/muster-intake.h"
#include "gui/muster-army-actions.h"
#include "gui/muster-settings.h"
#include "gui/muster-window-actions.h"
#include "gui/widgets/muster-first-frame.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MusterWindow, muster_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_for_entry (MusterWindow *self)
{
  muster_window_update_title (self);
  muster_army_actions_update (self->army_actions, self->entry);
}

static void
remember_entry (MusterWindow *self)
{
  if (self->entry != NULL)
    muster_settings_set_path ("last-army", muster_entry_get_path (self->entry));
}

static void
close_event (MusterWindow *self)
{
  if (self->event_page == NULL)
    return;

  gtk_stack_remove (self->pages, GTK_WIDGET (g_steal_pointer (&self->event_page)));
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->page));
  muster_sidebar_select_event (self->sidebar, NULL);
}

static void
set_entry (MusterWindow *self, MusterEntry *entry)
{
  close_event (self);
  g_set_object (&self->entry, entry);
  update_for_entry (self);
  muster_army_page_set_entry (self->page, entry);
  muster_sidebar_select (self->sidebar, entry);
  remember_entry (self);
}

static gboolean
is_listed (MusterWindow *self, MusterEntry *entry)
{
  return entry != NULL &&
         g_list_store_find (G_LIST_STORE (muster_library_get_entries (self->library)), entry, NULL);
}

/* Something is always open, unless the library is empty. */
static void
ensure_entry (MusterWindow *self)
{
  if (self->event_page != NULL || is_listed (self, self->entry) ||
      (self->entry == NULL && !muster_library_is_loaded (self->library)))
    return;

  set_entry (self, muster_sidebar_get_nearest (self->sidebar));
  muster_split_view_show_content (self->split_view, self->entry == NULL);
}

static void
on_events_changed (MusterWindow *self, MusterEvents *events)
{
  MusterEvent *event;

  if (self->event_page == NULL)
    return;

  event = muster_events_lookup (events, muster_event_page_get_event (self->event_page)->id);
  if (event != NULL)
    muster_event_page_set_event (self->event_page, event);
  else
    close_event (self);
  muster_window_update_title (self);
  ensure_entry (self);
}

static void
on_entry_changed (MusterWindow *self, MusterEntry *entry)
{
  if (entry == self->entry)
    update_for_entry (self);
}

static void
on_chosen (MusterWindow *self, MusterEntry *entry, gboolean go)
{
  if (entry != self->entry)
    set_entry (self, entry);
  if (!go)
    return;

  muster_window_close_table (self);
  muster_split_view_show_content (self->split_view, TRUE);
  muster_builder_focus_bonus (muster_army_page_get_builder (self->page));
}

static void
load_library (gpointer window)
{
  muster_library_load (MUSTER_WINDOW (window)->library);
}

static void
search (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_split_view_show_content (MUSTER_WINDOW (widget)->split_view, FALSE);
  muster_sidebar_focus_search (MUSTER_WINDOW (widget)->sidebar);
}

static void
edit_notes (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  if (MUSTER_WINDOW (widget)->entry != NULL)
    muster_builder_focus_notes (muster_army_page_get_builder (MUSTER_WINDOW (widget)->page));
}

static void
leave_table (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_split_view_show_content (MUSTER_WINDOW (widget)->split_view, FALSE);
  muster_window_close_table (MUSTER_WINDOW (widget));
}

static gboolean
muster_window_close_request (GtkWindow *window)
{
  if (!muster_window_save_or_ask (MUSTER_WINDOW (window)))
    return GDK_EVENT_STOP;

  return GTK_WINDOW_CLASS (muster_window_parent_class)->close_request (window);
}

static void
muster_window_unmap (GtkWidget *widget)
{
  GSettings *settings = muster_settings_get ();
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (muster_window_parent_class)->unmap (widget);
}

static void
muster_window_dispose (GObject *object)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  /* An edit may have moved the army to another file since it was opened. */
  remember_entry (self);
  muster_window_stop_sync (self);
  if (self->library != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (muster_library_get_events (self->library), self);
      g_signal_handlers_disconnect_by_data (muster_library_get_entries (self->library), self);
    }
  g_clear_object (&self->entry);
  self->table = NULL;
  self->event_page = NULL;

  G_OBJECT_CLASS (muster_window_parent_class)->dispose (object);
}

static void
muster_window_finalize (GObject *object)
{
  g_clear_object (&MUSTER_WINDOW (object)->library);

  G_OBJECT_CLASS (muster_window_parent_class)->finalize (object);
}

static void
muster_window_class_init (MusterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_window_finalize;
  widget_class->unmap = muster_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = muster_window_close_request;

  g_type_ensure (MUSTER_TYPE_ARMY_PAGE);
  g_type_ensure (MUSTER_TYPE_SIDEBAR);

  gtk_widget_class_install_action (widget_class, "win.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "win.edit-notes", NULL, edit_notes);
  gtk_widget_class_install_action (widget_class, "win.leave-table", NULL, leave_table);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
muster_window_init (MusterWindow *self)
{
  GSettings *settings = muster_settings_get ();
  int width;
  int height;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_window_actions_install (self);
  self->army_actions = muster_army_actions_install (self);
  muster_intake_install (GTK_WINDOW (self));

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", MAX (width, 0), "default-height", MAX (height, 0),
                "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
}

void
muster_window_update_title (MusterWindow *self)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);
  g_autofree char *battle =
      tabletop != NULL ? muster_state_dup_title (muster_tabletop_get_state (tabletop)) : NULL;
  const char *title = battle != NULL ? battle
                      : self->event_page != NULL
                          ? muster_event_page_get_event (self->event_page)->name
                      : self->entry != NULL ? muster_entry_get_name (self->entry)
                                            : "Muster";

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

MusterWindow *
muster_window_new (GtkApplication *application, MusterLibrary *library)
{
  MusterWindow *self = g_object_new (MUSTER_TYPE_WINDOW, "application", application, NULL);

  self->library = g_object_ref (library);
  muster_sidebar_set_library (self->sidebar, library);
  update_for_entry (self);

  g_signal_connect_swapped (library, "loaded", G_CALLBACK (ensure_entry), self);
  g_signal_connect_swapped (library, "entry-changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_swapped (muster_library_get_entries (library), "items-changed",
                            G_CALLBACK (ensure_entry), self);
  g_signal_connect_swapped (muster_library_get_events (library), "changed",
                            G_CALLBACK (on_events_changed), self);
  muster_window_watch_for_troubles (self);
  muster_widget_after_first_frame (self, load_library);

  return self;
}

MusterLibrary *
muster_window_get_library (MusterWindow *self)
{
  return self->library;
}

MusterEntry *
muster_window_get_entry (MusterWindow *self)
{
  return self->entry;
}

void
muster_window_show_entry (MusterWindow *self, MusterEntry *entry)
{
  on_chosen (self, entry, TRUE);
}

void
muster_window_show_event (MusterWindow *self, const char *id)
{
  MusterEvent *found = muster_events_lookup (muster_library_get_events (self->library), id);
  g_autoptr (MusterEvent) event = found != NULL ? muster_event_ref (found) : NULL;

  if (event == NULL)
    return;

  muster_window_close_table (self);
  if (self->event_page == NULL)
    {
      set_entry (self, NULL);
      self->event_page = muster_event_page_new (self->library, GTK_WIDGET (self->split_view));
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->event_page));
    }
  muster_event_page_set_event (self->event_page, event);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->event_page));
  muster_sidebar_select_event (self->sidebar, event->id);
  muster_split_view_show_content (self->split_view, TRUE);
  muster_event_page_focus (self->event_page);
  muster_window_update_title (self);
}
