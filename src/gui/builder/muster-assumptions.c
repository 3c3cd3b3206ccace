#include "config.h"

#include "gui/builder/muster-assumptions.h"

#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterAssumptions
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;

  GtkBox *items; /* once the popover exists */
  GPtrArray *assumed;
  MusterRuleValues *values;
  gboolean is_brief;
};

enum
{
  PROP_BRIEF = 1,
};

G_DEFINE_FINAL_TYPE (MusterAssumptions, muster_assumptions, ADW_TYPE_BIN)

/* Only the main window has the actions that change a rule. Elsewhere the popover just tells. */
static gboolean
can_change_rules (MusterAssumptions *self)
{
  return GTK_IS_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
add_item (MusterAssumptions *self, const MusterRule *rule)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "assumption.ui");
  g_autofree char *value = muster_rule_format (rule, muster_rule_values_get (self->values, rule));
  GObject *change = gtk_builder_get_object (ui, "change");

  muster_label_printf (GTK_LABEL (gtk_builder_get_object (ui, "title")), _ ("%s: %s"),
                       _ (rule->title), value);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (ui, "detail")), _ (rule->detail));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (ui, "source")), _ (rule->source));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (change), "s", rule->id);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (ui, "confirm")), "s",
                                    rule->id);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (ui, "confirm")),
                          muster_rule_values_get (self->values, rule) != MUSTER_UNKNOWN);
  g_signal_connect_swapped (change, "clicked", G_CALLBACK (gtk_menu_button_popdown), self->button);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (change)), can_change_rules (self));
  gtk_box_append (self->items, GTK_WIDGET (gtk_builder_get_object (ui, "item")));
}

static void
fill_popover (MusterAssumptions *self)
{
  muster_box_clear (self->items);
  for (guint i = 0; i < self->assumed->len; i++)
    add_item (self, self->assumed->pdata[i]);
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  MusterAssumptions *self = data;

  if (self->items == NULL)
    {
      g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "assumptions-popover.ui");
      GtkWidget *check = GTK_WIDGET (gtk_builder_get_object (ui, "check"));
      gboolean has_check = !self->is_brief && can_change_rules (self);

      self->items = GTK_BOX (gtk_builder_get_object (ui, "items"));
      gtk_widget_set_visible (check, has_check);
      gtk_widget_set_visible (gtk_widget_get_prev_sibling (check), has_check);
      g_signal_connect_swapped (check, "clicked", G_CALLBACK (gtk_menu_button_popdown), button);
      gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (ui, "popover")));
    }

  fill_popover (self);
}

static void
muster_assumptions_set_property (GObject *object,
                                 G_GNUC_UNUSED guint id,
                                 const GValue *value,
                                 G_GNUC_UNUSED GParamSpec *pspec)
{
  MUSTER_ASSUMPTIONS (object)->is_brief = g_value_get_boolean (value);
}

static void
muster_assumptions_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_ASSUMPTIONS (object)->assumed, g_ptr_array_unref);
  g_clear_pointer (&MUSTER_ASSUMPTIONS (object)->values, muster_rule_values_unref);

  G_OBJECT_CLASS (muster_assumptions_parent_class)->finalize (object);
}

static void
muster_assumptions_class_init (MusterAssumptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_assumptions_finalize;
  G_OBJECT_CLASS (klass)->set_property = muster_assumptions_set_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_BRIEF,
      g_param_spec_boolean ("brief", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "assumptions.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAssumptions, button);
  gtk_widget_class_bind_template_child (widget_class, MusterAssumptions, label);
}

static void
muster_assumptions_init (MusterAssumptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover, self, NULL);
}

void
muster_assumptions_show (MusterAssumptions *self, GPtrArray *assumed, MusterRuleValues *values)
{
  g_autoptr (GPtrArray) previous_rules = self->assumed;
  g_autoptr (MusterRuleValues) previous_values = self->values;
  guint n_assumed = assumed->len;

  self->assumed = g_ptr_array_ref (assumed);
  self->values = muster_rule_values_ref (values);
  muster_label_printf (
      self->label,
      self->is_brief ? ngettext ("%u assumption", "%u assumptions", n_assumed)
                     : ngettext ("Rests on %u assumption", "Rests on %u assumptions", n_assumed),
      n_assumed);

  if (n_assumed == 0)
    gtk_menu_button_popdown (self->button);
  else if (self->items != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->items)))
    fill_popover (self);
  gtk_widget_set_visible (GTK_WIDGET (self), n_assumed > 0);
}
