#pragma once

#include "core/muster-event.h"

#include <adwaita.h>

/* What an event's page lists. Each of these replaces what was there, and keeps the array's order.
 */

void muster_event_rows_fill_terms (GtkListBox *box, const GArray *terms);
void
muster_event_rows_fill_armies (GtkListBox *box, const MusterEvent *event, const GPtrArray *entries);
void
muster_event_rows_fill_lists (GtkFlowBox *box, const MusterEvent *event, const GPtrArray *lists);
