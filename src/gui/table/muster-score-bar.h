#pragma once

#include "gui/table/muster-tabletop.h"

/* A side's name, offers and scores. While “narrow”, it has fewer words. */
#define MUSTER_TYPE_SCORE_BAR (muster_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterScoreBar, muster_score_bar, MUSTER, SCORE_BAR, GtkWidget)

/* It then leaves out the minor scores. */
void muster_score_bar_set_brief (MusterScoreBar *self, gboolean is_brief);

/* It then follows the tabletop by itself. @tabletop may be NULL. */
void
muster_score_bar_set_tabletop (MusterScoreBar *self, MusterTabletop *tabletop, MusterSubject side);
