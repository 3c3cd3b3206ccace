#pragma once

#include "core/battle/muster-battle.h"
#include "storage/muster-library.h"

#include <adwaita.h>

/* The four ways to name an opponent: a stranger's few figures, a saved army, a file, or a list that
 * is filled in on the spot. “changed” is emitted when the army may be another. */
#define MUSTER_TYPE_OPPONENT_CHOOSER (muster_opponent_chooser_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterOpponentChooser, muster_opponent_chooser, MUSTER, OPPONENT_CHOOSER, GtkBox)

/* @own is the player's army, or NULL; it is the last to be proposed. Only armies and lists of @game
 * are offered, and those that were chosen before are dropped. */
void muster_opponent_chooser_set_library (MusterOpponentChooser *self,
                                          MusterLibrary *library,
                                          const MusterGame *game,
                                          MusterEntry *own);

/* Takes @army, of the chooser's game, as if it had come from a file. */
void muster_opponent_chooser_set_army (MusterOpponentChooser *self, MusterArmyData *army);

/* Asks a stranger for @params. */
void muster_opponent_chooser_ask (MusterOpponentChooser *self,
                                  const MusterState *state,
                                  const GArray *params);

/* The chosen army and its entry in the library. Either may be NULL. */
MusterArmy *muster_opponent_chooser_get_army (MusterOpponentChooser *self);
MusterEntry *muster_opponent_chooser_get_entry (MusterOpponentChooser *self);

/* Fails unless an opponent has been named. A stranger's figures go into @command. */
gboolean
muster_opponent_chooser_read (MusterOpponentChooser *self, MusterCommand *command, GError **error);

void muster_opponent_chooser_focus (MusterOpponentChooser *self);
