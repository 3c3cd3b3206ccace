#pragma once

#include "core/battle/muster-board.h"

#include <gtk/gtk.h>

/* An upright bar with a stretch for each outcome, as long as its chance. */
#define MUSTER_TYPE_ODDS_BAR (muster_odds_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterOddsBar, muster_odds_bar, MUSTER, ODDS_BAR, GtkWidget)

/* Returns whether any of the MusterOffers has a chance. */
gboolean muster_odds_bar_show (MusterOddsBar *self, const GPtrArray *outcomes);
