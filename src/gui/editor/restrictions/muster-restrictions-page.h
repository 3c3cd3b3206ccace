#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* The list editor's page of restrictions, effects, options and rules on divisions. It scrolls. */
#define MUSTER_TYPE_RESTRICTIONS_PAGE (muster_restrictions_page_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterRestrictionsPage, muster_restrictions_page, MUSTER, RESTRICTIONS_PAGE, AdwBin)

GtkWidget *muster_restrictions_page_new (MusterListDraft *draft);

/* The player's rule values, by which contradictions are judged. Until then it uses the defaults. */
void muster_restrictions_page_set_rules (MusterRestrictionsPage *self, MusterRuleValues *rules);
