#pragma once

#include "core/battle/muster-board.h"
#include "gui/table/line/muster-line-layout.h"

#include <gtk/gtk.h>

/* A group's title, in a bracket that opens towards its tiles. */
#define MUSTER_TYPE_GROUP_TITLE (muster_group_title_get_type ())
G_DECLARE_FINAL_TYPE (MusterGroupTitle, muster_group_title, MUSTER, GROUP_TITLE, GtkWidget)

void muster_group_title_show (MusterGroupTitle *self,
                              const MusterTileGroup *group,
                              const MusterBoardSide *side,
                              const MusterLineRun *run,
                              float zoom);
