#pragma once

#include "gui/table/muster-table-page.h"

/* Gives @page the “table” actions, and the keys for the outcomes. Returns the actions, which it
 * owns. */
GActionMap *muster_table_actions_install (MusterTablePage *page, GtkShortcutController *keys);

/* While the panel @is_covered by a sheet, no key gives one of its offers unseen. */
void
muster_table_actions_update (GActionMap *actions, MusterTabletop *tabletop, gboolean is_covered);
