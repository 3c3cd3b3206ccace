#include "config.h"

#include "gui/table/muster-asked-line.h"

#include "gui/rules/muster-grid-window.h"
#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterAskedLine
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *number;
  GtkEditable *entry;
  GtkMenuButton *choice;
  GtkWidget *grid;

  MusterTabletop *tabletop;
  const MusterRule *rule;
};

G_DEFINE_FINAL_TYPE (MusterAskedLine, muster_asked_line, GTK_TYPE_BOX)

static void
enter_number (MusterAskedLine *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (*text != '\0')
    muster_tabletop_set_rule (self->tabletop, GTK_WIDGET (self), self->rule, text);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_chosen (MusterAskedLine *self, GVariant *index)
{
  muster_tabletop_set_rule (self->tabletop, GTK_WIDGET (self), self->rule,
                            self->rule->choices[g_variant_get_int32 (index)].id);
}

static void
show_grid (MusterAskedLine *self)
{
  muster_grid_window_show_for_battle (GTK_WIDGET (self), self->tabletop, self->rule);
}

static void
wave_away (MusterAskedLine *self)
{
  muster_tabletop_wave_away (self->tabletop, self->rule);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const MusterTerm *choices = MUSTER_ASKED_LINE (data)->rule->choices;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; choices[i].id != NULL; i++)
    muster_choice_append (menu, _ (choices[i].name), i);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
muster_asked_line_class_init (MusterAskedLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "asked-line.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAskedLine, title);
  gtk_widget_class_bind_template_child (widget_class, MusterAskedLine, number);
  gtk_widget_class_bind_template_child (widget_class, MusterAskedLine, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterAskedLine, choice);
  gtk_widget_class_bind_template_child (widget_class, MusterAskedLine, grid);
  gtk_widget_class_bind_template_callback (widget_class, show_grid);
  gtk_widget_class_bind_template_callback (widget_class, enter_number);
  gtk_widget_class_bind_template_callback (widget_class, wave_away);
}

static void
muster_asked_line_init (MusterAskedLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_simple_action_set_state (muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen)),
                             g_variant_new_int32 (-1));
  gtk_menu_button_set_create_popup_func (self->choice, create_menu, self, NULL);
}

void
muster_asked_line_show (MusterAskedLine *self, MusterTabletop *tabletop, const MusterRule *rule)
{
  self->tabletop = tabletop;
  if (self->rule == rule)
    return;

  self->rule = rule;
  gtk_label_set_text (self->title, _ (rule->title));
  muster_widget_update_tooltip (self->title, _ (rule->detail));
  gtk_editable_set_text (self->entry, "");
  gtk_widget_set_visible (self->grid, rule->grid != NULL);
  gtk_widget_set_visible (self->number, rule->choices == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->choice), rule->choices != NULL);
}
