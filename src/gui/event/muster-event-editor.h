#pragma once

#include "gui/muster-window.h"

/* An event's rules beside the lists that they allow. Saving makes its next version. */
#define MUSTER_TYPE_EVENT_EDITOR (muster_event_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventEditor, muster_event_editor, MUSTER, EVENT_EDITOR, AdwWindow)

void muster_event_editor_create (MusterWindow *window, const MusterGame *game);
void muster_event_editor_edit (MusterWindow *window, const MusterEvent *event);
