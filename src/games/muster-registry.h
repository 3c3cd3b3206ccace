#pragma once

/* Sets the locale, and makes the games and their data known. Every program calls it first. */
void muster_init (void);

/* Returns a translated paragraph of markup on what Muster does for each game. */
const char *muster_games_introduce (void);
