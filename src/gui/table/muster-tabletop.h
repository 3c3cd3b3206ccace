#pragma once

#include "core/battle/muster-board.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* A battle as it is being played in the window: its file, the hand, and the board that they make.
 *
 * The board has no chances, and no offers that roll, if the settings hide those.
 *
 * “changed” is emitted whenever the board is replaced. */
#define MUSTER_TYPE_TABLETOP (muster_tabletop_get_type ())
G_DECLARE_FINAL_TYPE (MusterTabletop, muster_tabletop, MUSTER, TABLETOP, GObject)

/* A file from the library's battles follows what other programs add to it. */
MusterTabletop *muster_tabletop_new (MusterBattleFile *file, MusterLibrary *library);

MusterBattleFile *muster_tabletop_get_file (MusterTabletop *self);
MusterBattle *muster_tabletop_get_battle (MusterTabletop *self);
MusterLibrary *muster_tabletop_get_library (MusterTabletop *self);

/* Both belong to the tabletop, until it next changes. */
const MusterState *muster_tabletop_get_state (MusterTabletop *self);
MusterBoard *muster_tabletop_get_board (MusterTabletop *self);

/* Gives a command's line, and returns whether it was done at once. Otherwise the player is told
 * why not over @parent, with “Do It Anyway” for a refusal, or is asked the action's question. The
 * hand then becomes @then, which may be NULL. A “rule” also becomes the player's own value. That,
 * a “note” and a “clock” leave the hand as it is, for NULL. */
gboolean
muster_tabletop_do (MusterTabletop *self, GtkWidget *parent, const char *command, const char *then);

/* Gives the command “rule”. @value is a number, or a choice's id. */
gboolean muster_tabletop_set_rule (MusterTabletop *self,
                                   GtkWidget *parent,
                                   const MusterRule *rule,
                                   const char *value);

/* Gives the battle the values that it lacks, and that the player has entered since it began. */
void muster_tabletop_take_up_rules (MusterTabletop *self, GtkWidget *parent);

/* Leaves @rule out of what the board asks for, for the rest of this battle. */
void muster_tabletop_wave_away (MusterTabletop *self, const MusterRule *rule);

/* Tells the player of a torn last entry, unless it has done so already. */
void muster_tabletop_tell_warning (MusterTabletop *self, GtkWidget *parent);

/* @hand may be NULL. */
void muster_tabletop_hold (MusterTabletop *self, const char *hand);

/* Acts on any offer but a menu. The offer may be gone when this returns. */
void muster_tabletop_take (MusterTabletop *self, GtkWidget *parent, const MusterOffer *offer);
