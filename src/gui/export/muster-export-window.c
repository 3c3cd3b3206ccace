#include "config.h"

#include "gui/export/muster-export-window.h"

#include "gui/export/muster-export.h"
#include "gui/export/muster-page-view.h"
#include "gui/library/muster-player-dialog.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-style.h"
#include "print/muster-text-writer.h"

#include <glib/gi18n.h>

struct _MusterExportWindow
{
  AdwWindow parent_instance;

  GtkWidget *unsigned_notice;
  GtkDropDown *paper;
  MusterPageView *pages;
  GtkTextBuffer *text;

  MusterLibrary *library;
  MusterArmy *army;
};

G_DEFINE_FINAL_TYPE (MusterExportWindow, muster_export_window, ADW_TYPE_WINDOW)

static MusterVerdict *
get_verdict (MusterExportWindow *self)
{
  return muster_army_get_verdict (self->army);
}

static void
update (MusterExportWindow *self)
{
  const MusterArmyData *data = get_verdict (self)->army;
  MusterSheet *sheet = muster_export_build_sheet (get_verdict (self));
  g_autofree char *text = muster_sheet_to_text (sheet);

  gtk_text_buffer_set_text (self->text, text, -1);
  muster_page_view_set_sheet (self->pages, sheet, muster_export_get_paper ());
  gtk_widget_set_visible (self->unsigned_notice,
                          *data->player == '\0' && !muster_army_data_is_locked (data));
}

static void
on_paper_changed (MusterExportWindow *self)
{
  muster_export_set_paper ((MusterPaper) gtk_drop_down_get_selected (self->paper));
  update (self);
}

static void
print (MusterExportWindow *self)
{
  muster_export_print (GTK_WIDGET (self), get_verdict (self));
}

static void
save_pdf (MusterExportWindow *self)
{
  muster_export_save_pdf (GTK_WIDGET (self), get_verdict (self));
}

static void
save_text (MusterExportWindow *self)
{
  muster_export_save_text (GTK_WIDGET (self), get_verdict (self));
}

static void
copy_text (MusterExportWindow *self)
{
  muster_export_copy_text (GTK_WIDGET (self), get_verdict (self));
}

static void
edit_player (MusterExportWindow *self)
{
  muster_player_dialog_show (GTK_WIDGET (self), self->library);
}

/* An army from outside the library is signed only when the player asks for it here. */
static void
on_player_changed (MusterExportWindow *self, MusterPlayer *player)
{
  if (*get_verdict (self)->army->player == '\0')
    muster_army_sign (self->army, muster_player_get_name (player), muster_player_get_club (player));
}

static void
muster_export_window_finalize (GObject *object)
{
  g_clear_object (&MUSTER_EXPORT_WINDOW (object)->library);
  g_clear_object (&MUSTER_EXPORT_WINDOW (object)->army);

  G_OBJECT_CLASS (muster_export_window_parent_class)->finalize (object);
}

static void
muster_export_window_class_init (MusterExportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_export_window_finalize;

  g_type_ensure (MUSTER_TYPE_PAGE_VIEW);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "export.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "export.save-pdf",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "export-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, unsigned_notice);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, paper);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, text);
}

static void
muster_export_window_init (MusterExportWindow *self)
{
  static const MusterAction actions[] = {
    { "print", G_CALLBACK (print) },
    { "save-pdf", G_CALLBACK (save_pdf) },
    { "save-text", G_CALLBACK (save_text) },
    { "copy-text", G_CALLBACK (copy_text) },
    { "edit-player", G_CALLBACK (edit_player) },
    { NULL },
  };
  g_autoptr (GtkStringList) papers = gtk_string_list_new (NULL);

  muster_actions_insert (self, "export", actions);
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const MusterTerm *paper = muster_papers; paper->id != NULL; paper++)
    gtk_string_list_append (papers, _ (paper->name));
  gtk_drop_down_set_model (self->paper, G_LIST_MODEL (papers));
  gtk_drop_down_set_selected (self->paper, muster_export_get_paper ());
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (on_paper_changed), self,
                           G_CONNECT_SWAPPED);
}

GtkWindow *
muster_export_window_new (GtkWindow *parent, MusterLibrary *library, MusterArmy *army)
{
  MusterExportWindow *self =
      g_object_new (MUSTER_TYPE_EXPORT_WINDOW, "transient-for", parent, NULL);

  self->library = g_object_ref (library);
  self->army = g_object_ref (army);
  g_signal_connect_object (army, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_library_get_player (library), "changed",
                           G_CALLBACK (on_player_changed), self, G_CONNECT_SWAPPED);
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}
