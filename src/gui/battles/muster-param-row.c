#include "config.h"

#include "gui/battles/muster-param-row.h"

#include "core/muster-text.h"
#include "gui/battles/muster-choice-search.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define BUDGET_DIGITS 5

#define FIELD_KEY "muster-field"
#define MOST_UNSEARCHED 12

/* What a row asks for, and its control. */
typedef struct
{
  MusterParam param;
  GtkEditable *editable;
  GtkSwitch *toggle;
  GtkWidget *chooser; /* has one of the choices “selected” */
  GPtrArray *choices; /* their texts */
  GPtrArray *units;   /* the ids of those that are ticked, in the order of their ticking */
  GtkLabel *order;    /* shows that order */
  const char *labels[MUSTER_SIDE_A]; /* of the units; static */
} Field;

static Field *
get_field (gpointer row)
{
  return g_object_get_data (row, FIELD_KEY);
}

static void
free_field (gpointer data)
{
  Field *field = data;

  g_ptr_array_unref (field->choices);
  g_ptr_array_unref (field->units);
  g_free (field);
}

static GtkWidget *
new_row (GType type, const Field *field)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (field->param.name));

  return row;
}

/* From a blank, either button goes to the nearest figure to zero. */
static void
step (const Field *field, int by)
{
  gint64 number = 0;
  g_autofree char *text = NULL;

  if (g_ascii_string_to_signed (gtk_editable_get_text (field->editable), 10, G_MININT, G_MAXINT,
                                &number, NULL) ||
      by > 0)
    number += by;

  text = g_strdup_printf ("%d", (int) CLAMP (number, field->param.min, field->param.max));
  gtk_editable_set_text (field->editable, text);
  gtk_editable_set_position (field->editable, -1);
}

static void
step_down (const Field *field)
{
  step (field, -1);
}

static void
step_up (const Field *field)
{
  step (field, 1);
}

static gboolean
on_number_key_pressed (const Field *field, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  step (field, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

/* A GtkSpinButton cannot be blank. */
static GtkWidget *
new_number_row (Field *field, const char *text)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "number-field.ui");
  g_autofree char *less = g_strdup_printf (_ ("Decrease: %s"), _ (field->param.name));
  g_autofree char *more = g_strdup_printf (_ ("Increase: %s"), _ (field->param.name));
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, field);

  field->editable = GTK_EDITABLE (gtk_builder_get_object (ui, "entry"));
  gtk_editable_set_text (field->editable, text != NULL ? text : "");
  if (field->param.max >= MUSTER_MAX_BUDGET)
    g_object_set (field->editable, "width-chars", BUDGET_DIGITS, "max-width-chars", BUDGET_DIGITS,
                  NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field->editable), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (field->param.name), -1);
  muster_widget_explain (gtk_builder_get_object (ui, "less"), less);
  muster_widget_explain (gtk_builder_get_object (ui, "more"), more);
  g_signal_connect_swapped (gtk_builder_get_object (ui, "less"), "clicked", G_CALLBACK (step_down),
                            field);
  g_signal_connect_swapped (gtk_builder_get_object (ui, "more"), "clicked", G_CALLBACK (step_up),
                            field);
  g_signal_connect_swapped (gtk_builder_get_object (ui, "keys"), "key-pressed",
                            G_CALLBACK (on_number_key_pressed), field);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (gtk_builder_get_object (ui, "box")));
  gtk_widget_set_focusable (row, FALSE);

  return row;
}

static GtkWidget *
new_text_row (Field *field, const char *text)
{
  GtkWidget *row = new_row (ADW_TYPE_ENTRY_ROW, field);

  g_object_set (row, "text", text != NULL ? text : "", "activates-default", TRUE, NULL);
  field->editable = GTK_EDITABLE (row);

  return row;
}

static GtkWidget *
new_flag_row (Field *field, gboolean active)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, field);

  field->toggle = g_object_new (GTK_TYPE_SWITCH, "active", active, "valign", GTK_ALIGN_CENTER,
                                "can-focus", FALSE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (field->toggle));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), GTK_WIDGET (field->toggle));

  return row;
}

