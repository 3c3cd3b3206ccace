#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* What the army comes to: its points, ratings, verdict and units. */
#define MUSTER_TYPE_SUMMARY (muster_summary_get_type ())
G_DECLARE_FINAL_TYPE (MusterSummary, muster_summary, MUSTER, SUMMARY, GtkBox)

void muster_summary_show (MusterSummary *self, MusterVerdict *verdict);
