#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* The editor's page for a list's name, ratings, source, terrain, troop types and notes. */
#define MUSTER_TYPE_DETAILS_PAGE (muster_details_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterDetailsPage, muster_details_page, MUSTER, DETAILS_PAGE, AdwBin)

GtkWidget *muster_details_page_new (MusterListDraft *draft);
