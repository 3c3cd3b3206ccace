#pragma once

#include "games/armati/battle/muster-armati-board.h"
#include "games/armati/battle/muster-armati-fight.h"

/* How taps build up the command for a melee. Its “unit” is the one chosen last, its “vs” the enemy
 * chosen last, and its “front” and “flank” are the contacts that the state does not have yet. */

/* Returns the line of the command that gives @fight, without any outcome. */
const char *muster_armati_word_fight (MusterBoard *board,
                                      const Fight *fight,
                                      MusterSubject unit,
                                      MusterSubject enemy);

/* The same, with one contact changed. */
const char *muster_armati_word_fight_with (MusterBoard *board,
                                           const Fight *fight,
                                           MusterSubject unit,
                                           MusterSubject enemy,
                                           Contact contact);

/* Sets every tile's tap. @fight is NULL unless the player has chosen it. */
void muster_armati_set_melee_taps (MusterBoard *board, const Fight *fight);

/* muster-armati-panel-fighters.c: adds a unit with its modifiers. Ticking one keeps @hand. */
void muster_armati_add_combatant (MusterBoard *board,
                                  const Fight *fight,
                                  MusterSubject unit,
                                  const char *hand);
