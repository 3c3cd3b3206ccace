#pragma once

#include "core/battle/muster-board.h"

#include <glib-object.h>

/* What the players would rather not see: odds, Muster's own dice, and questions waved away. @path
 * is the battle's file. */

/* Takes those out of @board. */
void muster_discretion_apply (MusterBoard *board, const char *path);

void muster_discretion_wave_away (const MusterRule *rule, const char *path);

/* Calls @callback with @owner whenever the players change their minds, for as long as it lives. */
void muster_discretion_watch (GCallback callback, gpointer owner);
