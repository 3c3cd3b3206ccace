#pragma once

#include "gui/builder/muster-list-view.h"

/* Says why a row is dimmed: the one that was last pointed at, tapped or given the focus. It floats
 * at an edge of the list, so that nothing moves. */
#define MUSTER_TYPE_REASON_BUBBLE (muster_reason_bubble_get_type ())
G_DECLARE_FINAL_TYPE (MusterReasonBubble, muster_reason_bubble, MUSTER, REASON_BUBBLE, AdwBin)

/* Returns a bubble that belongs to @overlay, which holds @view. */
MusterReasonBubble *muster_reason_bubble_install (GtkOverlay *overlay, MusterListView *view);

/* @prospects are those of muster_advise_prospects() for the army in the view, or NULL. */
void muster_reason_bubble_show (MusterReasonBubble *self, GPtrArray *prospects);
