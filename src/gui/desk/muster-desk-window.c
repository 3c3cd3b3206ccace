#include "config.h"

#include "core/muster-text.h"
#include "gui/desk/muster-desk-file-bar.h"
#include "gui/desk/muster-desk-pile.h"
#include "gui/desk/muster-desk-window-private.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-unsaved.h"

#include <glib/gi18n.h>

/* Work that is over sooner shows no progress, which would only make the window jump. */
#define PROGRESS_DELAY_MS 250

G_DEFINE_FINAL_TYPE (MusterDeskWindow, muster_desk_window, ADW_TYPE_WINDOW)

static guint
count_entries (MusterDeskWindow *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->desk));
}

static void
update_layout (MusterDeskWindow *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);
  gboolean hides_table = narrow && self->shows_entry;

  gtk_widget_set_visible (GTK_WIDGET (self->table), !hides_table);
  gtk_widget_set_visible (GTK_WIDGET (self->pane), !narrow || self->shows_entry);
  gtk_widget_set_visible (self->back, hides_table);
  gtk_widget_set_visible (self->add, !hides_table);
  muster_desk_table_open_by_one_click (self->table, narrow);
}

static void
show_title (MusterDeskWindow *self)
{
  g_autofree char *name = muster_text_to_line (muster_desk_get_event (self->desk)->name);
  /* Translators: %s is the name of an event. */
  g_autofree char *title = g_strdup_printf (_ ("Entries for %s"), name);
  guint n_entries = count_entries (self);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u entry", "%u entries", n_entries), n_entries);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, n_entries > 0 ? count : _ ("No entries yet"));
}

static void
show_to_do (MusterDeskWindow *self)
{
  guint n_to_do = 0;

  for (guint i = 0; i < count_entries (self); i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->desk), i);

      n_to_do += muster_pile_is_to_do (entry);
    }

  muster_label_printf (self->to_do, ngettext ("%u Needs You", "%u Need You", n_to_do), n_to_do);
  gtk_widget_set_visible (self->next, n_to_do > 0);
}

static void
show_progress (MusterDeskWindow *self)
{
  gtk_widget_show (self->progress_bar);
  gtk_widget_set_visible (self->cancel, self->n_taking > 0);
  gtk_label_set_text (self->progress_label,
                      self->n_taking > 0 ? _ ("Reading entries…") : _ ("Checking entries…"));
  gtk_progress_bar_set_fraction (self->progress, muster_desk_get_progress (self->desk));
}

static void
show_page (MusterDeskWindow *self)
{
  gboolean is_empty = count_entries (self) == 0;
  const char *page = is_empty ? "empty" : "entries";

  if (is_empty && muster_desk_is_busy (self->desk))
    page = "waiting";
  if (g_strcmp0 (page, gtk_stack_get_visible_child_name (self->pages)) == 0)
    return;

  gtk_stack_set_visible_child_name (self->pages, page);
  gtk_widget_grab_focus (is_empty ? self->first_step : GTK_WIDGET (self->table));
}

static void
on_selected (MusterDeskWindow *self)
{
  muster_desk_pane_show (self->pane, self->desk, muster_desk_table_get_selected (self->table));
  muster_desk_actions_update (self);
}

static void
on_desk_changed (MusterDeskWindow *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_once ((GSourceOnceFunc) muster_desk_window_refresh, self);
  muster_desk_actions_update (self);
}

static void
on_progress (MusterDeskWindow *self)
{
  gint64 now = g_get_monotonic_time ();

  if (!muster_desk_is_busy (self->desk))
    {
      self->busy_since = 0;
      gtk_widget_hide (self->progress_bar);
      on_desk_changed (self);
    }
  else if (self->busy_since == 0)
    self->busy_since = now;
  else if (now - self->busy_since > PROGRESS_DELAY_MS * G_TIME_SPAN_MILLISECOND)
    show_progress (self);
}

static void
on_trouble (MusterDeskWindow *self, const char *message)
{
  gtk_label_set_text (self->trouble, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), message != NULL);
}

/* The desk of an event that has been deleted keeps the terms that it had. */
static void
on_terms_changed (MusterDeskWindow *self)
{
  MusterLibrary *library = muster_window_get_library (self->main_window);
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (muster_library_get_lists (library));
  MusterEvent *event = muster_events_lookup (muster_library_get_events (library),
                                             muster_desk_get_event (self->desk)->id);

  if (event != NULL)
    muster_desk_set_terms (
        self->desk, event, lists,
        muster_player_get_rules (muster_library_get_player (library), event->game));
  on_desk_changed (self);
}

