#pragma once

#include "gui/builder/muster-list-view.h"

/* What the advisor marks on the rows of a list. No mark changes a row's size. */

/* Dims those of which no more will fit, and tells a screen reader why. @prospects may be NULL. */
void muster_row_marks_dim (MusterListView *view,
                           const MusterVerdict *verdict,
                           const GPtrArray *prospects);

/* Picks out those that differ in @proposed, or none if it is NULL. */
void muster_row_marks_propose (MusterListView *view,
                               const MusterVerdict *verdict,
                               const MusterVerdict *proposed);
