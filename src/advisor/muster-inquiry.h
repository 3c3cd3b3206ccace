#pragma once

#include "advisor/muster-advice.h"
#include "core/muster-outline.h"

/* One question to the advisor: whose army, what may change, what passes, and how long to look. */

typedef enum
{
  MUSTER_STRICT,
  MUSTER_SAME_DOUBTS, /* what the player has to check by hand already may stay */
  MUSTER_ANY_DOUBTS,
  MUSTER_N_LENIENCIES,
} MusterLeniency;

typedef struct
{
  const MusterVerdict *verdict;
  const MusterPatience *patience;
  guint n_slots;
  int *kept; /* the purchases that must stay; NULL if anything may be sold or chosen anew */
  MusterPardons pardons;
  gint64 allowance; /* of steps of work */
  gboolean is_out_of_patience;
} MusterInquiry;

/* Searches the armies of one outline, whose options are @steps from the player's. Returns FALSE if
 * no other need be searched. */
typedef gboolean (*MusterOutlineFunc) (MusterOutline *outline, int steps, gpointer data);

/* It begins strict, with no end to its allowance. */
void muster_inquiry_init (MusterInquiry *self,
                          const MusterVerdict *verdict,
                          gboolean only_adds,
                          const MusterPatience *patience);
void muster_inquiry_clear (MusterInquiry *self);

void muster_inquiry_set_leniency (MusterInquiry *self, MusterLeniency leniency);

/* Counts a step of work, and returns whether there may be another. */
gboolean muster_inquiry_go_on (MusterInquiry *self);

static inline gboolean
muster_inquiry_gave_up (const MusterInquiry *self)
{
  return self->is_out_of_patience || self->allowance < 0;
}

/* Calls @func for each way to settle the options, within @most_steps, and the effects. The
 * player's own options come first. */
void muster_inquiry_foreach_outline (MusterInquiry *self,
                                     int most_steps,
                                     MusterOutlineFunc func,
                                     gpointer data);

/* Returns a new verdict on @purchases if they pass, or else NULL. */
MusterVerdict *muster_inquiry_judge (const MusterInquiry *self, const int *purchases);

/* An error that no purchase can mend, or NULL. */
const MusterFinding *muster_inquiry_find_bar (const MusterInquiry *self);

/* Returns a new suggestion of the army that @passed judges. */
MusterSuggestion *muster_suggestion_new (const MusterVerdict *verdict, const MusterVerdict *passed);
void muster_suggestion_free (MusterSuggestion *self);

/* Whether a slot that is not counted is a thing to buy, rather than a choice of army. */
gboolean muster_roster_sells (const MusterRoster *roster, const MusterSlot *slot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterInquiry, muster_inquiry_clear)
