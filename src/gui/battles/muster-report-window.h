#pragma once

#include "gui/table/muster-tabletop.h"

/* Opens the battle's result slip and log, to read, strike out, correct, copy and print. */
void muster_report_window_show (GtkWidget *parent, MusterTabletop *tabletop);
