#pragma once

#include "advisor/muster-goal.h"
#include "advisor/muster-inquiry.h"

/* Branch and bound for the best army, or for any. */

/* Armies are ranked by these, in this order. */
typedef struct
{
  gint64 score;
  gint64 on_units;
  gint64 spent;
} MusterMerit;

typedef struct
{
  const MusterGoal *goal;
  MusterMerit to_beat;
  const GPtrArray *shunned; /* of MusterSuggestion, from which the army must differ */
  gboolean in_its_rows;     /* and not merely in variants, terrain or extras */
} MusterQuest;

/* Returns a new verdict on the best army that beats the quest's merit, or NULL. */
MusterVerdict *muster_search_best (MusterInquiry *inquiry, const MusterQuest *quest);

/* Returns a new verdict on some army that passes, near to the player's, or NULL. */
MusterVerdict *muster_search_any (MusterInquiry *inquiry);
