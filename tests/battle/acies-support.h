#pragma once

#include "battle/battle-support.h"

/* Fills in a header for Rome (a) and Carthage (b), with a budget of 1000 and @rules, as in “2,4”.
 * With @has_decks, both have 2 stars and these of data/acies-table-list.json:
 *
 *   1 Hastati ×2 (cohesion 3)   2 Numidians (cavalry, 7; scout, flank)   3 Onager (1)   4 Omen */
void acies_begin (MusterBattleHeader *header, const char *rules, gboolean has_decks);

MusterBattle *acies_new_battle (const char *rules, gboolean has_decks);

/* A new battle under rule 5 in its action phase. Each pool is 11, and Rome, with a bid of @bid
 * against 8, has the initiative. */
MusterBattle *acies_new_action (int bid);

/* Returns a new array of every MusterOffer of a board, those in menus included. */
GPtrArray *acies_list_offers (MusterBoard *board);

/* Returns all that the table, its menus and forms, the log and Undo say, as one new text. */
char *acies_dup_everything (MusterBattle *battle, const char *hand);
