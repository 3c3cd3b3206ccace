#include "config.h"

#include "gui/upgrade/muster-upgrade-bar.h"

#include "storage/upgrade/muster-upgrade.h"

#include <glib/gi18n.h>

struct _MusterUpgradeBar
{
  GtkBox parent_instance;

  GtkLabel *label;

  MusterOwnLists *lists;
  MusterList *list;
};

G_DEFINE_FINAL_TYPE (MusterUpgradeBar, muster_upgrade_bar, GTK_TYPE_BOX)

static void
update (MusterUpgradeBar *self)
{
  const MusterList *latest =
      self->list != NULL ? muster_upgrade_find_list (self->lists, self->list) : NULL;

  if (latest != NULL)
    gtk_label_set_text (
        self->label,
        g_str_equal (latest->hash, self->list->hash)
            ? _ ("The list has been reworded. This army keeps its own copy.")
            : muster_game_say (latest->game, "list-changed",
                               _ ("The list has changed. This army keeps its own copy.")));
  gtk_widget_set_visible (GTK_WIDGET (self), latest != NULL);
}

static void
on_dismiss (GtkWidget *self)
{
  gtk_widget_hide (self);
}

static void
muster_upgrade_bar_finalize (GObject *object)
{
  MusterUpgradeBar *self = MUSTER_UPGRADE_BAR (object);

  g_clear_object (&self->lists);
  g_clear_pointer (&self->list, muster_list_unref);

  G_OBJECT_CLASS (muster_upgrade_bar_parent_class)->finalize (object);
}

static void
muster_upgrade_bar_class_init (MusterUpgradeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_upgrade_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "upgrade-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterUpgradeBar, label);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
muster_upgrade_bar_init (MusterUpgradeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_upgrade_bar_new (MusterOwnLists *lists)
{
  MusterUpgradeBar *self = g_object_new (MUSTER_TYPE_UPGRADE_BAR, NULL);

  self->lists = g_object_ref (lists);
  g_signal_connect_object (lists, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
muster_upgrade_bar_set_list (MusterUpgradeBar *self, MusterList *list)
{
  if (list == self->list)
    return;

  g_clear_pointer (&self->list, muster_list_unref);
  self->list = list != NULL ? muster_list_ref (list) : NULL;
  update (self);
}
