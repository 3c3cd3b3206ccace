#pragma once

/* Sets the locale, and makes the games and their data known. Every program calls it first. */
void muster_init (void);
