#pragma once

#include "gui/muster-window.h"

/* An event's file on its way in and out of the player's data. Each tells of its own failure. */

/* Keeps the event in @contents, which were read from @path, and shows it. A version that is not
 * newer than the player's replaces that only on request. */
void muster_event_files_open (MusterWindow *window, GBytes *contents, const char *path);

/* Asks where to save a copy to send. */
void muster_event_files_save (MusterWindow *window, const MusterEvent *event);

/* Deletes the player's copy, with a toast to undo that. Its armies keep their terms. */
void muster_event_files_delete (MusterWindow *window, MusterEvent *event);