/* The combo row's own items are cut short at twenty letters. */
static void
on_bind_choice (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      muster_paragraph_new (gtk_string_object_get_string (gtk_list_item_get_item (item)), "choice");

  gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 40);
  gtk_list_item_set_child (item, label);
}

/* Two armies may have units of the same name. */
static char *
describe_choice (const MusterState *state, const MusterParam *param, int value)
{
  if (param->kind != MUSTER_PARAM_UNIT || value == 0)
    return muster_state_describe (state, param, value);

  return g_strdup_printf ("%s · %s", muster_state_get_name (state, value - 1),
                          muster_state_get_name (state, muster_side_of (value - 1)));
}

static GtkWidget *
new_combo_row (Field *field, GtkStringList *names, guint selected)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  field->chooser = new_row (ADW_TYPE_COMBO_ROW, field);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind_choice), NULL);
  g_object_set (field->chooser, "model", names, "list-factory", factory, "selected", selected,
                NULL);

  return field->chooser;
}

static GtkWidget *
new_search_row (Field *field, GtkStringList *names, guint selected)
{
  GtkWidget *row = new_row (ADW_TYPE_ACTION_ROW, field);

  field->chooser = muster_choice_search_new (_ (field->param.name), names, selected);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), field->chooser);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (muster_choice_search_popup),
                            field->chooser);

  return row;
}

static GtkWidget *
new_choice_row (Field *field, const MusterState *state, int chosen, gboolean has_blank)
{
  const MusterParam *param = &field->param;
  g_autoptr (GArray) values = muster_state_list_values (state, param);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  if (has_blank || values == NULL || !muster_param_row_offers (state, param, chosen))
    {
      g_ptr_array_add (field->choices, NULL);
      gtk_string_list_append (names, param->flags & MUSTER_PARAM_REQUIRED ? _ ("Choose…") : "—");
    }
  for (guint i = 0; values != NULL && i < values->len; i++)
    {
      int value = g_array_index (values, int, i);

      if (value == chosen)
        selected = field->choices->len;
      g_ptr_array_add (field->choices, muster_param_format (param, state->game, value));
      gtk_string_list_take (names, describe_choice (state, param, value));
    }

  return field->choices->len > MOST_UNSEARCHED ? new_search_row (field, names, selected)
                                               : new_combo_row (field, names, selected);
}

static void
show_order (const Field *field)
{
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint i = 0; i < field->units->len; i++)
    muster_text_join (order, ", ", field->labels[muster_subject_parse (field->units->pdata[i])]);
  gtk_label_set_text (field->order, order->len > 0 ? order->str : C_ ("units", "None"));
}

static void
on_unit_toggled (GtkToggleButton *button, Field *field)
{
  gpointer id = g_object_get_data (G_OBJECT (button), FIELD_KEY);

  if (!g_ptr_array_remove (field->units, id))
    g_ptr_array_add (field->units, id);
  show_order (field);
}

static GtkWidget *
new_unit_buttons (Field *field, const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "max-children-per-line", 8, NULL);

  for (guint i = 0; i < units.len; i++)
    {
      gpointer id = (gpointer) muster_subject_get_id (units.at[i]);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                        muster_state_get_text (state, units.at[i], MUSTER_UNIT_LABEL), "active",
                        g_ptr_array_find (field->units, id, NULL), NULL);

      field->labels[units.at[i]] = muster_state_get_text (state, units.at[i], MUSTER_UNIT_LABEL);
      muster_widget_explain (button, muster_state_get_name (state, units.at[i]));
      g_object_set_data (G_OBJECT (button), FIELD_KEY, id);
      g_signal_connect (button, "toggled", G_CALLBACK (on_unit_toggled), field);
      gtk_flow_box_append (GTK_FLOW_BOX (box), button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
    }

  return box;
}

