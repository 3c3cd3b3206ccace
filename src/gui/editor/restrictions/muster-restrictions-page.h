#pragma once

#include "storage/muster-list-draft.h"
#include "storage/muster-player.h"

#include <adwaita.h>

/* The list editor's page of restrictions, effects, options and rules on divisions. It scrolls. */
#define MUSTER_TYPE_RESTRICTIONS_PAGE (muster_restrictions_page_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterRestrictionsPage, muster_restrictions_page, MUSTER, RESTRICTIONS_PAGE, AdwBin)

/* Contradictions are judged by @player's rule values. */
GtkWidget *muster_restrictions_page_new (MusterListDraft *draft, MusterPlayer *player);
