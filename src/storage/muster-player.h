#pragma once

#include "core/muster-game.h"
#include "core/muster-rules.h"

#include <glib-object.h>

#define MUSTER_PLAYER_FILE "player.json" /* in the player's data folder */

/* The player's name, club and rule values, kept in one file.
 *
 * “changed” is emitted after any of them has changed. */
#define MUSTER_TYPE_PLAYER (muster_player_get_type ())
G_DECLARE_FINAL_TYPE (MusterPlayer, muster_player, MUSTER, PLAYER, GObject)

/* A player with no name and the default rule values. */
MusterPlayer *muster_player_new (void);

/* Reads the player's file, which need not exist. Errors name it. */
gboolean muster_player_load (MusterPlayer *self, GError **error);

/* Writes the file, unless it is there and cannot be read. What another program has changed in it
 * is taken up first, and its version is kept if the two disagree. Errors name the file. */
gboolean muster_player_save (MusterPlayer *self, GError **error);

/* Tries again, if the file lacks something since a save failed or it was deleted. */
gboolean muster_player_flush (MusterPlayer *self, GError **error);

/* Takes up what another program has written. If the file cannot be read, nothing changes. */
gboolean muster_player_refresh (MusterPlayer *self, GError **error);

/* Returns the new player of any such file, to look at. Errors name it. */
MusterPlayer *muster_player_read (const char *path, GError **error);

const char *muster_player_get_name (MusterPlayer *self);
const char *muster_player_get_club (MusterPlayer *self);
void muster_player_set_identity (MusterPlayer *self, const char *name, const char *club);

/* The values belong to the player, and are replaced, never changed. */
MusterRuleValues *muster_player_get_rules (MusterPlayer *self, const MusterGame *game);
void muster_player_set_rules (MusterPlayer *self, const MusterGame *game, MusterRuleValues *rules);

/* Who checked a value that came in a club pack, and on which day. */
typedef struct
{
  char *by;
  char *on;
} MusterRuleCheck;

MusterRuleCheck *muster_rule_check_new (const char *by, const char *on);
void muster_rule_check_free (MusterRuleCheck *self);

/* A value has its check until it is changed or reset. NULL stands for none. */
const MusterRuleCheck *muster_player_get_check (MusterPlayer *self, const MusterRule *rule);
void
muster_player_set_check (MusterPlayer *self, const MusterRule *rule, const MusterRuleCheck *check);
