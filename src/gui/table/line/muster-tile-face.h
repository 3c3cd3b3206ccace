#pragma once

#include "core/battle/muster-board.h"
#include "gui/table/line/muster-sketch.h"

/* How a tile looks. These are in the sketch's units. */
#define MUSTER_TILE_STRIP_HEIGHT 44
#define MUSTER_TILE_TAG_REACH 14 /* beyond the edge that faces the enemy */
#define MUSTER_TILE_RADIUS 7

typedef enum
{
  MUSTER_TILE_PART_NONE,
  MUSTER_TILE_PART_TOP,
  MUSTER_TILE_PART_STRIP,
} MusterTilePart;

/* @lit is the part that is under the pointer. */
void muster_tile_face_draw (MusterSketch *sketch, const MusterTile *tile, MusterTilePart lit);

/* Returns a new signature, which differs whenever the picture would. */
GString *muster_tile_face_sign (const MusterTile *tile);
