#include "config.h"

#include "gui/compare/muster-army-chooser.h"

#include "core/muster-text.h"
#include "gui/battles/muster-army-picker.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterArmyChooser
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkInscription *name;
  GtkInscription *caption;
  GtkEditable *search;
  GtkListView *rows;
  GtkWidget *no_match;
  GtkFilterListModel *matches;
  GtkCustomFilter *filter;
};

G_DEFINE_FINAL_TYPE (MusterArmyChooser, muster_army_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_search_changed (MusterArmyChooser *self)
{
  gtk_custom_filter_set_filter_func (self->filter, muster_army_picker_matches,
                                     muster_text_fold (gtk_editable_get_text (self->search)),
                                     g_free);
  gtk_widget_set_visible (self->no_match,
                          g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0);
}

static void
choose (MusterArmyChooser *self, guint position)
{
  g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (entry == NULL)
    return;

  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, entry);
}

static void
choose_first (MusterArmyChooser *self)
{
  choose (self, 0);
}

static gboolean
on_search_key_pressed (MusterArmyChooser *self, guint key)
{
  return key == GDK_KEY_Down &&
         gtk_widget_child_focus (GTK_WIDGET (self->rows), GTK_DIR_TAB_FORWARD);
}

/* The rows cost nothing until they are first asked for. */
static void
prepare_popover (G_GNUC_UNUSED GtkMenuButton *button, gpointer data)
{
  MusterArmyChooser *self = data;
  g_autoptr (GtkListItemFactory) factory = muster_army_picker_new_factory ();

  if (gtk_list_view_get_factory (self->rows) == NULL)
    gtk_list_view_set_factory (self->rows, factory);
  gtk_editable_set_text (self->search, "");
}

static void
muster_army_chooser_class_init (MusterArmyChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, MUSTER_TYPE_ENTRY);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "army-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, name);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, search);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, no_match);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, matches);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChooser, filter);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_first);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
muster_army_chooser_init (MusterArmyChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
  muster_label_reveal_when_cut (self->name);
}

void
muster_army_chooser_offer (MusterArmyChooser *self, GListModel *entries, const char *title)
{
  gtk_filter_list_model_set_model (self->matches, entries);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
}

void
muster_army_chooser_show (MusterArmyChooser *self, const MusterArmyData *army)
{
  g_autofree char *name = muster_text_to_line (army->name);
  g_autofree char *date = muster_army_data_format_submitted (army);

  gtk_inscription_set_text (self->name, name);
  if (date != NULL)
    muster_label_printf (self->caption, _ ("Submitted %s"), date);
  else
    gtk_inscription_set_text (self->caption, army->list->name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}
