#pragma once

#include "gui/muster-window.h"

/* Adds the “army” actions, which work on the window's open entry. The window owns them. */
GActionMap *muster_army_actions_install (MusterWindow *window);

/* Gives @widget only those that a builder uses, to work on @army. */
void muster_army_actions_install_edits (GtkWidget *widget, MusterArmy *army);

/* Enables those that suit @entry, which may be NULL. */
void muster_army_actions_update (GActionMap *actions, MusterEntry *entry);
