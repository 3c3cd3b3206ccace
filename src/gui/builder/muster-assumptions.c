#include "config.h"

#include "gui/builder/muster-assumptions.h"

#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterAssumptions
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;

  GtkBox *items; /* once the popover exists */
  MusterVerdict *verdict;
};

G_DEFINE_FINAL_TYPE (MusterAssumptions, muster_assumptions, ADW_TYPE_BIN)

static void
add_item (MusterAssumptions *self, const MusterRule *rule)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "assumption.ui");
  g_autofree char *value =
      muster_rule_format (rule, muster_rule_values_get (self->verdict->rules, rule));
  GObject *change = gtk_builder_get_object (ui, "change");

  muster_label_printf (GTK_LABEL (gtk_builder_get_object (ui, "title")), "%s: %s", _ (rule->title),
                       value);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (ui, "detail")), _ (rule->detail));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (ui, "source")), _ (rule->source));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (change), "s", rule->id);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (ui, "confirm")), "s",
                                    rule->id);
  g_signal_connect_swapped (change, "clicked", G_CALLBACK (gtk_menu_button_popdown), self->button);
  gtk_box_append (self->items, GTK_WIDGET (gtk_builder_get_object (ui, "item")));
}

static void
fill_popover (MusterAssumptions *self)
{
  muster_box_clear (self->items);
  for (guint i = 0; i < self->verdict->assumed->len; i++)
    add_item (self, self->verdict->assumed->pdata[i]);
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  MusterAssumptions *self = data;

  if (self->items == NULL)
    {
      g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "assumptions-popover.ui");

      self->items = GTK_BOX (gtk_builder_get_object (ui, "items"));
      g_signal_connect_swapped (gtk_builder_get_object (ui, "check"), "clicked",
                                G_CALLBACK (gtk_menu_button_popdown), button);
      gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (ui, "popover")));
    }

  fill_popover (self);
}

static void
muster_assumptions_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_ASSUMPTIONS (object)->verdict, muster_verdict_unref);

  G_OBJECT_CLASS (muster_assumptions_parent_class)->finalize (object);
}

static void
muster_assumptions_class_init (MusterAssumptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_assumptions_finalize;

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
muster_assumptions_show (MusterAssumptions *self, MusterVerdict *verdict)
{
  g_autoptr (MusterVerdict) previous = self->verdict;
  guint n_assumed = verdict->assumed->len;

  self->verdict = muster_verdict_ref (verdict);
  muster_label_printf (self->label,
                       ngettext ("Rests on %u assumption", "Rests on %u assumptions", n_assumed),
                       n_assumed);

  if (n_assumed == 0)
    gtk_menu_button_popdown (self->button);
  else if (self->items != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->items)))
    fill_popover (self);
  gtk_widget_set_visible (GTK_WIDGET (self), n_assumed > 0);
}
