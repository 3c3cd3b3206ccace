#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* The summary in three lines, for a window with no room beside the list. */
#define MUSTER_TYPE_SUMMARY_BAR (muster_summary_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterSummaryBar, muster_summary_bar, MUSTER, SUMMARY_BAR, GtkToggleButton)

void muster_summary_bar_show (MusterSummaryBar *self, const MusterVerdict *verdict);
