#include "gui/widgets/muster-actions.h"

void
muster_actions_add (GActionMap *map, const MusterAction *actions, gpointer owner)
{
  for (const MusterAction *entry = actions; entry->name != NULL; entry++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          entry->name,
          entry->parameter_type != NULL ? G_VARIANT_TYPE (entry->parameter_type) : NULL);

      g_signal_connect_object (action, "activate", entry->activate, owner, G_CONNECT_SWAPPED);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

GActionMap *
muster_actions_insert (gpointer widget, const char *prefix, const MusterAction *actions)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  muster_actions_add (G_ACTION_MAP (group), actions, widget);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));

  return G_ACTION_MAP (group);
}

void
muster_actions_enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}
