#pragma once

#include "core/battle/muster-board.h"

#include <gtk/gtk.h>

typedef enum
{
  MUSTER_SCORE_USUAL,
  MUSTER_SCORE_COMPACT, /* with its short label, and no boxes */
  MUSTER_SCORE_LARGE,
} MusterScoreSize;

/* A score, as in “Key units lost 2 of 5”. Its boxes are left out when there is no room for them. */
#define MUSTER_TYPE_SCORE_VIEW (muster_score_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterScoreView, muster_score_view, MUSTER, SCORE_VIEW, GtkWidget)

/* @score is borrowed, so this must be called for every new board. */
void muster_score_view_show (MusterScoreView *self, const MusterScore *score, MusterScoreSize size);
const MusterScore *muster_score_view_get_score (MusterScoreView *self);