static void
show_pane (MusterDeskWindow *self, gboolean shows_entry)
{
  self->shows_entry = shows_entry;
  update_layout (self);
}

static void
on_activated (MusterDeskWindow *self)
{
  show_pane (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

static void
go_back (MusterDeskWindow *self)
{
  show_pane (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

static void
search (MusterDeskWindow *self)
{
  show_pane (self, FALSE);
  muster_desk_table_focus_search (self->table);
}

static void
rename_player (MusterDeskWindow *self)
{
  show_pane (self, TRUE);
  muster_desk_pane_focus_player (self->pane);
}

static void
next (MusterDeskWindow *self)
{
  muster_desk_table_step (self->table, 1);
}

static void
previous (MusterDeskWindow *self)
{
  muster_desk_table_step (self->table, -1);
}

static void
go_to_do (MusterDeskWindow *self, int direction)
{
  muster_desk_pane_commit (self->pane);
  if (muster_desk_table_step_to_do (self->table, direction))
    on_activated (self);
  else
    muster_toast (GTK_WIDGET (self), _ ("No entry needs you"));
}

static void
next_to_do (MusterDeskWindow *self)
{
  go_to_do (self, 1);
}

static void
previous_to_do (MusterDeskWindow *self)
{
  go_to_do (self, -1);
}

static gboolean
save (MusterDeskWindow *self, GError **error)
{
  muster_desk_pane_commit (self->pane);
  if (muster_desk_check_file (self->desk) == MUSTER_DESK_FILE_LOST)
    muster_desk_save_soon (self->desk);

  return muster_desk_flush (self->desk, error);
}

static gboolean
try_to_save (gpointer self)
{
  return save (self, NULL);
}

static void
close_unsaved (gpointer window, G_GNUC_UNUSED const char *text)
{
  gtk_window_destroy (window);
}

static gboolean
muster_desk_window_close_request (GtkWindow *window)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (window);
  g_autoptr (GError) error = NULL;

  self->is_closing = self->n_taking > 0;
  if (self->is_closing)
    {
      g_cancellable_cancel (self->taking);
      return GDK_EVENT_STOP;
    }

  if (save (self, &error))
    return GTK_WINDOW_CLASS (muster_desk_window_parent_class)->close_request (window);

  muster_dialog_ask (GTK_WIDGET (self),
                     &(MusterQuestion){ _ ("Could Not Save the Desk"), error->message,
                                        .accept = _ ("Close _Anyway"), .destructive = TRUE },
                     close_unsaved, self);
  return GDK_EVENT_STOP;
}

/* Unlike disposal, this comes however the window goes, and whoever still holds it. */
static void
muster_desk_window_unrealize (GtkWidget *widget)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (widget);

  g_cancellable_cancel (self->taking);
  muster_desk_pane_commit (self->pane);
  muster_desk_flush (self->desk, NULL);

  GTK_WIDGET_CLASS (muster_desk_window_parent_class)->unrealize (widget);
}

static void
muster_desk_window_dispose (GObject *object)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (object);

  if (self->desk != NULL)
    g_signal_handlers_disconnect_by_data (self->desk, self);
  g_clear_handle_id (&self->refresh_source, g_source_remove);

  G_OBJECT_CLASS (muster_desk_window_parent_class)->dispose (object);
}

static void
muster_desk_window_finalize (GObject *object)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (object);

  g_ptr_array_unref (self->removed);
  g_object_unref (self->taking);
  g_object_unref (self->desk);

  G_OBJECT_CLASS (muster_desk_window_parent_class)->finalize (object);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_Escape, 0, "desk.back" },
    { GDK_KEY_F2, 0, "desk.rename" },
    { GDK_KEY_e, GDK_CONTROL_MASK, "desk.csv" },
    { GDK_KEY_f, GDK_CONTROL_MASK, "desk.search" },
    { GDK_KEY_o, GDK_CONTROL_MASK, "desk.add-files" },
    { GDK_KEY_o, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "desk.add-folder" },
    { GDK_KEY_p, GDK_CONTROL_MASK, "desk.sheets" },
    { GDK_KEY_r, GDK_CONTROL_MASK, "desk.copy-reply" },
    { GDK_KEY_w, GDK_CONTROL_MASK, "window.close" },
    { GDK_KEY_z, GDK_CONTROL_MASK, "desk.undo" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}

static void
muster_desk_window_class_init (MusterDeskWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_desk_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_desk_window_finalize;
  widget_class->unrealize = muster_desk_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = muster_desk_window_close_request;

  g_type_ensure (MUSTER_TYPE_DESK_PANE);
  g_type_ensure (MUSTER_TYPE_DESK_TABLE);
  bind_keys (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, back);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, add);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, next);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, to_do);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, progress_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, first_step);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, table);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskWindow, pane);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
}

