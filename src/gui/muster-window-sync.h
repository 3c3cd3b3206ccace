#pragma once

#include "gui/muster-window.h"

/* Follows what other programs do to the player's file and notebook, and tells of the versions that
 * conflicts leave. */
typedef struct MusterWindowSync MusterWindowSync;

void muster_window_start_sync (MusterWindow *self);
void muster_window_stop_sync (MusterWindow *self);

/* From now on, tells of that desk's versions as they come too. */
void muster_window_watch_desk (MusterWindow *self, const char *event_id);
