#pragma once

#include "gui/builder/muster-verdict-card.h"

/* What the army comes to: its points, ratings, verdict and units. */
#define MUSTER_TYPE_SUMMARY (muster_summary_get_type ())
G_DECLARE_FINAL_TYPE (MusterSummary, muster_summary, MUSTER, SUMMARY, GtkBox)

void muster_summary_show (MusterSummary *self, MusterVerdict *verdict);

/* Shows what the army of @verdict would be after a fix, until it is next shown. The fixes do not
 * move. */
void muster_summary_preview (MusterSummary *self, MusterVerdict *verdict, MusterVerdict *proposed);

MusterVerdictCard *muster_summary_get_card (MusterSummary *self);
