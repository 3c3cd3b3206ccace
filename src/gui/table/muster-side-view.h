#pragma once

#include "gui/table/muster-tabletop.h"

/* One army on the table, as groups of tiles. Side A's face up and side B's down. */
#define MUSTER_TYPE_SIDE_VIEW (muster_side_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterSideView, muster_side_view, MUSTER, SIDE_VIEW, GtkWidget)

/* While narrow, it shows a few tiles at a time, with a map of the whole line. */
void muster_side_view_set_narrow (MusterSideView *self, gboolean is_narrow);

/* It then follows the tabletop by itself. */
void muster_side_view_attach (MusterSideView *self, MusterTabletop *tabletop, MusterSubject side);

/* Where the top of a unit's tile is, or else its strip of pips, in the view's coordinates. Returns
 * FALSE if it is not in view. */
gboolean muster_side_view_locate (MusterSideView *self,
                                  MusterSubject unit,
                                  gboolean pips,
                                  graphene_rect_t *bounds);
