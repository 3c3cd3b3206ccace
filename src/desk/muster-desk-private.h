#pragma once

#include "desk/muster-checker.h"
#include "desk/muster-desk-drawer.h"
#include "desk/muster-desk-record.h"
#include "desk/muster-desk.h"

struct _MusterDeskEntry
{
  GObject parent_instance;

  MusterDeskRecord *record;
  MusterDeskDrawer *drawer;
  /* These are NULL until a kept entry has been read again. */
  MusterPost *post;
  MusterChecker *checker; /* that made the check */
  MusterCheck *check;
  char *player;
  char *player_key;

  MusterPost *typed; /* or NULL, like the next */
  MusterDeskEntry *rival;
  gboolean is_accepted;
  guint order; /* of its coming */
};

struct _MusterDesk
{
  GObject parent_instance;

  MusterDeskDrawer *drawer;
  MusterChecker *checker;
  GPtrArray *entries;
  GPtrArray *unread; /* entries of the file that are still being read */
  GPtrArray *expected;
  guint next_order;
  gboolean is_mid_change; /* of many entries, which is told once at its end */

  GPtrArray *jobs;
  guint progress_timeout;
  guint judging_idle;
  guint n_judged;

  guint serial; /* of the last change */
  guint saved_serial;
  guint saving_source;
};

/* It takes @record. */
MusterDeskEntry *muster_desk_entry_new (MusterDesk *desk, MusterDeskRecord *record);

/* Gives the entry its post, with the check that @checker made of that, or NULL. */
void muster_desk_entry_fill (MusterDeskEntry *self,
                             MusterPost *post,
                             MusterChecker *checker,
                             MusterCheck *check);
void muster_desk_entry_judge (MusterDeskEntry *self, MusterChecker *checker);
void muster_desk_entry_tell (MusterDeskEntry *self);

/* Returns a new string that is the same for “Example, Ann” and “ann example”. */
char *muster_player_key_new (const char *name);

/* Puts @entries, which have been filled, among the others at @position. */
void muster_desk_insert (MusterDesk *self, guint position, const GPtrArray *entries);

/* Finds the rivals, has the desk written soon, and emits “changed”. */
void muster_desk_take_stock (MusterDesk *self);

void muster_desk_tell_trouble (MusterDesk *self, const char *message);

/* Notifies “busy” and “progress”, now and for as long as there is work. */
void muster_desk_tell_progress (MusterDesk *self);

void muster_desk_read_unread (MusterDesk *self);

/* Adds the files that the jobs have got through, and all that they have, to the two counts. */
void muster_desk_count_jobs (MusterDesk *self, guint *n_done, guint *n_files);
