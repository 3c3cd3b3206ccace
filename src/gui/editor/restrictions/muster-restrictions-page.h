#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* The list editor's page of restrictions, effects, options and rules on divisions. It scrolls. */
#define MUSTER_TYPE_RESTRICTIONS_PAGE (muster_restrictions_page_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterRestrictionsPage, muster_restrictions_page, MUSTER, RESTRICTIONS_PAGE, AdwBin)

GtkWidget *muster_restrictions_page_new (MusterListDraft *draft);
