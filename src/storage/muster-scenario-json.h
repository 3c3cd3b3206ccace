#pragma once

#include "core/muster-scenario.h"
#include "storage/muster-list-json.h"
#include "storage/muster-own-lists.h"

/* Returns a new scenario of the player's own, with the usual ratings and no forces. */
MusterList *muster_scenario_new (const MusterGame *game, const MusterTerm *edition);

/* Returns the new scenario on which fights are worked out with no battle. */
MusterList *muster_scenario_new_bare (const MusterGame *game, const MusterTerm *edition);

/* The player's version of a built-in scenario is the own list “user/<its id>”, and stands in for
 * it wherever scenarios are offered. */

/* Returns a new version of the built-in @original, in which nothing has been entered yet. */
MusterList *muster_scenario_new_version (const MusterList *original);

/* The built-in scenario of which @list is the player's version, or NULL. */
MusterList *muster_scenario_get_original (const MusterList *list);

/* The player's version of @list, if that is a built-in scenario and there is one; else @list. */
MusterList *muster_scenario_get_current (MusterOwnLists *lists, MusterList *list);

/* These change the JSON of a scenario. */

void muster_scenario_json_set_side_name (JsonObject *json, int side, const char *name);

/* Setting an exclusive flag takes it from the other side, and clearing one gives it. */
void
muster_scenario_json_set_rating (JsonObject *json, int side, const MusterRating *rating, int value);

/* Leaves @side with one row of @type, or with none for a @count of 0. */
void muster_scenario_json_set_count (JsonObject *json, int side, const MusterType *type, int count);

/* Takes away the flags that the new edition has not got. */
void muster_scenario_json_set_edition (JsonObject *json, const MusterGame *game, guint edition);

/* @year may be MUSTER_UNKNOWN. */
void muster_scenario_json_set_year (JsonObject *json, int year);

/* Each line of @text that is not blank is a note. */
void muster_scenario_json_set_notes (JsonObject *json, const char *text);
