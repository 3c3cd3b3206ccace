#pragma once

#include "core/battle/muster-board.h"
#include "gui/table/line/muster-line-layout.h"

#include <gtk/gtk.h>

/* A whole line as small squares, with a frame round those whose tiles are in view. */
#define MUSTER_TYPE_LINE_MAP (muster_line_map_get_type ())
G_DECLARE_FINAL_TYPE (MusterLineMap, muster_line_map, MUSTER, LINE_MAP, GtkWidget)

void muster_line_map_show (MusterLineMap *self,
                           const MusterBoardSide *side,
                           const MusterLineLayout *layout);

/* Returns the item that is nearest to @x. */
guint muster_line_map_find (MusterLineMap *self, double x);
