#include "gui/widgets/muster-style.h"

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
on_query_tooltip (GtkLabel *label,
                  G_GNUC_UNUSED int x,
                  G_GNUC_UNUSED int y,
                  G_GNUC_UNUSED gboolean keyboard,
                  GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));

  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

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

void
muster_widget_explain (gpointer widget, const char *text)
{
  muster_widget_update_tooltip (widget, text);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
muster_widget_update_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

GtkWidget *
muster_paragraph_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

void
muster_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_text (label, text);
}

void
muster_label_printf_markup (GtkLabel *label, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  gtk_label_set_markup (label, markup);
}

void
muster_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
muster_window_fit_parent (GtkWindow *window)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  gtk_window_set_default_size (window, MIN (width, gtk_widget_get_width (parent)),
                               MIN (height, gtk_widget_get_height (parent)));
}

void
muster_menu_button_defer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

void
muster_label_reveal_when_cut (GtkLabel *label)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}
