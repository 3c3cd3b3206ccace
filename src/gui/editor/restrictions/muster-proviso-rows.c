#include "gui/editor/restrictions/muster-proviso-rows.h"

#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

static GtkWidget *
new_row (GType type, const char *title)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);

  return row;
}

static void
add_control (GtkWidget *row, GtkWidget *control, const char *name)
{
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  gtk_widget_set_focusable (row, FALSE);
}

static void
let_enter_save (GtkWidget *editable)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (editable))),
                                  TRUE);
}

/* The spin button takes its text only when it is left, and the sentence must not wait for that. */
static void
on_number_typed (GtkSpinButton *spin, int *value)
{
  gint64 typed = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL, 10);
  double min;
  double max;

  gtk_spin_button_get_range (spin, &min, &max);
  *value = (int) CLAMP (typed, (gint64) min, (gint64) max);
  muster_proviso_row_announce (spin);
}

static void
on_figure_typed (GtkEditable *entry, int *value)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  int min = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (entry), "min"));
  gint64 typed;

  *value = g_ascii_string_to_signed (text, 10, min, MUSTER_MAX_COUNT, &typed, NULL)
               ? (int) typed
               : MUSTER_UNKNOWN;
  if (*value == MUSTER_UNKNOWN && *text != '\0')
    gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
  muster_proviso_row_announce (entry);
}

static void
on_bound_typed (GtkEditable *entry, int *value)
{
  gint64 typed;

  *value = g_ascii_string_to_signed (gtk_editable_get_text (entry), 10, -G_MAXINT, G_MAXINT, &typed,
                                     NULL)
               ? (int) typed
               : MUSTER_UNKNOWN;
  muster_proviso_row_announce (entry);
}

static void
refuse_unless_matching (
    GtkEditable *text, const char *added, int length, const int *position, const char *pattern)
{
  const char *before = gtk_editable_get_text (text);
  g_autoptr (GString) after = g_string_new (before);

  g_string_insert_len (after, CLAMP (*position, 0, (int) after->len), added, length);
  if (!g_regex_match_simple (pattern, after->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    {
      gtk_widget_error_bell (GTK_WIDGET (text));
      g_signal_stop_emission_by_name (text, "insert-text");
    }
}

static GtkWidget *
new_number_entry (const char *placeholder, int value)
{
  g_autofree char *text = value != MUSTER_UNKNOWN ? g_strdup_printf ("%d", value) : g_strdup ("");
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", placeholder, "width-chars", 7,
                    "max-width-chars", 7, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);

  let_enter_save (entry);

  return entry;
}

static void
add_bound (GtkWidget *row, const char *name, int *value, gboolean is_year)
{
  GtkWidget *entry = new_number_entry (name, *value);

  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                    G_CALLBACK (refuse_unless_matching),
                    (gpointer) (is_year ? "^-?[0-9]{0,4}\\z" : "^[0-9]{0,3}\\z"));
  g_signal_connect (entry, "changed", G_CALLBACK (on_bound_typed), value);
  add_control (row, entry, name);
}

static void
on_words_typed (GtkEditable *row, char **text)
{
  g_free (*text);
  *text = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  muster_proviso_row_announce (row);
}

static void
on_switched (GtkSwitch *toggle, G_GNUC_UNUSED GParamSpec *pspec, gboolean *value)
{
  *value = gtk_switch_get_active (toggle);
  muster_proviso_row_announce (toggle);
}

static void
on_picked (AdwComboRow *row, G_GNUC_UNUSED GParamSpec *pspec, int *value)
{
  *value = (int) adw_combo_row_get_selected (row) +
           GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "first"));
  muster_proviso_row_announce (row);
}

/* The row's own list cuts long names short. */
static void
show_whole_name (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      muster_paragraph_new (gtk_string_object_get_string (gtk_list_item_get_item (item)), NULL);

  gtk_label_set_width_chars (GTK_LABEL (label), 26);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 26);
  gtk_list_item_set_child (item, label);
}

void
muster_proviso_row_announce (gpointer row)
{
  gtk_widget_activate_action (row, "form.changed", NULL);
}

GtkListBox *
muster_proviso_card_add (GtkBox *box)
{
  GtkWidget *card = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (card, "boxed-list");
  gtk_box_append (box, card);

  return GTK_LIST_BOX (card);
}

GtkWidget *
muster_number_spin_new (int *value, int min, int max)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), *value);
  let_enter_save (spin);
  g_signal_connect (spin, "changed", G_CALLBACK (on_number_typed), value);

  return spin;
}

GtkWidget *
muster_number_row_new (const char *title, int *values, guint n_values, int min, int max)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, title);

  for (guint i = 0; i < n_values; i++)
    {
      GtkWidget *spin = muster_number_spin_new (&values[i], min, max);

      /* Several would not fit a narrow window side by side. */
      if (n_values > 1)
        gtk_orientable_set_orientation (GTK_ORIENTABLE (spin), GTK_ORIENTATION_VERTICAL);
      add_control (row, spin, title);
    }

  return row;
}

GtkWidget *
muster_figure_row_new (const char *title, int *value, int min)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, title);
  GtkWidget *entry = new_number_entry (_ ("Number"), *value);

  g_object_set_data (G_OBJECT (entry), "min", GINT_TO_POINTER (min));
  g_signal_connect (entry, "changed", G_CALLBACK (on_figure_typed), value);
  add_control (row, entry, title);

  return row;
}

GtkWidget *
muster_range_row_new (const char *title, int *from, int *to, gboolean holds_years)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, title);

  add_bound (row, holds_years ? C_ ("year", "From") : _ ("At least"), from, holds_years);
  add_bound (row, holds_years ? C_ ("year", "To") : _ ("At most"), to, holds_years);

  return row;
}

GtkWidget *
muster_words_row_new (const char *title, char **text)
{
  GtkWidget *row = new_row (ADW_TYPE_ENTRY_ROW, title);

  gtk_editable_set_text (GTK_EDITABLE (row), *text);
  adw_entry_row_set_activates_default (ADW_ENTRY_ROW (row), TRUE);
  g_signal_connect (row, "changed", G_CALLBACK (on_words_typed), text);

  return row;
}

GtkWidget *
muster_flag_row_new (const char *title, const char *subtitle, gboolean *value)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, title);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", *value, NULL);

  if (subtitle != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (on_switched), value);
  add_control (row, toggle, title);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);

  return row;
}

GtkWidget *
muster_pick_row_new_unbound (const char *title, const char *const *names, guint selected)
{
  GtkWidget *row = new_row (ADW_TYPE_COMBO_ROW, title);
  g_autoptr (GtkStringList) model = gtk_string_list_new (names);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (show_whole_name), NULL);
  g_object_set (row, "use-subtitle", TRUE, "list-factory", factory, "model", model, "selected",
                selected, NULL);
  gtk_widget_add_css_class (row, "pick-row");

  return row;
}

GtkWidget *
muster_pick_row_new (const char *title, const char *const *names, int *value, int first)
{
  GtkWidget *row = muster_pick_row_new_unbound (title, names, (guint) (*value - first));

  g_object_set_data (G_OBJECT (row), "first", GINT_TO_POINTER (first));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_picked), value);

  return row;
}

GtkWidget *
muster_remove_button_new (const char *tooltip, const char *action, guint index)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("window-close-symbolic");

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  muster_widget_explain (button, tooltip);

  return button;
}
