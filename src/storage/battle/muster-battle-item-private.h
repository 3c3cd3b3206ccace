#pragma once

#include "storage/battle/muster-battle-item.h"

/* What the library shows of a file, as it stood at one moment. */
typedef struct
{
  char *path;
  GError *error; /* if it could not be read; the rest is then blank */
  char *id;
  char *title;
  char *status;
  MusterWinner winner;
  gint64 last_played;
  char *sources[MUSTER_N_SIDES];
} MusterBattleSummary;

/* It blocks, and suits any thread. */
MusterBattleSummary *muster_battle_summary_read (const char *path);
void muster_battle_summary_free (MusterBattleSummary *self);

/* Give it a summary or a file before it is shown. */
MusterBattleItem *muster_battle_item_new (const char *path, gboolean is_outside);

/* Takes @summary. */
void muster_battle_item_set_summary (MusterBattleItem *self, MusterBattleSummary *summary);

/* The item follows the file for as long as others hold it. After that it has none. */
void muster_battle_item_set_file (MusterBattleItem *self, MusterBattleFile *file);
MusterBattleFile *muster_battle_item_get_file (MusterBattleItem *self);

/* See muster_battle_file_get_id(). */
const char *muster_battle_item_get_id (MusterBattleItem *self);
