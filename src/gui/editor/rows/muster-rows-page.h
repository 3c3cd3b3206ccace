#pragma once

#include "storage/muster-list-draft.h"
#include "storage/muster-player.h"

#include <adwaita.h>

/* The editor's page of core and bonus rows, with the actions “rows.*”. */
#define MUSTER_TYPE_ROWS_PAGE (muster_rows_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowsPage, muster_rows_page, MUSTER, ROWS_PAGE, AdwBin)

GtkWidget *muster_rows_page_new (MusterListDraft *draft, MusterPlayer *player);

/* Puts the focus on a row, and opens the form of a variant. */
void muster_rows_page_go_to (MusterRowsPage *self, const MusterSlot *slot);
