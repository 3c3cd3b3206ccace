#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

/* A battle, filling the window: both armies, the matter in hand between them, and the turn's
 * controls. The screen stays awake while it is in view. Its back button activates
 * “win.leave-table”. */
#define MUSTER_TYPE_TABLE_PAGE (muster_table_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterTablePage, muster_table_page, MUSTER, TABLE_PAGE, AdwBin)

MusterTablePage *muster_table_page_new (MusterTabletop *tabletop);

MusterTabletop *muster_table_page_get_tabletop (MusterTablePage *self);

/* Gives the keyboard to the panel, if that is shown. */
void muster_table_page_focus_panel (MusterTablePage *self);
