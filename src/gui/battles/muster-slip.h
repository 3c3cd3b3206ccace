#pragma once

#include "core/battle/muster-battle.h"

#include <gtk/gtk.h>

/* The result slip, with what the printed one says. */
#define MUSTER_TYPE_SLIP (muster_slip_get_type ())
G_DECLARE_FINAL_TYPE (MusterSlip, muster_slip, MUSTER, SLIP, GtkBox)

void muster_slip_show (MusterSlip *self, MusterBattle *battle);
