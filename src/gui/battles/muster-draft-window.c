#include "config.h"

#include "gui/battles/muster-draft-window.h"

#include "gui/builder/muster-builder.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-style.h"

struct _MusterDraftWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterBuilder *builder;
};

G_DEFINE_FINAL_TYPE (MusterDraftWindow, muster_draft_window, ADW_TYPE_WINDOW)

static void
set_purchase (MusterArmy *army, GVariant *parameter)
{
  guint slot;
  int value;

  g_variant_get (parameter, "(ui)", &slot, &value);
  muster_army_set_purchase (army, slot, value);
}

static void
set_budget (MusterArmy *army, GVariant *budget)
{
  muster_army_set_budget (army, g_variant_get_int32 (budget));
}

static void
set_notes (MusterArmy *army, GVariant *notes)
{
  muster_army_set_notes (army, g_variant_get_string (notes, NULL));
}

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
  static const MusterAction actions[] = {
    { "set-purchase", G_CALLBACK (set_purchase), "(ui)" },
    { "set-budget", G_CALLBACK (set_budget), "i" },
    { "set-notes", G_CALLBACK (set_notes), "s" },
    { "undo", G_CALLBACK (muster_army_undo) },
    { "redo", G_CALLBACK (muster_army_redo) },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  MusterDraftWindow *self = g_object_new (MUSTER_TYPE_DRAFT_WINDOW, "transient-for", parent, NULL);

  muster_actions_add (G_ACTION_MAP (group), actions, army);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "army", G_ACTION_GROUP (group));
  adw_window_title_set_subtitle (self->title, muster_army_get_data (army)->list->name);
  muster_builder_set_army (self->builder, army);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  muster_builder_focus_bonus (self->builder);
}