static void
muster_desk_window_init (MusterDeskWindow *self)
{
  static const MusterAction actions[] = {
    { "back", G_CALLBACK (go_back) },
    { "next", G_CALLBACK (next) },
    { "next-to-do", G_CALLBACK (next_to_do) },
    { "previous", G_CALLBACK (previous) },
    { "previous-to-do", G_CALLBACK (previous_to_do) },
    { "rename", G_CALLBACK (rename_player) },
    { "search", G_CALLBACK (search) },
    { NULL },
  };

  self->taking = g_cancellable_new ();
  self->removed = g_ptr_array_new_with_free_func (g_object_unref);
  self->actions = muster_actions_insert (self, "desk", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_desk_actions_install (self);
  muster_desk_intake_install (self);
}

static void
follow (gpointer source, const char *signal, GCallback callback, MusterDeskWindow *self)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static GtkWindow *
new_window (MusterWindow *main_window, MusterDesk *desk)
{
  MusterLibrary *library = muster_window_get_library (main_window);
  MusterDeskWindow *self =
      g_object_new (MUSTER_TYPE_DESK_WINDOW, "application",
                    gtk_window_get_application (GTK_WINDOW (main_window)), NULL);

  self->main_window = main_window;
  self->desk = g_object_ref (desk);
  muster_desk_table_set_desk (self->table, desk);
  gtk_widget_insert_after (muster_desk_file_bar_new (main_window, desk),
                           gtk_widget_get_parent (GTK_WIDGET (self->trouble)),
                           GTK_WIDGET (self->trouble));
  muster_unsaved_guard (self, try_to_save);
  follow (desk, "changed", G_CALLBACK (on_desk_changed), self);
  follow (desk, "notify::progress", G_CALLBACK (on_progress), self);
  follow (desk, "trouble", G_CALLBACK (on_trouble), self);
  follow (muster_library_get_events (library), "changed", G_CALLBACK (on_terms_changed), self);
  follow (muster_library_get_lists (library), "changed", G_CALLBACK (on_terms_changed), self);
  follow (muster_library_get_player (library), "changed", G_CALLBACK (on_terms_changed), self);
  follow (main_window, "unrealize", G_CALLBACK (gtk_window_destroy), self);
  muster_desk_window_refresh (self);
  muster_window_fit_opener (GTK_WINDOW (self), GTK_WINDOW (main_window));

  return GTK_WINDOW (self);
}

static GtkWindow *
find_window (MusterWindow *main_window, const char *event_id)
{
  GList *windows =
      gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (main_window)));

  for (const GList *item = windows; item != NULL; item = item->next)
    if (MUSTER_IS_DESK_WINDOW (item->data) &&
        g_str_equal (muster_desk_get_event (MUSTER_DESK_WINDOW (item->data)->desk)->id, event_id))
      return item->data;

  return NULL;
}

void
muster_desk_window_refresh (MusterDeskWindow *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  muster_desk_table_refresh (self->table);
  show_title (self);
  show_to_do (self);
  update_layout (self);
  show_page (self);
  on_selected (self);
}

void
muster_desk_window_open_entry (MusterDeskWindow *self, MusterDeskEntry *entry)
{
  muster_desk_table_select (self->table, entry);
  show_pane (self, TRUE);
}

void
muster_desk_window_show (MusterWindow *main_window, const char *event_id)
{
  MusterLibrary *library = muster_window_get_library (main_window);
  MusterEvent *event = muster_events_lookup (muster_library_get_events (library), event_id);
  GtkWindow *window = find_window (main_window, event_id);
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (muster_library_get_lists (library));
  g_autoptr (MusterDesk) desk = NULL;
  g_autoptr (GError) error = NULL;

  if (window == NULL)
    desk = muster_desk_open (
        event, lists, muster_player_get_rules (muster_library_get_player (library), event->game),
        &error);

  if (error != NULL)
    muster_dialog_tell (GTK_WIDGET (main_window), _ ("Could Not Open the Desk"), error->message);
  else
    gtk_window_present (window != NULL ? window : new_window (main_window, desk));
}

void
muster_desk_window_reload (MusterWindow *main_window, const char *event_id)
{
  GtkWindow *window = find_window (main_window, event_id);
  MusterEvents *events = muster_library_get_events (muster_window_get_library (main_window));

  if (window == NULL || muster_events_lookup (events, event_id) == NULL)
    return;

  gtk_window_close (window);
  muster_desk_window_show (main_window, event_id);
}
