#pragma once

#include "core/muster-verdict.h"

#include <glib-object.h>

/* An army as the views watch it: its data, its verdict and its history.
 *
 * “changed” is emitted whenever the verdict is replaced, and “edited” after it when the data has
 * changed and should be saved. */
#define MUSTER_TYPE_ARMY (muster_army_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmy, muster_army, MUSTER, ARMY, GObject)

/* @rules are the player's values, or NULL. */
MusterArmy *muster_army_new (MusterArmyData *data, MusterRuleValues *rules);

/* Both belong to the army, until it next changes. */
MusterArmyData *muster_army_get_data (MusterArmy *self);
MusterVerdict *muster_army_get_verdict (MusterArmy *self);

/* Judges the army afresh under the player's new values. */
void muster_army_set_player_rules (MusterArmy *self, MusterRuleValues *rules);

/* For when the catalogue has changed under the army. */
void muster_army_rejudge (MusterArmy *self);

/* Makes @data the army, as one step that Undo calls @label. These edits do nothing to a locked
 * army, or if they would change nothing. */
void muster_army_edit (MusterArmy *self, MusterArmyData *data, const char *label);
void muster_army_set_purchase (MusterArmy *self, guint slot, int value);
void muster_army_set_budget (MusterArmy *self, int budget);
void muster_army_set_name (MusterArmy *self, const char *name);
void muster_army_set_notes (MusterArmy *self, const char *notes);

/* Puts the player's name and club on the army. It is no step of the history. */
void muster_army_sign (MusterArmy *self, const char *player, const char *club);

/* Has the army remember its line, an array of MusterPosting that must not change afterwards. It is
 * no step of the history either, and a locked army takes it too. */
void muster_army_set_postings (MusterArmy *self, GArray *postings);

/* Takes up what another program wrote to the army's file: a step to undo, but not an edit. */
void muster_army_reload (MusterArmy *self, MusterArmyData *data);

/* What would be undone or redone, or NULL if nothing would. */
const char *muster_army_get_undo_label (MusterArmy *self);
const char *muster_army_get_redo_label (MusterArmy *self);
void muster_army_undo (MusterArmy *self);
void muster_army_redo (MusterArmy *self);
