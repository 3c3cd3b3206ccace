#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* The army's ratings as tiles, with those that have risen picked out. */
#define MUSTER_TYPE_RATINGS (muster_ratings_get_type ())
G_DECLARE_FINAL_TYPE (MusterRatings, muster_ratings, MUSTER, RATINGS, GtkBox)

void muster_ratings_show (MusterRatings *self, const MusterVerdict *verdict);

/* Shows another army on the same list, at the same height. */
void muster_ratings_preview (MusterRatings *self, const MusterVerdict *verdict);
