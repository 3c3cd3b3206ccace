#pragma once

#include "gui/table/line/muster-score-view.h"
#include "gui/table/muster-tabletop.h"

/* A score with a button down and a button up. While compact, it stands in the second. */
#define MUSTER_TYPE_SCORE_STEPPER (muster_score_stepper_get_type ())
G_DECLARE_FINAL_TYPE (MusterScoreStepper, muster_score_stepper, MUSTER, SCORE_STEPPER, GtkBox)

/* Both are borrowed, so it must be shown again whenever the board changes. */
void muster_score_stepper_show (MusterScoreStepper *self,
                                MusterTabletop *tabletop,
                                const MusterScore *score,
                                MusterScoreSize size);
