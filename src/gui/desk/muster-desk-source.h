#pragma once

#include "desk/muster-desk-entry.h"

#include <adwaita.h>

/* An entry as it was sent, with the lines of its findings marked; or the text that is typed in its
 * place. */
#define MUSTER_TYPE_DESK_SOURCE (muster_desk_source_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskSource, muster_desk_source, MUSTER, DESK_SOURCE, GtkBox)

/* Call it again after each change to @entry. */
void muster_desk_source_show (MusterDeskSource *self, MusterDeskEntry *entry);

/* Hands the entry what has been typed, which otherwise waits for a pause. */
void muster_desk_source_commit (MusterDeskSource *self);

void muster_desk_source_go_to_line (MusterDeskSource *self, guint line);
