#pragma once

#include "gui/import/muster-gloss.h"

#include <adwaita.h>

/* Shows any gloss, and is reused for another. “offer-taken” is emitted for its button or switch. */
#define MUSTER_TYPE_GLOSS_ROW (muster_gloss_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterGlossRow, muster_gloss_row, MUSTER, GLOSS_ROW, GtkBox)

/* Nothing is redrawn unless it differs. */
void muster_gloss_row_show (MusterGlossRow *self,
                            const MusterGame *game,
                            const MusterGloss *gloss,
                            gboolean compact);
