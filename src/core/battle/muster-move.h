#pragma once

#include "core/battle/muster-log-entry.h"
#include "core/battle/muster-play.h"

/* One way to answer a question that an action has asked: a command to give in its place. */
typedef struct
{
  char *label;
  MusterCommand *command;
} MusterReply;

/* An action being worked out, on a copy of the state, as the entry that would record it. The first
 * error is kept, and after it the entry is thrown away: an action need test for failure only where
 * it cannot go on. */
struct MusterMove
{
  MusterState *state; /* with every event but the one being told */
  MusterLogEntry *entry;
  MusterLogEvent *event;
  MusterCommand *command; /* the entry's */
  GArray *params;         /* of MusterParam, those that the command may have */
  gboolean force;
  GRand *dice;
  GError *error;
  GPtrArray *answers; /* of MusterReply, after MUSTER_ERROR_QUESTION */
};

void muster_move_init (MusterMove *self,
                       const MusterState *state,
                       const MusterCommand *command,
                       gboolean force,
                       GRand *dice);
void muster_move_clear (MusterMove *self);

/* Finds the command's action, checks its arguments and runs it. Returns whether all went well. */
gboolean muster_move_run (MusterMove *self);

/* Whether the action has such an argument at all. */
gboolean muster_move_takes (const MusterMove *self, const char *key);

/* The command's arguments, which have been checked. An absent one has its param's initial value. */
gboolean muster_move_has (const MusterMove *self, const char *key);
int muster_move_get (const MusterMove *self, const char *key);
MusterSubject muster_move_get_subject (const MusterMove *self, const char *key);
MusterUnits muster_move_get_units (const MusterMove *self, const char *key);

/* Begins an event, to which changes are then added. @format gives its kind and arguments, as for a
 * command. Returns it, for arguments that are free text. */
MusterCommand *muster_move_tell (MusterMove *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void muster_move_set (MusterMove *self, MusterSubject subject, guint field, int value);
void muster_move_set_text (MusterMove *self, MusterSubject subject, guint field, const char *text);
void muster_move_add (MusterMove *self, MusterSubject subject, guint field, int amount);

/* Sets a field, but not a pair's, only if it differs, for bookkeeping over many units. */
void muster_move_update (MusterMove *self, MusterSubject subject, guint field, int value);

/* Ends the present event, so that the state shows it. */
void muster_move_settle (MusterMove *self);

/* The rules forbid it. Unless the move is forced, fails with MUSTER_ERROR_REFUSED. @source, which
 * is translated, says which rule. */
void muster_move_refuse (MusterMove *self, const char *source, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Fails with @code, a MusterError, forced or not. */
void muster_move_fail (MusterMove *self, int code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* After a failure with MUSTER_ERROR_QUESTION: offers the same command with one more argument. */
void
muster_move_add_answer (MusterMove *self, const char *label, const char *key, const char *value);

int muster_move_roll (MusterMove *self, int faces);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterMove, muster_move_clear)
