#include "gui/widgets/muster-inbox.h"

#include "share/muster-code.h"

#define ACTION_KEY "muster-paste-action"

typedef struct
{
  const MusterInbox *inbox;
  GtkWindow *window;
} Paste;

static void
take_value (const MusterInbox *self, GtkWindow *window, const GValue *value)
{
  g_autoptr (GListStore) store = NULL;
  g_autoptr (GSList) files = NULL;

  if (G_VALUE_HOLDS_STRING (value))
    {
      g_autofree char *text = g_utf8_make_valid (
          g_value_get_string (value) != NULL ? g_value_get_string (value) : "", -1);

      self->take_text (window, text);
      return;
    }

  store = g_list_store_new (G_TYPE_FILE);
  files = gdk_file_list_get_files (g_value_get_boxed (value));
  for (const GSList *file = files; file != NULL; file = file->next)
    g_list_store_append (store, file->data);
  self->take_files (window, G_LIST_MODEL (store));
}

static gboolean
on_drop (GtkEventController *target,
         const GValue *value,
         G_GNUC_UNUSED double x,
         G_GNUC_UNUSED double y,
         gpointer self)
{
  take_value (self, GTK_WINDOW (gtk_widget_get_root (gtk_event_controller_get_widget (target))),
              value);

  return TRUE;
}

/* What is dragged within Muster, such as a unit at the table, is no list. */
static gboolean
accepts_drop (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL &&
         gdk_content_formats_match (gtk_drop_target_get_formats (target),
                                    gdk_drop_get_formats (drop));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkWindow) window = paste->window;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  if (value != NULL)
    take_value (paste->inbox, window, value);
  else
    paste->inbox->refuse_paste (window);
}

static void
on_pasted_in_field (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkEditable) field = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  int position;

  if (text == NULL || !gtk_widget_get_mapped (GTK_WIDGET (field)))
    return;

  if (strpbrk (g_strstrip (text), "\r\n") != NULL || muster_code_find (text) != NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (field),
                                  g_object_get_data (G_OBJECT (field), ACTION_KEY), NULL);
      return;
    }

  gtk_editable_delete_selection (field);
  position = gtk_editable_get_position (field);
  gtk_editable_insert_text (field, text, -1, &position);
  gtk_editable_set_position (field, position);
}

static void
paste_in_field (GtkWidget *field)
{
  g_signal_stop_emission_by_name (field, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (field), NULL, on_pasted_in_field,
                                 g_object_ref (field));
}

void
muster_inbox_install (const MusterInbox *self, GtkWindow *window, const char *paste_action)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect (target, "accept", G_CALLBACK (accepts_drop), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), (gpointer) self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_named_action_new (paste_action)));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
muster_inbox_catch_files (const MusterInbox *self, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), (gpointer) self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

void
muster_inbox_catch_pastes (GtkWidget *field, const char *paste_action)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (field));

  g_object_set_data (G_OBJECT (text), ACTION_KEY, (gpointer) g_intern_string (paste_action));
  g_signal_connect (text, "paste-clipboard", G_CALLBACK (paste_in_field), NULL);
}

void
muster_inbox_paste (const MusterInbox *self, GtkWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);
  Paste paste = { self, g_object_ref (window) };

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted,
                                  g_memdup2 (&paste, sizeof paste));
}
