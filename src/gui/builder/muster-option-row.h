#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* A switch, a choice such as a date, or an extra that names a unit. */
#define MUSTER_TYPE_OPTION_ROW (muster_option_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterOptionRow, muster_option_row, MUSTER, OPTION_ROW, GtkBox)

GtkWidget *muster_option_row_new (const MusterSlot *slot);
void muster_option_row_show (MusterOptionRow *self, MusterVerdict *verdict);

GtkWidget *muster_option_row_get_control (MusterOptionRow *self);
