#pragma once

#include "core/battle/muster-battle.h"
#include "core/battle/muster-board.h"
#include "core/battle/muster-prompt.h"
#include "core/muster-error.h"
#include "support.h"

/* Returns a new army on a list in data/. */
MusterArmyData *battle_load_army (const char *list_file);

/* Returns a new army on data/pike-and-shot-list.json, whose break point is 4 and initiative 5:
 *
 *   1-3 FT (key)   4 P/S (key)   5-6 HC (d) (key)   7 HC with pistols (key)   8-9 WB   10 DMA
 *   11 PH   12 LHI   13 LI   14-15 SK   16 LC   17 DR   18 EL */
MusterArmyData *battle_new_test_army (void);

/* Returns a new battle in memory, at deployment. With NULL for @b, the opponent is a stranger whose
 * break point is 3 and initiative 4. */
MusterBattle *battle_new (MusterArmyData *a, MusterArmyData *b);

/* The same, between two of the test army. */
MusterBattle *battle_new_test (void);

/* The same, between the test army and a stranger. */
MusterBattle *battle_new_test_against_stranger (void);

/* Gives one command's line, and returns whether it was done. */
gboolean battle_try (MusterBattle *battle, const char *line, gboolean force, GError **error);

/* Gives commands with semicolons between them, each of which must be done. */
void battle_do (MusterBattle *battle, const char *lines);

/* Asserts that a command fails with that MusterError and with @words in its message, and changes
 * nothing. */
void battle_assert_fails (MusterBattle *battle, const char *line, int code, const char *words);

/* A field by its ids, as in (battle, "a1", "hits"), spelt as commands spell it. It is static. */
const char *battle_get (MusterBattle *battle, const char *subject, const char *field);

/* A field as the state holds it. */
int battle_get_figure (const MusterState *state, MusterSubject subject, const char *field);

#define assert_field(battle, subject, field, expected)                                             \
  g_assert_cmpstr (battle_get (battle, subject, field), ==, expected)

/* Returns the lines of the log that are not struck out, as one new text. */
char *battle_dup_log (MusterBattle *battle);

/* Asserts several fields at once, as in “a1.hits=1 a.initiative=3 battle.winner=none”. */
#define assert_state(battle, expected) battle_assert_state (battle, expected, G_STRLOC)
void battle_assert_state (MusterBattle *battle, const char *expected, const char *place);

/* Asserts that the rules refuse a command, naming @rule, and that force overrules them. The battle
 * is left as it stood. */
void battle_assert_refused (MusterBattle *battle, const char *line, const char *rule);

/* Asserts whether the report, without what is struck out, holds @words. */
void battle_assert_log (MusterBattle *battle, const char *words, gboolean is_there);

/* Returns the new board for @hand, which may be NULL. It lasts until the battle changes. */
MusterBoard *battle_new_board (MusterBattle *battle, const char *hand);

/* Returns the unit of that id in the panel, which must be there. */
const MusterFighter *battle_find_fighter (const MusterBoard *board, const char *id);

/* Returns a new array of the game's MusterPrompts. */
GPtrArray *battle_list_prompts (const MusterState *state, MusterPromptScope scope);

/* Returns the one of that id, or NULL. */
MusterPrompt *battle_find_prompt (const GPtrArray *prompts, const char *id);

/* Asserts that each outcome on the board for @hand has the chance that is found by giving @command
 * every throw of @n_dice dice. With @rerolls, the throws that lead to no outcome do not count. */
void battle_assert_odds (
    MusterBattle *battle, const char *hand, const char *command, guint n_dice, gboolean rerolls);

/* A test that is given a new battle. */
typedef struct
{
  const char *name;
  void (*run) (MusterBattle *battle);
} BattleTest;

/* Adds @tests, which end with a NULL name, under @folder. @begin makes each one's battle. */
void battle_add_tests (const char *folder, MusterBattle *(*begin) (void), const BattleTest *tests);
