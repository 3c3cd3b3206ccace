#pragma once

#include "gui/table/muster-tabletop.h"

/* A side's name, offers and scores. */
#define MUSTER_TYPE_SCORE_BAR (muster_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterScoreBar, muster_score_bar, MUSTER, SCORE_BAR, GtkWidget)

/* It then follows the tabletop by itself. */
void muster_score_bar_attach (MusterScoreBar *self, MusterTabletop *tabletop, MusterSubject side);

/* While @upright it leaves out the minor scores, and while @narrow it has fewer words. */
void muster_score_bar_fit (MusterScoreBar *self, gboolean upright, gboolean narrow);
