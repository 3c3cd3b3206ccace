#pragma once

#include "gui/catalogue/muster-catalogue-window.h"

/* Adds the actions that make, edit, export and delete lists. */
void muster_catalogue_actions_add (GActionMap *actions, MusterCatalogueWindow *window);

/* Enables those that suit @list, which may be NULL. */
void muster_catalogue_actions_update (GActionMap *actions, const MusterList *list);
