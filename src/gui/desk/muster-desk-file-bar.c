#include "gui/desk/muster-desk-file-bar.h"

#include "desk/muster-desk-drawer.h"
#include "gui/desk/muster-desk-window.h"
#include "gui/muster-window-sync.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-folder.h"

#include <glib/gi18n.h>

struct _MusterDeskFileBar
{
  GtkBox parent_instance;

  GtkWidget *label;
  GtkWidget *button;

  MusterWindow *main_window;
  MusterDesk *desk;
  MusterFolder *folder;
};

G_DEFINE_FINAL_TYPE (MusterDeskFileBar, muster_desk_file_bar, GTK_TYPE_BOX)

static void
update (gpointer bar, G_GNUC_UNUSED const char *path)
{
  MusterDeskFileBar *self = bar;
  MusterDeskFileState state = muster_desk_check_file (self->desk);
  gboolean is_lost = state == MUSTER_DESK_FILE_LOST;

  gtk_label_set_text (
      GTK_LABEL (self->label),
      is_lost ? _ ("This desk’s file is gone, or can no longer be read.")
              : _ ("This desk was changed elsewhere. If you go on here, both versions are kept."));
  gtk_button_set_label (GTK_BUTTON (self->button),
                        is_lost ? _ ("_Keep This Version") : _ ("Re_load"));
  gtk_widget_set_visible (bar, state != MUSTER_DESK_FILE_OURS);
}

static void
on_clicked (MusterDeskFileBar *self)
{
  g_autofree char *event_id = g_strdup (muster_desk_get_event (self->desk)->id);

  gtk_widget_hide (GTK_WIDGET (self));
  if (muster_desk_check_file (self->desk) == MUSTER_DESK_FILE_CHANGED)
    muster_desk_window_reload (self->main_window, event_id);
  else
    muster_desk_save_soon (self->desk);
}

static void
muster_desk_file_bar_dispose (GObject *object)
{
  MusterDeskFileBar *self = MUSTER_DESK_FILE_BAR (object);

  g_clear_pointer (&self->folder, muster_folder_free);
  g_clear_object (&self->desk);

  G_OBJECT_CLASS (muster_desk_file_bar_parent_class)->dispose (object);
}

static void
muster_desk_file_bar_class_init (MusterDeskFileBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_desk_file_bar_dispose;
}

static void
muster_desk_file_bar_init (MusterDeskFileBar *self)
{
  self->label = muster_paragraph_new ("", NULL);
  self->button =
      g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_hexpand (self->label, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "notice");
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), self->button);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
}

GtkWidget *
muster_desk_file_bar_new (MusterWindow *main_window, MusterDesk *desk)
{
  MusterDeskFileBar *self =
      g_object_new (MUSTER_TYPE_DESK_FILE_BAR, "visible", FALSE, "spacing", 9, NULL);
  const char *event_id = muster_desk_get_event (desk)->id;
  g_autofree char *name = g_build_filename (MUSTER_DESK_FOLDER, event_id, NULL);

  self->main_window = main_window;
  self->desk = g_object_ref (desk);
  self->folder = muster_folder_new (name, "json", update, self);
  muster_folder_watch (self->folder);
  muster_window_watch_desk (main_window, event_id);

  return GTK_WIDGET (self);
}
