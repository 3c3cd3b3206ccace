#pragma once

#include <glib.h>

/* No write takes this long. */
#define MUSTER_LITTER_SECONDS ((gint64) 3600)

/* Removes from the player's data folder the hidden, half-written files that a killed program has
 * left. @now is in seconds since 1970. It blocks, and suits any thread. */
void muster_litter_sweep (gint64 now);
