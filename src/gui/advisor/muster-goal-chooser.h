#pragma once

#include "advisor/muster-goal.h"

#include <adwaita.h>

/* A button for each of a list's plain goals, and a menu for the most of something. It emits
 * “changed”. */
#define MUSTER_TYPE_GOAL_CHOOSER (muster_goal_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MusterGoalChooser, muster_goal_chooser, MUSTER, GOAL_CHOOSER, GtkBox)

/* Offers the goals of @list, which has points, and takes the first. To be called once. */
void muster_goal_chooser_fill (MusterGoalChooser *self, MusterList *list);

const MusterGoal *muster_goal_chooser_get_goal (MusterGoalChooser *self);
