#pragma once

#include "gui/table/muster-table-page.h"

/* Gives @page the “table” actions, and the keys for the outcomes. Returns the actions, which it
 * owns. */
GActionMap *muster_table_actions_install (MusterTablePage *page, GtkShortcutController *keys);

void muster_table_actions_update (GActionMap *actions, MusterTabletop *tabletop);
