#pragma once

#include "core/muster-finding.h"

/* The rules as linear demands on the counted slots, once every option and effect is settled. It
 * steers the advisor, whose judge is the validator: so it may leave a rule out, but it must never
 * shut out an army that keeps them all. */

/* The findings that an army is not to be refused for. Each is named by its cause. */
typedef struct
{
  GPtrArray *rules;  /* whatever their severity */
  GPtrArray *doubts; /* while they only ask for a check by hand */
  gboolean any_doubt;
} MusterPardons;

typedef struct
{
  guint slot;
  int factor;
} MusterSummand;

/* Its summands, the weightiest first, come to at most so much. */
typedef struct
{
  guint first;
  guint end;
  gint64 most;
} MusterLimit;

/* At least one of its limits holds. */
typedef struct
{
  guint first;
  guint end;
} MusterDemand;

typedef struct
{
  const MusterRoster *roster; /* with nothing in the counted slots */
  const MusterPardons *pardons;
  int budget;
  int *most; /* that each slot may hold */
  GArray *summands;
  GArray *limits;
  GArray *demands;

  /* What is being written. */
  int *factors;
  GArray *touched;
  gint64 constant;
  guint first_limit;
  gboolean is_met;
} MusterOutline;

/* What a game tells the advisor of its own rules. */
struct MusterCounsel
{
  MusterTerm goal; /* to make the rating as high as can be */
  guint rating;
  /* Adds up a sum, and returns what to divide it by, rounding down, for the rating. */
  int (*sum_rating) (MusterOutline *outline);
  void (*add_demands) (MusterOutline *outline);
};

/* A finding's restriction, or else its kind. */
static inline gconstpointer
muster_finding_get_cause (const MusterFinding *self)
{
  return self->restriction != NULL ? (gconstpointer) self->restriction : self->kind;
}

gboolean
muster_pardons_cover (const MusterPardons *self, gconstpointer cause, MusterSeverity severity);

/* It borrows both. Fill in “most” before the first demand. */
void muster_outline_init (MusterOutline *self,
                          const MusterRoster *roster,
                          int budget,
                          const MusterPardons *pardons);
void muster_outline_clear (MusterOutline *self);

/* Adds @factor times a slot's measure to the sum. What is unbought takes a positive factor. */
void muster_outline_add (MusterOutline *self, guint slot, MusterMeasure measure, int factor);

/* Adds @factor times all the points spent. */
void muster_outline_add_spent (MusterOutline *self, int factor);

/* Ends the sum. One way to meet the demand is for it to come to at most @most. */
void muster_outline_allow (MusterOutline *self, gint64 most);

/* Ends the demand, which is dropped if it is pardoned or always met. A NULL @cause never is
 * pardoned. */
void muster_outline_demand (MusterOutline *self, gconstpointer cause, MusterSeverity severity);

/* Ends the sum for a caller that wants it: fills in a factor for each slot, and returns the rest.
 */
gint64 muster_outline_take_sum (MusterOutline *self, int *factors);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterOutline, muster_outline_clear)
