#include "gui/table/muster-side-style.h"

#include "gui/widgets/muster-style.h"

static void
choose_class (gpointer widget, MusterSubject subject, const char *for_a, const char *for_b)
{
  MusterSubject side = subject != MUSTER_NOBODY ? muster_side_of (subject) : MUSTER_NOBODY;

  muster_widget_set_class (widget, for_a, side == MUSTER_SIDE_A);
  muster_widget_set_class (widget, for_b, side == MUSTER_SIDE_B);
}

void
muster_widget_set_side (gpointer widget, MusterSubject subject)
{
  choose_class (widget, subject, "side-a", "side-b");
}

void
muster_widget_set_tint (gpointer widget, MusterSubject subject)
{
  choose_class (widget, subject, "tint-a", "tint-b");
}

GdkRGBA
muster_side_get_ground (MusterSubject side, GtkWidget *widget)
{
  return muster_color_look_up (widget,
                               side == MUSTER_SIDE_A ? "side_a_bg_color" : "side_b_bg_color");
}