static GtkWidget *
new_units_row (Field *field, const MusterState *state, MusterUnits chosen)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  for (guint i = 0; i < chosen.len; i++)
    g_ptr_array_add (field->units, (gpointer) muster_subject_get_id (chosen.at[i]));

  gtk_widget_add_css_class (box, "unit-set");
  gtk_box_append (GTK_BOX (box), muster_paragraph_new (_ (field->param.name), NULL));
  field->order = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_START,
                               "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (field->order), "heading");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (field->order));
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (muster_state_list_units (state, side).len > 0)
      {
        gtk_box_append (GTK_BOX (box),
                        muster_paragraph_new (muster_state_get_name (state, side), "detail"));
        gtk_box_append (GTK_BOX (box), new_unit_buttons (field, state, side));
      }
  show_order (field);

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static GtkWidget *
new_row_of_kind (Field *field, const MusterState *state, const char *text, gboolean may_be_blank)
{
  const MusterParam *param = &field->param;
  int value;
  gboolean is_given = text != NULL && muster_param_parse (param, state->game, text, &value, NULL);

  if (param->kind == MUSTER_PARAM_NUMBER)
    return new_number_row (field, is_given && value != MUSTER_UNKNOWN ? text : NULL);
  if (param->kind == MUSTER_PARAM_TEXT)
    return new_text_row (field, text);
  if (param->kind == MUSTER_PARAM_FLAG)
    return new_flag_row (field, is_given ? value : param->initial);
  if (param->kind == MUSTER_PARAM_UNITS)
    return new_units_row (field, state, muster_param_to_units (is_given ? value : 0));

  return new_choice_row (field, state, is_given ? value : -1, may_be_blank);
}

GtkWidget *
muster_param_row_new (const MusterState *state,
                      const MusterParam *param,
                      const char *text,
                      gboolean may_be_blank)
{
  Field *field = g_new0 (Field, 1);
  GtkWidget *row;

  field->param = *param;
  field->choices = g_ptr_array_new_with_free_func (g_free);
  field->units = g_ptr_array_new ();
  row = new_row_of_kind (field, state, text, may_be_blank);
  g_object_set_data_full (G_OBJECT (row), FIELD_KEY, field, free_field);

  return row;
}

const MusterParam *
muster_param_row_get_param (GtkWidget *row)
{
  return &get_field (row)->param;
}

char *
muster_param_row_dup_text (GtkWidget *row)
{
  const Field *field = get_field (row);
  g_autoptr (GString) text = NULL;
  guint selected;

  if (field->toggle != NULL)
    return muster_param_format (&field->param, NULL, gtk_switch_get_active (field->toggle));
  if (field->chooser != NULL)
    {
      g_object_get (field->chooser, "selected", &selected, NULL);
      return g_strdup (field->choices->pdata[selected]);
    }

  text = g_string_new (field->editable != NULL ? gtk_editable_get_text (field->editable) : "");
  for (guint i = 0; i < field->units->len; i++)
    muster_text_join (text, ",", field->units->pdata[i]);

  return *g_strstrip (text->str) != '\0' ? g_strdup (text->str) : NULL;
}

GtkEditable *
muster_param_row_get_editable (GtkWidget *row)
{
  return get_field (row)->editable;
}

gboolean
muster_param_row_offers (const MusterState *state, const MusterParam *param, int value)
{
  g_autoptr (GArray) values = muster_state_list_values (state, param);

  for (guint i = 0; values != NULL && i < values->len; i++)
    if (g_array_index (values, int, i) == value)
      return TRUE;

  return values == NULL;
}

void
muster_param_row_clear (GtkWidget *row)
{
  const Field *field = get_field (row);

  if (field->editable != NULL)
    gtk_editable_set_text (field->editable, "");
  else if (field->chooser != NULL && field->choices->pdata[0] == NULL)
    g_object_set (field->chooser, "selected", 0, NULL);
}

void
muster_param_row_watch (GtkWidget *row, void (*changed) (GtkWidget *row))
{
  const Field *field = get_field (row);

  if (field->editable != NULL)
    g_signal_connect_swapped (field->editable, "changed", G_CALLBACK (changed), row);
  else if (field->toggle != NULL)
    g_signal_connect_swapped (field->toggle, "notify::active", G_CALLBACK (changed), row);
  else if (field->chooser != NULL)
    g_signal_connect_swapped (field->chooser, "notify::selected", G_CALLBACK (changed), row);
  else
    g_signal_connect_swapped (field->order, "notify::label", G_CALLBACK (changed), row);
}
