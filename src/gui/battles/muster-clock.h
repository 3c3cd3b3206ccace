#pragma once

#include "gui/table/muster-tabletop.h"

/* A header-bar button that counts down to the battle's deadline, and sets it. */
#define MUSTER_TYPE_CLOCK (muster_clock_get_type ())
G_DECLARE_FINAL_TYPE (MusterClock, muster_clock, MUSTER, CLOCK, GtkWidget)

/* It then follows the tabletop by itself. */
void muster_clock_attach (MusterClock *self, MusterTabletop *tabletop);
