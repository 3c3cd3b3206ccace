#pragma once

#include "battle/battle-support.h"

/* The Turks are side A and begin. Each side has 3 tokens and 4 leaders, and needs 7 banners.
 *
 *   a1-3 medium infantry   a4-5 light   a6-8 light bow   a9-13 medium   a14-16 heavy cavalry
 *   b1-3 knights   b4 crossbows   b5-8 medium cavalry   b9-10 heavy infantry   b11-12 turcopoles */
#define HARIM "medieval/harim-1164"

/* Two without forces: of the base game, and of the Crusades. */
#define UTUS "medieval/utus-river-447"
#define ANTIOCH "medieval/antioch-1098"

/* Fills in the header of a battle on a catalogue scenario. */
void medieval_begin (MusterBattleHeader *header, const char *scenario);

/* Returns such a battle, new and in memory. */
MusterBattle *medieval_new_battle (const char *scenario);
