#pragma once

#include "gui/table/muster-tabletop.h"

/* One army on the table: its name, its scores, and its groups of tiles. Side B's name stands above
 * its tiles and side A's below, so that the two lines face each other.
 *
 * While “narrow”, it shows a few tiles at a time, with a map of the whole line. */
#define MUSTER_TYPE_SIDE_VIEW (muster_side_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterSideView, muster_side_view, MUSTER, SIDE_VIEW, GtkWidget)

/* It then follows the tabletop by itself. @tabletop may be NULL. */
void
muster_side_view_set_tabletop (MusterSideView *self, MusterTabletop *tabletop, MusterSubject side);

/* Where the top of a unit's tile is, or else its strip of pips, in the view's coordinates. Returns
 * FALSE if it is not in view. */
gboolean muster_side_view_locate (MusterSideView *self,
                                  MusterSubject unit,
                                  gboolean pips,
                                  graphene_rect_t *bounds);
