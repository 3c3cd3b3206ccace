#include "gui/widgets/muster-choice.h"

#include "gui/widgets/muster-label.h"

GSimpleAction *
muster_choice_install (GtkWidget *widget, GCallback chosen)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));

  g_signal_connect_object (action, "activate", chosen, widget, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (widget, "choice", G_ACTION_GROUP (group));

  return action;
}

void
muster_choice_append (GMenu *menu, const char *text, int number)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "choice.choose", "i", number);
  g_menu_append_item (menu, item);
}

GtkMenuButton *
muster_choice_button_new (GtkLabel **label)
{
  *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  muster_label_reveal_when_cut (*label);

  return g_object_new (GTK_TYPE_MENU_BUTTON, "child", *label, "always-show-arrow", TRUE, NULL);
}
