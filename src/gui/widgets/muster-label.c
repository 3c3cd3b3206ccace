#include "gui/widgets/muster-label.h"

#include "core/muster-text.h"

/* With no width of its own, a wrapping label is measured at a letter a line, which is slow. */
#define PARAGRAPH_CHARACTERS 24
#define ELLIPSIS_CHARACTERS 3
#define ATTRIBUTES_KEY "muster-attributes"

static gboolean
on_query_tooltip (GtkWidget *label,
                  G_GNUC_UNUSED int x,
                  G_GNUC_UNUSED int y,
                  G_GNUC_UNUSED gboolean keyboard,
                  GtkTooltip *tooltip)
{
  const char *text = muster_label_get_text (label);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (label, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_tooltip_set_text (tooltip, text);

  return width > gtk_widget_get_width (label);
}

GtkWidget *
muster_line_new (const char *text, const char *css_class)
{
  GtkWidget *line = g_object_new (GTK_TYPE_INSCRIPTION, "text", text, "text-overflow",
                                  GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (line, css_class);
  muster_label_reveal_when_cut (line);

  return line;
}

static void
apply_attributes (GtkInscription *label)
{
  PangoAttrList *wanted = g_object_get_data (G_OBJECT (label), ATTRIBUTES_KEY);

  g_signal_handlers_disconnect_by_func (label, apply_attributes, NULL);
  if (!pango_attr_list_equal (gtk_inscription_get_attributes (label), wanted))
    gtk_inscription_set_attributes (label, wanted);
}

/* Takes @attributes. They have GTK work out the label's style at once, which is work thrown away
 * while its window is still being put together. */
static void
set_attributes_when_mapped (GtkInscription *label, PangoAttrList *attributes)
{
  g_object_set_data_full (G_OBJECT (label), ATTRIBUTES_KEY, attributes,
                          (GDestroyNotify) pango_attr_list_unref);
  if (gtk_widget_get_mapped (GTK_WIDGET (label)))
    apply_attributes (label);
  else if (g_signal_handler_find (label, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, apply_attributes, NULL) ==
           0)
    g_signal_connect (label, "map", G_CALLBACK (apply_attributes), NULL);
}

GtkWidget *
muster_paragraph_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
      "width-chars", PARAGRAPH_CHARACTERS, "max-width-chars", PARAGRAPH_CHARACTERS, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

void
muster_label_printf (gpointer label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (GTK_IS_LABEL (label))
    gtk_label_set_text (label, text);
  else
    gtk_inscription_set_text (label, text);
}

void
muster_label_printf_markup (gpointer label, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  muster_label_set_markup (label, markup);
}

void
muster_label_set_markup (gpointer label, const char *markup)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *text = NULL;

  if (GTK_IS_LABEL (label))
    {
      gtk_label_set_markup (label, markup);
      return;
    }

  /* gtk_inscription_set_markup() would redraw even when nothing has changed. */
  if (!pango_parse_markup (markup, -1, 0, &attributes, &text, NULL, NULL))
    g_return_if_reached ();

  /* Even an empty list of attributes costs a style look-up. */
  if (strchr (markup, '<') == NULL)
    g_clear_pointer (&attributes, pango_attr_list_unref);

  gtk_inscription_set_text (label, text);
  set_attributes_when_mapped (label, g_steal_pointer (&attributes));
}

void
muster_label_show (gpointer label, const char *text)
{
  if (text != NULL)
    muster_label_printf (label, "%s", text);
  gtk_widget_set_visible (label, !muster_text_is_empty (text));
}

const char *
muster_label_get_text (gpointer label)
{
  const char *text =
      GTK_IS_LABEL (label) ? gtk_label_get_text (label) : gtk_inscription_get_text (label);

  return text != NULL ? text : "";
}

void
muster_label_reveal_when_cut (gpointer label)
{
  gtk_widget_set_has_tooltip (label, TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

void
muster_labels_allow_short_text (gpointer widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (widget) &&
      gtk_label_get_ellipsize (widget) != PANGO_ELLIPSIZE_NONE)
    gtk_label_set_width_chars (widget,
                               MAX (gtk_label_get_width_chars (widget), ELLIPSIS_CHARACTERS));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    muster_labels_allow_short_text (child);
}
