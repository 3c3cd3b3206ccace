#include "config.h"

#include "gui/battles/muster-draft-window.h"

#include "gui/builder/muster-builder.h"
#include "gui/muster-army-actions.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterDraftWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterBuilder *builder;
};

G_DEFINE_FINAL_TYPE (MusterDraftWindow, muster_draft_window, ADW_TYPE_WINDOW)

static void
muster_draft_window_class_init (MusterDraftWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_BUILDER);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "draft-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDraftWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterDraftWindow, builder);
}

static void
muster_draft_window_init (MusterDraftWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_draft_window_show (GtkWindow *parent, MusterArmy *army)
{
  const MusterList *list = muster_army_get_data (army)->list;
  MusterDraftWindow *self =
      g_object_new (MUSTER_TYPE_DRAFT_WINDOW, "transient-for", parent, "title",
                    muster_game_say (list->game, "opponent-army", _ ("Opponent’s Army")), NULL);

  muster_army_actions_install_edits (GTK_WIDGET (self), army);
  adw_window_title_set_subtitle (self->title, list->name);
  muster_builder_set_army (self->builder, army);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  muster_builder_focus_bonus (self->builder);
}
