#include "config.h"

#include "gui/muster-window-private.h"

#include "core/battle/muster-scenario-battle.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

static void
update_for_table (MusterWindow *self)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);

  muster_window_update_title (self);
  muster_actions_enable (G_ACTION_MAP (self), "swap-sides",
                         tabletop != NULL &&
                             muster_battle_has_return_game (muster_tabletop_get_state (tabletop)));
}

/* NULL returns to the library. */
static void
set_table (MusterWindow *self, MusterTablePage *table)
{
  MusterTablePage *previous = self->table;

  self->table = table;
  if (table != NULL)
    gtk_stack_add_child (self->stack, GTK_WIDGET (table));
  gtk_stack_set_visible_child (self->stack,
                               table != NULL ? GTK_WIDGET (table) : GTK_WIDGET (self->split_view));
  if (previous != NULL)
    gtk_stack_remove (self->stack, GTK_WIDGET (previous));
  update_for_table (self);
}

static void
on_battle_moved (MusterWindow *self, G_GNUC_UNUSED const char *old_path, MusterBattleFile *file)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);

  if (tabletop == NULL || muster_tabletop_get_file (tabletop) != file)
    return;

  muster_settings_set_path ("open-battle", muster_battle_file_get_path (file));
  muster_dialog_tell (GTK_WIDGET (self), _ ("Both Versions Were Kept"),
                      _ ("Another program changed this battle’s file. That file is left as it is, "
                         "and the battle goes on in a new one."));
}

void
muster_window_close_table (MusterWindow *self)
{
  if (self->table == NULL)
    return;

  set_table (self, NULL);
  muster_settings_set_path ("open-battle", "");
  gtk_window_unfullscreen (GTK_WINDOW (self));
}

MusterTabletop *
muster_window_get_tabletop (MusterWindow *self)
{
  return self->table != NULL ? muster_table_page_get_tabletop (self->table) : NULL;
}

void
muster_window_show_battle (MusterWindow *self, MusterBattleFile *file)
{
  g_autoptr (MusterTabletop) tabletop = muster_tabletop_new (file, self->library);

  set_table (self, muster_table_page_new (tabletop));
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (update_for_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_handlers_disconnect_by_func (file, on_battle_moved, self);
  g_signal_connect_object (file, "moved", G_CALLBACK (on_battle_moved), self, G_CONNECT_SWAPPED);
  muster_settings_set_path ("open-battle", muster_battle_file_get_path (file));
}
