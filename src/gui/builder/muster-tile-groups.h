#pragma once

#include "core/muster-verdict.h"

#include <graphene.h>

/* An army as a tile for each unit, grouped by type. The view fills in the sizes and places. */

typedef enum
{
  MUSTER_UNIT_TILE_CORE,
  MUSTER_UNIT_TILE_BOUGHT,
  MUSTER_UNIT_TILE_ADDED,
  MUSTER_UNIT_TILE_WANTED,
} MusterUnitTileKind;

typedef struct
{
  const MusterType *type;
  MusterUnitTileKind kind;
  guint slot;
  int number;
  const char *badge;
  graphene_rect_t bounds;
} MusterUnitTile;

typedef struct
{
  const MusterType *type;
  int count;
  int wanted;
  guint end;        /* of its tiles */
  int heading_span; /* in columns of tiles */
  int heading_height;
  graphene_rect_t heading;
} MusterUnitTileGroup;

/* Refills @tiles and @groups. Units that @before lacks count as added. */
void muster_tile_groups_collect (GArray *groups,
                                 GArray *tiles,
                                 const MusterVerdict *verdict,
                                 const MusterRoster *before);

/* Returns a new string, as “4” or “4, needs 6”. */
char *muster_tile_group_format_count (const MusterUnitTileGroup *group);
