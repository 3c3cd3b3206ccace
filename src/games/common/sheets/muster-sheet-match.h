#pragma once

#include "core/muster-verdict.h"
#include "print/muster-sheet.h"

/* The match sheet, which lies between the players. */

/* A half of the sheet with its name and its part of the result slip, but no units or ratings yet.
 * @verdict is NULL for a half to be written in. @losses names what decides the game. */
MusterCamp muster_sheet_new_camp (MusterSheet *sheet,
                                  const MusterVerdict *verdict,
                                  MusterTracks titles,
                                  const char *losses);

/* Returns the array for the section's tracks. */
GArray *muster_sheet_add_camp_section (MusterSheet *sheet, MusterCamp *camp, const char *title);

/* Adds the heading, the two @camps and the result slip. */
void
muster_sheet_add_match (MusterSheet *sheet, const MusterSheetOrder *order, const MusterCamp *camps);
