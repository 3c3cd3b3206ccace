#include "gui/widgets/muster-style.h"

void
muster_widget_set_class (gpointer widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
muster_widget_set_standing (gpointer widget, MusterStanding standing)
{
  muster_widget_set_class (widget, "legal", standing == MUSTER_STANDING_LEGAL);
  muster_widget_set_class (widget, "by-hand", standing == MUSTER_STANDING_BY_HAND);
  muster_widget_set_class (widget, "illegal", standing == MUSTER_STANDING_ILLEGAL);
}

const char *
muster_widget_set_severity (gpointer widget, MusterSeverity severity)
{
  muster_widget_set_class (widget, "by-hand", severity == MUSTER_SEVERITY_MANUAL);
  muster_widget_set_class (widget, "illegal", severity == MUSTER_SEVERITY_ERROR);

  if (severity < MUSTER_SEVERITY_MANUAL)
    return NULL;
  return muster_standing_get_glyph (severity == MUSTER_SEVERITY_ERROR ? MUSTER_STANDING_ILLEGAL
                                                                      : MUSTER_STANDING_BY_HAND);
}

GdkRGBA
muster_color_look_up (gpointer widget, const char *name)
{
  GdkRGBA color = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);

  return color;
}

GdkRGBA
muster_color_look_up_faded (gpointer widget, const char *name, float alpha)
{
  GdkRGBA color = muster_color_look_up (widget, name);

  color.alpha *= alpha;

  return color;
}
