#pragma once

#include "core/battle/muster-move.h"

#include <glib-object.h>

/* How a battle began. It holds copies, so nothing that happens to the armies later touches it. */
typedef struct
{
  const MusterGame *game;
  MusterArmyData *armies[MUSTER_N_SIDES]; /* NULL for a stranger */
  char *sources[MUSTER_N_SIDES]; /* the name of each army's file, for its record; or NULL */
  MusterRuleValues *rules;
  MusterLogEntry *start; /* entry 0, which sets out the units and cannot be undone */
} MusterBattleHeader;

void muster_battle_header_clear (MusterBattleHeader *self);

/* Fills in the game, the rules and the first entry of a header that has an army for side A, or
 * else a game that needs none. The battle keeps every rule value as it stands today: that army's,
 * or else one of @rules.
 * @settings, which may be NULL, are MusterCommands, such as “set” and “rule”, that become part of
 * the start. */
gboolean muster_battle_header_begin (MusterBattleHeader *self,
                                     const MusterRuleValues *rules,
                                     const GPtrArray *settings,
                                     GError **error);

/* Returns the new state before the first entry. */
MusterState *muster_battle_header_new_blank_state (const MusterBattleHeader *self);

/* A header and the entries after it. Its state is the fold of the changes that stand, so it never
 * runs a rule again.
 *
 * “changed” is emitted after entries have been added. */
#define MUSTER_TYPE_BATTLE (muster_battle_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattle, muster_battle, MUSTER, BATTLE, GObject)

/* Takes the contents of @header. */
MusterBattle *muster_battle_new (MusterBattleHeader *header);

const MusterBattleHeader *muster_battle_get_header (MusterBattle *self);

/* The state belongs to the battle, until it next changes. */
const MusterState *muster_battle_get_state (MusterBattle *self);

guint muster_battle_get_n_entries (MusterBattle *self);

/* @number counts from 1; 0 is the start. */
const MusterLogEntry *muster_battle_get_entry (MusterBattle *self, guint number);

/* The number of the entry that Undo would take back, and that Redo would bring back; or 0. */
guint muster_battle_get_undo_entry (MusterBattle *self);
guint muster_battle_get_redo_entry (MusterBattle *self);

/* What a player asks for. */
typedef struct
{
  const MusterCommand *command;
  gboolean force;     /* overrule the rules */
  GRand *dice;        /* may be NULL */
  GPtrArray *answers; /* out: of MusterReply, new, after MUSTER_ERROR_QUESTION */
} MusterRequest;

/* Returns the new entry that would record @request, and changes nothing. It fails with
 * MUSTER_ERROR_REFUSED, which force overrules; with _IMPOSSIBLE, _QUESTION or _NO_CHANGE; or, for a
 * command that makes no sense, with _INVALID or _NOT_FOUND. */
MusterLogEntry *muster_battle_plan (MusterBattle *self, MusterRequest *request, GError **error);

/* Whether @entry can follow the others, as an undo with nothing before it cannot. */
gboolean
muster_battle_check_entry (MusterBattle *self, const MusterLogEntry *entry, GError **error);

/* Takes @entry, planned or read, and adds it if it can follow the others. The state is folded when
 * next asked for, so reading a file takes one pass. Call muster_battle_notify() after the last. */
gboolean muster_battle_append (MusterBattle *self, MusterLogEntry *entry, GError **error);
void muster_battle_notify (MusterBattle *self);

/* An event of an entry that has not been undone. */
typedef struct
{
  guint number;                /* of the entry */
  guint part;                  /* of the event, from 1 */
  const MusterLogEntry *entry; /* or its latest correction */
  const MusterLogEvent *event;
  gboolean is_struck;
  gboolean has_lapsed; /* so it counts as struck out, although nobody struck it */
  gboolean is_corrected;
  const MusterState *state; /* just after it */
} MusterPassage;

typedef void (*MusterPassageFunc) (const MusterPassage *passage, gpointer data);

/* Replays the battle, and returns its new state just before the entry @until, or at its end for
 * G_MAXUINT. @func, which may be NULL, is called for each event. */
MusterState *
muster_battle_replay (MusterBattle *self, guint until, MusterPassageFunc func, gpointer data);

/* An action's entry as it now stands, or NULL if @number is no such entry. */
const MusterLogEntry *muster_battle_get_standing_entry (MusterBattle *self, guint number);

/* Whether one of its events, counted from 1, is struck out. */
gboolean muster_battle_is_struck (MusterBattle *self, guint number, guint part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterBattleHeader, muster_battle_header_clear)
