#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* One pass over the unpublished values of a game, to confirm them all together. */
#define MUSTER_TYPE_RULEBOOK_WINDOW (muster_rulebook_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterRulebookWindow, muster_rulebook_window, MUSTER, RULEBOOK_WINDOW, AdwWindow)

GtkWindow *muster_rulebook_window_new (GtkWindow *parent,
                                       MusterLibrary *library,
                                       const MusterGame *game,
                                       MusterEntry *open);

/* Whether the pass has @rule. Where armies are bought, it keeps to those that bear on a verdict. */
gboolean muster_rulebook_window_checks (const MusterGame *game, const MusterRule *rule);
