#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

#define MUSTER_TYPE_REPORT_WINDOW (muster_report_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportWindow, muster_report_window, MUSTER, REPORT_WINDOW, AdwWindow)

/* Opens the battle's result slip and log, to read, strike out, correct, copy and print. */
void muster_report_window_show (GtkWidget *parent, MusterTabletop *tabletop);
