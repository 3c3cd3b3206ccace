#pragma once

#include "core/battle/muster-command.h"
#include "core/battle/muster-state.h"

/* One thing that happened: a kind with arguments, which is worded on display, and the changes that
 * it made. No field is set twice, or added to twice. */
typedef struct
{
  MusterCommand *what;
  GArray *changes; /* of MusterChange */
} MusterLogEvent;

typedef enum
{
  MUSTER_LOG_ACTION,
  MUSTER_LOG_UNDO,
  MUSTER_LOG_REDO,
  MUSTER_LOG_STRIKE,  /* of the target's events */
  MUSTER_LOG_RESTORE, /* takes a strike back */
  MUSTER_LOG_CORRECT, /* its command and events take the place of the target's */
} MusterLogKind;

/* The ids of all but the first are also the names of their actions. */
extern const MusterTerm muster_log_kinds[];

#define MUSTER_MAX_EVENTS 999 /* an entry */

/* A line of a battle's file. Entries are numbered from 1, in the order in which they were made. */
typedef struct
{
  MusterLogKind kind;
  MusterCommand *command; /* of an action or a correction, with any dice that Muster rolled */
  GPtrArray *events;
  gboolean forced; /* the players overruled a rule */
  guint target;    /* the number of an earlier entry */
  guint part;      /* one of the target's events, from 1; or 0 for all of them */
  gint64 time;     /* in seconds since 1970 */
} MusterLogEntry;

MusterLogEntry *muster_log_entry_new (MusterLogKind kind);
void muster_log_entry_free (MusterLogEntry *self);

/* Takes @what, and returns an event that the entry owns. */
MusterLogEvent *muster_log_entry_add_event (MusterLogEntry *self, MusterCommand *what);

/* Adds @change, or merges it with one of the same field. */
void muster_log_event_add_change (MusterLogEvent *self, MusterChange change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterLogEntry, muster_log_entry_free)
