#include "gui/table/muster-room.h"

#include <adwaita.h>

struct _MusterRoom
{
  GtkWidget parent_instance;

  GtkWidget *usual; /* only ever measured */
};

G_DEFINE_FINAL_TYPE (MusterRoom, muster_room, GTK_TYPE_WIDGET)

static void
muster_room_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     G_GNUC_UNUSED int for_size,
                     G_GNUC_UNUSED int *minimum,
                     int *natural,
                     G_GNUC_UNUSED int *minimum_baseline,
                     G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure (MUSTER_ROOM (widget)->usual, orientation, -1, natural, NULL, NULL, NULL);
}

static void
muster_room_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_ROOM (object)->usual, gtk_widget_unparent);

  G_OBJECT_CLASS (muster_room_parent_class)->dispose (object);
}

static void
muster_room_class_init (MusterRoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_room_dispose;
  widget_class->measure = muster_room_measure;

  gtk_widget_class_set_css_name (widget_class, "room");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_room_init (MusterRoom *self)
{
  self->usual = g_object_new (ADW_TYPE_BIN, "css-name", "usual", NULL);
  gtk_widget_set_parent (self->usual, GTK_WIDGET (self));
  gtk_widget_set_child_visible (self->usual, FALSE);
}
