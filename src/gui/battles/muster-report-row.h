#pragma once

#include "gui/battles/muster-report-item.h"

#include <gtk/gtk.h>

/* A heading or a line of the report. */
#define MUSTER_TYPE_REPORT_ROW (muster_report_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportRow, muster_report_row, MUSTER, REPORT_ROW, GtkBox)

void muster_report_row_set_item (MusterReportRow *self, MusterReportItem *item);
MusterReportItem *muster_report_row_get_item (MusterReportRow *self);
