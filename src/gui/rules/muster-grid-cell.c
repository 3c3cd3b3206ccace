#include "gui/rules/muster-grid-cell.h"

#include "gui/rules/muster-rule-row.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterGridCell
{
  GtkButton parent_instance;

  GtkWidget *label;
  const MusterRule *rule;
};

G_DEFINE_FINAL_TYPE (MusterGridCell, muster_grid_cell, GTK_TYPE_BUTTON)

static void
muster_grid_cell_class_init (MusterGridCellClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gridcell");
}

static void
muster_grid_cell_init (MusterGridCell *self)
{
  self->label = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.5, "min-chars", 0, NULL);
  gtk_button_set_child (GTK_BUTTON (self), self->label);
}

MusterGridCell *
muster_grid_cell_new (const MusterRule *rule)
{
  MusterGridCell *self = g_object_new (MUSTER_TYPE_GRID_CELL, NULL);

  self->rule = rule;

  return self;
}

const MusterRule *
muster_grid_cell_get_rule (MusterGridCell *self)
{
  return self->rule;
}

void
muster_grid_cell_show (MusterGridCell *self, const MusterRuleValues *values, const char *typed)
{
  int value = muster_rule_values_get (values, self->rule);
  gboolean is_yours = muster_rule_values_get_state (values, self->rule) == MUSTER_RULE_CONFIRMED;
  gboolean is_assumed =
      value != MUSTER_UNKNOWN && muster_rule_values_is_unconfirmed (values, self->rule);
  g_autofree char *figure = muster_rule_grid_format_cell (self->rule, value);
  g_autofree char *basis = muster_rule_describe_basis (self->rule, values);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), _ (self->rule->title), figure);

  if (*typed != '\0')
    muster_label_printf (self->label, "%s", typed);
  else
    muster_label_printf (self->label, is_assumed ? "%s*" : "%s", figure);
  muster_widget_set_class (self, "typing", *typed != '\0');
  muster_widget_set_class (self, "unknown", value == MUSTER_UNKNOWN);
  muster_widget_set_class (self, "assumed", is_assumed);
  muster_widget_set_class (self, "entered", is_yours);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, basis, -1);
}
