/* The one user of AdwLeaflet, which AdwNavigationSplitView replaces in libadwaita 1.4. */

#include "config.h"

#include "gui/widgets/muster-split-view.h"

struct _MusterSplitView
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  AdwBin *sidebar;
  AdwBin *content;
};

enum
{
  PROP_SIDEBAR = 1,
  PROP_CONTENT,
  PROP_FOLDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterSplitView, muster_split_view, ADW_TYPE_BIN)

static void
on_folded_changed (MusterSplitView *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

static void
go_back (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_split_view_show_content (MUSTER_SPLIT_VIEW (widget), FALSE);
}

static void
muster_split_view_get_property (GObject *object,
                                G_GNUC_UNUSED guint id,
                                GValue *value,
                                G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, muster_split_view_get_folded (MUSTER_SPLIT_VIEW (object)));
}

static void
muster_split_view_set_property (GObject *object,
                                guint id,
                                const GValue *value,
                                G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterSplitView *self = MUSTER_SPLIT_VIEW (object);

  adw_bin_set_child (id == PROP_SIDEBAR ? self->sidebar : self->content,
                     g_value_get_object (value));
}

static void
muster_split_view_class_init (MusterSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_split_view_get_property;
  object_class->set_property = muster_split_view_set_property;

  properties[PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FOLDED] =
      g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "split.back", NULL, go_back);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "split-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSplitView, leaflet);
  gtk_widget_class_bind_template_child (widget_class, MusterSplitView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MusterSplitView, content);
  gtk_widget_class_bind_template_callback (widget_class, on_folded_changed);
}

static void
muster_split_view_init (MusterSplitView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
muster_split_view_get_folded (MusterSplitView *self)
{
  return adw_leaflet_get_folded (self->leaflet);
}

void
muster_split_view_show_content (MusterSplitView *self, gboolean show_content)
{
  adw_leaflet_set_visible_child (self->leaflet,
                                 GTK_WIDGET (show_content ? self->content : self->sidebar));
}
