#pragma once

#include "gui/table/muster-tabletop.h"

/* Undo, Redo and Next, and the buttons for the prompts and the notices when those have no room of
 * their own. They activate the “table” actions. */
#define MUSTER_TYPE_TABLE_CONTROLS (muster_table_controls_get_type ())
G_DECLARE_FINAL_TYPE (MusterTableControls, muster_table_controls, MUSTER, TABLE_CONTROLS, GtkBox)

void muster_table_controls_show (MusterTableControls *self,
                                 MusterTabletop *tabletop,
                                 gboolean upright,
                                 gboolean narrow);

/* A negative number hides that button. */
void muster_table_controls_count_prompts (MusterTableControls *self, int n_prompts);
