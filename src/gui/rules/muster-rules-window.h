#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Every rule value of each game, to search, confirm, change and reset. */
#define MUSTER_TYPE_RULES_WINDOW (muster_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterRulesWindow, muster_rules_window, MUSTER, RULES_WINDOW, AdwWindow)

/* @open is the army that changes apply to at once, or NULL. With @rule_id, it shows that rule. */
GtkWindow *muster_rules_window_new (GtkWindow *parent,
                                    MusterLibrary *library,
                                    const MusterGame *game,
                                    MusterEntry *open,
                                    const char *rule_id);
