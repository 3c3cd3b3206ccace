#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* Every unit of the army as its glyph and label, by type, with outlines for those it lacks. */
#define MUSTER_TYPE_UNIT_TILES (muster_unit_tiles_get_type ())
G_DECLARE_FINAL_TYPE (MusterUnitTiles, muster_unit_tiles, MUSTER, UNIT_TILES, GtkWidget)

void muster_unit_tiles_show (MusterUnitTiles *self, MusterVerdict *verdict);

/* The same for an army that is only proposed, with the units that @before lacks picked out. */
void muster_unit_tiles_show_change (MusterUnitTiles *self,
                                    MusterVerdict *before,
                                    MusterVerdict *verdict);
