#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* Tells of the draft's last step, and offers to undo it until there is another. @lost, which may be
 * NULL, holds the texts of the restrictions that went with it. */
void muster_editor_toast_undo (GtkWidget *widget,
                               MusterListDraft *draft,
                               const char *text,
                               const GPtrArray *lost);
