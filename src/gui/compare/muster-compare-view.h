#pragma once

#include "storage/compare/muster-comparison.h"

#include <adwaita.h>

/* Two armies side by side. It scrolls, and fits the narrowest window. While the property
 * “differences-only” is set, it leaves out what they have in common. */
#define MUSTER_TYPE_COMPARE_VIEW (muster_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterCompareView, muster_compare_view, MUSTER, COMPARE_VIEW, AdwBin)

/* Changes are told as from @first to @second. */
void
muster_compare_view_show (MusterCompareView *self, MusterVerdict *first, MusterVerdict *second);

/* Puts a plain heading over each army. There are none at first. */
void
muster_compare_view_set_headings (MusterCompareView *self, const char *first, const char *second);

/* For armies whose standing is not the whole story. Call it before showing them. */
void muster_compare_view_hide_verdicts (MusterCompareView *self);

/* What is being shown, or NULL. */
const MusterComparison *muster_compare_view_get_comparison (MusterCompareView *self);
