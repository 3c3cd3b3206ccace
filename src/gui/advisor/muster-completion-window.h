#pragma once

#include "core/muster-army.h"

#include <adwaita.h>

/* “Complete My Army”: the best ways to spend the rest of the points, for a goal. */
#define MUSTER_TYPE_COMPLETION_WINDOW (muster_completion_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterCompletionWindow, muster_completion_window, MUSTER, COMPLETION_WINDOW, AdwWindow)

/* Whether @army has points to spend, and may be changed. */
gboolean muster_completion_window_suits (const MusterArmyData *army);

const char *muster_completion_window_get_title (const MusterGame *game);

void muster_completion_window_show (GtkWindow *parent, MusterArmy *army);
