#pragma once

#include "advisor/muster-advice.h"
#include "core/muster-army.h"

/* Keeps the fixes and the prospects of one army up to date, without the window ever waiting.
 *
 * “fixes-changed” and “prospects-changed” are emitted when an answer comes, or is withdrawn because
 * the next is slow. Until then the old one may stay in view, but cannot be previewed or applied.
 * “preview-changed” is emitted unless it is an edit that ends the preview. */
#define MUSTER_TYPE_ADVISOR (muster_advisor_get_type ())
G_DECLARE_FINAL_TYPE (MusterAdvisor, muster_advisor, MUSTER, ADVISOR, GObject)

/* To be called whenever @army, which may be NULL, has changed or is another. */
void muster_advisor_follow (MusterAdvisor *self, MusterArmy *army);

/* Whether an answer on the army as it stands is still to come. */
gboolean muster_advisor_is_busy (MusterAdvisor *self);

/* Each belongs to the advisor until its next signal, and may be NULL. */
const MusterAdvice *muster_advisor_get_fixes (MusterAdvisor *self);
GPtrArray *muster_advisor_get_prospects (MusterAdvisor *self);
MusterVerdict *muster_advisor_get_preview (MusterAdvisor *self);

/* @fix is an index into the fixes. A preview leaves the army untouched. */
void muster_advisor_preview (MusterAdvisor *self, guint fix);
void muster_advisor_end_preview (MusterAdvisor *self);

/* Makes the fix as one step to undo. Returns FALSE, and does nothing, if it is out of date. */
gboolean muster_advisor_apply (MusterAdvisor *self, guint fix);
