#pragma once

#include "gui/muster-window.h"

/* Adds the “army” actions, which work on the window's open entry. The window owns them. */
GActionMap *muster_army_actions_install (MusterWindow *window);

/* Enables those that suit @entry, which may be NULL. */
void muster_army_actions_update (GActionMap *actions, MusterEntry *entry);
