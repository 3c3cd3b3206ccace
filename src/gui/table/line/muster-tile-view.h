#pragma once

#include "gui/table/line/muster-tile-face.h"
#include "gui/table/muster-tabletop.h"

/* A unit's tile, and what its keys do. Its line sees to the pointer. */
#define MUSTER_TYPE_TILE_VIEW (muster_tile_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterTileView, muster_tile_view, MUSTER, TILE_VIEW, GtkWidget)

/* @tabletop must outlive it. */
MusterTileView *muster_tile_view_new (MusterTabletop *tabletop);

/* @tile is borrowed, so this must be called for every new board. */
void muster_tile_view_show (MusterTileView *self, const MusterTile *tile);
const MusterTile *muster_tile_view_get_tile (MusterTileView *self);

void muster_tile_view_set_zoom (MusterTileView *self, float zoom);
void muster_tile_view_light (MusterTileView *self, MusterTilePart part);

/* These are in the tile's own coordinates. */
MusterTilePart muster_tile_view_get_part_at (MusterTileView *self, double y);
graphene_rect_t muster_tile_view_get_part_bounds (MusterTileView *self, MusterTilePart part);

/* A part with nothing of its own to give opens the menu. */
void muster_tile_view_tap (MusterTileView *self, MusterTilePart part);
void muster_tile_view_open_menu (MusterTileView *self);

/* Gives “place”. @other may be MUSTER_NOBODY. */
void muster_tile_view_place (MusterTileView *self,
                             const char *to,
                             MusterSubject other,
                             gboolean whole_group);
