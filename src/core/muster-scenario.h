#pragma once

#include "core/muster-verdict.h"

/* A scenario is a list that holds both sides of one battle. A side is 0 or 1, in the list's order.
 */

/* The id of the scenario without forces or victory on which a game's fights are worked out alone.
 */
#define MUSTER_BARE_SCENARIO_ID "resolver"

static inline gboolean
muster_list_is_scenario (const MusterList *list)
{
  return list->side_slot != NULL;
}

static inline gboolean
muster_scenario_is_bare (const MusterList *list)
{
  return g_str_equal (list->id, MUSTER_BARE_SCENARIO_ID);
}

/* The first game that is played by scenarios, or NULL. */
const MusterGame *muster_scenario_find_game (void);

const char *muster_scenario_get_side_name (const MusterList *self, int side);

/* A side's units of @type, or all of them for NULL. None at all means that they are not known. */
int muster_scenario_count (const MusterList *self, int side, const MusterType *type);

/* Whether the scenario's edition has a type of troops, or a rating. */
gboolean muster_scenario_has_type (const MusterList *self, const MusterType *type);
gboolean muster_scenario_has_rating (const MusterList *self, const MusterRating *rating);

/* Returns one side as a new army, which is called after it. */
MusterArmyData *
muster_scenario_new_army (MusterList *self, int side, const MusterRuleValues *rules);

/* The side of its scenario that @army is, and what a battle calls it. */
int muster_scenario_get_side_of (const MusterArmyData *army);
const char *muster_scenario_get_name_of (const MusterArmyData *army);

/* Returns a new array, ending with NULL, of the ids of the types that may fight: those of both
 * sides or, while a side's forces are not known, all of the edition's. */
const char **muster_scenario_list_type_ids (const MusterList *self);

/* How many cells nobody has filled in yet, in those types' rows of a grid of rule values. */
guint muster_scenario_count_unknown_values (const MusterList *self, const MusterRuleValues *rules);

/* For MusterGame.judge: adds what is wrong with the army's side, or missing from it. */
void muster_scenario_judge (MusterVerdict *verdict);
