#pragma once

#include "core/muster-outline.h"

typedef enum
{
  MUSTER_GOAL_SPEND,
  MUSTER_GOAL_RATING,
  MUSTER_GOAL_TYPE, /* the most units of a type */
  MUSTER_GOAL_ROW,  /* the most units of a bonus row, with its variants */
} MusterGoalKind;

/* What the rest of the points are to be spent for. */
typedef struct
{
  MusterGoalKind kind;
  char *id;   /* “spend”, “break-point”, “most:HC”, or “most:2” for bonus row 2 */
  char *name; /* translated. For the most of something, its name alone: “Heavy cavalry” */
  const char *glyph; /* may be NULL */
  const MusterType *type;
  guint index; /* of the rating, or of the row's slot */
} MusterGoal;

/* Returns a new array of the MusterGoal that a list offers, in the order of their kinds. It is
 * empty in a game without points. */
GPtrArray *muster_goals_new (const MusterList *list);

/* Finds an id, in any case; or returns NULL. */
const MusterGoal *muster_goals_find (const GPtrArray *goals, const char *id);

/* What the goal comes to in a roster that has been judged. */
int muster_goal_score (const MusterGoal *self, const MusterRoster *roster);

/* For the search: adds up the score as an outline's sum, which is empty for the points, and returns
 * what to divide it by. */
int muster_goal_sum (const MusterGoal *self, MusterOutline *outline);
