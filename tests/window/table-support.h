#pragma once

#include "gui/table/muster-tabletop.h"
#include "window-support.h"

#define NORMANS "armati/normans-933-1066"

/* Saves two catalogue armies in the library, as lombards.json and normans.json, starts a battle
 * between them, and puts it on the table. It stands before the first turn. */
MusterTabletop *start_battle (MusterWindow *window);

/* The same, with another @name for the first army. */
MusterTabletop *start_battle_as (MusterWindow *window, const char *name);

/* Gives a command without the window, and asserts that it is done. */
void give_command (MusterWindow *window, const char *line);

/* Goes on, without the window, until the battle is in that phase of a turn. */
void advance_to (MusterWindow *window, const char *phase_id);

const MusterState *get_state (MusterWindow *window);
MusterBoard *get_board (MusterWindow *window);
const char *get_phase_id (MusterWindow *window);

/* A field of a unit, a side or the battle, by their ids. */
int get_figure (MusterWindow *window, const char *subject_id, const char *field_id);

/* Each of these is one real tap, and is counted. Units are given by id, as in “a1”. */
void tap_tile (MusterWindow *window, const char *unit);
void tap_pips (MusterWindow *window, const char *unit);
void tap_next (MusterWindow *window);
void tap_phase (MusterWindow *window, const char *name);

/* Taps the first offer on screen whose label holds @label. */
void tap_offer (MusterWindow *window, const char *label);

/* Taps the button of one of the board's offers. */
void tap_offered (MusterWindow *window, const MusterOffer *offer);

/* Taps one of the panel's outcomes, which count from 0. */
void tap_outcome (MusterWindow *window, guint index);

/* Returns the button that tap_offer() would tap, or NULL. */
GtkWidget *find_offer (MusterWindow *window, const char *label);

/* Returns the number of taps since it was last called. */
guint take_taps (void);
