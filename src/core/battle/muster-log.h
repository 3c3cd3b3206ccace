#pragma once

#include "core/battle/muster-battle.h"

/* A line of the battle's report. */
typedef struct
{
  guint number; /* of its entry */
  guint part;   /* of its event; 0 for what follows from the others, such as a unit breaking */
  int turn;
  int phase;
  MusterSubject side; /* that it concerns, or MUSTER_NOBODY */
  char *text;
  gboolean is_minor;
  gboolean is_step; /* from one phase to another */
  gboolean is_struck;
  gboolean is_corrected;
  gboolean is_forced;
  gboolean can_strike;
  gboolean can_correct;
} MusterLogLine;

/* Returns a new array of the battle's MusterLogLines, the oldest first. */
GArray *muster_log_list_lines (MusterBattle *battle);

/* Returns a few new words for an entry, such as the one that Undo would take back. */
char *muster_log_describe_entry (MusterBattle *battle, guint number);

/* Returns the event as a new sentence without a full stop, or NULL if it only keeps the books. */
char *muster_log_word_event (const MusterState *state, const MusterLogEvent *event);

/* The side that an entry concerns, or MUSTER_NOBODY. */
MusterSubject muster_log_find_side (const MusterLogEntry *entry);

gboolean muster_log_can_strike (const MusterGame *game, const MusterLogEvent *event);
gboolean muster_log_can_correct (const MusterGame *game, const MusterLogEntry *entry);
