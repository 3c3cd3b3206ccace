#pragma once

#include "gui/table/muster-tabletop.h"

/* Counts the board's notices and asked values, where those have no room of their own. It stands out
 * from the time that one arrives until it is next pressed. */
#define MUSTER_TYPE_WAITING_BUTTON (muster_waiting_button_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterWaitingButton, muster_waiting_button, MUSTER, WAITING_BUTTON, GtkToggleButton)

/* It is hidden while nothing waits, and for a NULL @board. Unless it is @narrow, it says what the
 * newest is. */
void
muster_waiting_button_show (MusterWaitingButton *self, const MusterBoard *board, gboolean narrow);
