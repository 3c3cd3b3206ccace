#include "gui/desk/muster-desk-tally.h"

#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

#define ALL MUSTER_N_PILES

struct _MusterDeskTally
{
  AdwBin parent_instance;

  GtkToggleButton *buttons[ALL + 1];
  GtkLabel *labels[ALL + 1];
};

G_DEFINE_FINAL_TYPE (MusterDeskTally, muster_desk_tally, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_toggled (MusterDeskTally *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    g_signal_emit (self, changed_signal, 0);
}

static void
add_button (MusterDeskTally *self, GtkFlowBox *flow, guint pile)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "active", pile == ALL,
                                    "group", self->buttons[ALL], NULL);

  if (pile != ALL)
    {
      GtkWidget *glyph = muster_glyph_icon_new (muster_pile_get_glyph (pile));

      muster_pile_style (pile, glyph);
      gtk_widget_set_valign (glyph, GTK_ALIGN_CENTER);
      gtk_box_append (content, glyph);
    }
  self->buttons[pile] = GTK_TOGGLE_BUTTON (button);
  self->labels[pile] = GTK_LABEL (gtk_label_new (NULL));
  gtk_box_append (content, GTK_WIDGET (self->labels[pile]));
  gtk_flow_box_append (flow, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
}

static void
muster_desk_tally_class_init (G_GNUC_UNUSED MusterDeskTallyClass *klass)
{
  changed_signal = g_signal_new ("changed", MUSTER_TYPE_DESK_TALLY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_desk_tally_init (MusterDeskTally *self)
{
  GtkFlowBox *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                    "max-children-per-line", ALL + 1, "column-spacing", 4, "row-spacing", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (flow), "desk-tally");
  add_button (self, flow, ALL);
  for (guint pile = 0; pile < ALL; pile++)
    add_button (self, flow, pile);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (flow));
}

void
muster_desk_tally_count (MusterDeskTally *self, GListModel *entries)
{
  guint counts[ALL + 1] = { [ALL] = g_list_model_get_n_items (entries) };

  for (guint i = 0; i < counts[ALL]; i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (entries, i);

      counts[muster_pile_of (entry)]++;
    }

  for (guint pile = 0; pile <= ALL; pile++)
    {
      GtkWidget *button = GTK_WIDGET (self->buttons[pile]);

      muster_label_printf_markup (self->labels[pile], "%s <b>%u</b>",
                                  pile == ALL ? C_ ("entries", "All") : muster_pile_get_name (pile),
                                  counts[pile]);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_text (self->labels[pile]), -1);
      gtk_widget_set_visible (gtk_widget_get_parent (button),
                              counts[pile] > 0 ||
                                  gtk_toggle_button_get_active (self->buttons[pile]));
    }
}

gboolean
muster_desk_tally_admits (MusterDeskTally *self, MusterDeskEntry *entry)
{
  return gtk_toggle_button_get_active (self->buttons[ALL]) ||
         gtk_toggle_button_get_active (self->buttons[muster_pile_of (entry)]);
}

void
muster_desk_tally_pick_all (MusterDeskTally *self)
{
  gtk_toggle_button_set_active (self->buttons[ALL], TRUE);
}
