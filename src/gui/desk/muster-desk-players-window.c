#include "config.h"

#include "gui/desk/muster-desk-players-window.h"

#include "gui/import/muster-source-view.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterDeskPlayersWindow
{
  AdwWindow parent_instance;

  MusterSourceView *names;
  GtkLabel *count;
  GtkWidget *copy;

  MusterDesk *desk;
};

G_DEFINE_FINAL_TYPE (MusterDeskPlayersWindow, muster_desk_players_window, ADW_TYPE_WINDOW)

static GStrv
dup_lines (MusterDeskPlayersWindow *self)
{
  g_autofree char *text = muster_source_view_dup_text (self->names);
  GStrv lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);

  return lines;
}

static void
update (MusterDeskPlayersWindow *self)
{
  const char *const *expected = muster_desk_get_expected (self->desk);
  g_auto (GStrv) awaited = muster_desk_dup_awaited (self->desk);
  g_auto (GStrv) lines = dup_lines (self);
  guint n_expected = g_strv_length ((GStrv) expected);

  muster_source_view_clear_marks (self->names);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      gboolean is_awaited = g_strv_contains ((const char *const *) awaited, lines[i]);

      if (g_strv_contains (expected, lines[i]))
        muster_source_view_mark (self->names, i,
                                 is_awaited ? MUSTER_DOUBT_WARNING : MUSTER_DOUBT_REMARK,
                                 is_awaited ? "clock" : "check");
    }
  muster_label_printf (self->count,
                       ngettext ("%u of %u yet to send", "%u of %u yet to send", n_expected),
                       g_strv_length (awaited), n_expected);
  gtk_widget_set_visible (GTK_WIDGET (self->count), n_expected > 0);
  gtk_widget_set_sensitive (self->copy, *awaited != NULL);
}

static void
on_edited (MusterDeskPlayersWindow *self)
{
  g_auto (GStrv) lines = dup_lines (self);

  muster_desk_set_expected (self->desk, (const char *const *) lines);
  update (self);
}

static void
copy_awaited (MusterDeskPlayersWindow *self)
{
  g_auto (GStrv) awaited = muster_desk_dup_awaited (self->desk);
  g_autofree char *text = g_strjoinv ("\n", awaited);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->copy), text);
  muster_toast (self->copy, _ ("Copied the names of those yet to send"));
}

static void
muster_desk_players_window_finalize (GObject *object)
{
  g_object_unref (MUSTER_DESK_PLAYERS_WINDOW (object)->desk);

  G_OBJECT_CLASS (muster_desk_players_window_parent_class)->finalize (object);
}

static void
muster_desk_players_window_class_init (MusterDeskPlayersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_desk_players_window_finalize;

  g_type_ensure (MUSTER_TYPE_SOURCE_VIEW);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-players-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPlayersWindow, names);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPlayersWindow, count);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPlayersWindow, copy);
  gtk_widget_class_bind_template_callback (widget_class, copy_awaited);
}

static void
muster_desk_players_window_init (MusterDeskPlayersWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_desk_players_window_show (GtkWindow *parent, MusterDesk *desk)
{
  MusterDeskPlayersWindow *self =
      g_object_new (MUSTER_TYPE_DESK_PLAYERS_WINDOW, "transient-for", parent, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->names));
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *const *name = muster_desk_get_expected (desk); *name != NULL; name++)
    g_string_append_printf (text, "%s\n", *name);

  self->desk = g_object_ref (desk);
  gtk_text_buffer_set_text (buffer, text->str, -1);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->names));
  gtk_window_present (GTK_WINDOW (self));
}
