#pragma once

#include "core/muster-verdict.h"
#include "import/muster-claim.h"

/* One attempt at the army of an entry, under one choice of its list's options. */
typedef struct
{
  const MusterReading *reading;
  guint index;
  const MusterPart *entry;
  const guint *lines; /* of the text, for each of the entry's slots */
  MusterArmyData *army;
  int *placed; /* for each of the entry's slots: the list's, or -1 */
  GPtrArray *mismatches;
} MusterClaim;

GPtrArray *muster_mismatches_new (void);

/* Returns the mismatch, which the claim owns. */
MusterMismatch *muster_claim_report (
    MusterClaim *self, const char *id, MusterSeverity severity, guint line, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* How unlike a row of an entry is to one of a list: 0 for no difference that the entry shows, and
 * MUSTER_CLAIM_UNLIKE if they cannot be the same row. */
#define MUSTER_CLAIM_UNLIKE G_MAXINT
int muster_claim_measure_row (const MusterPart *entry,
                              const MusterSlot *row,
                              const MusterProfile *listed);

/* Whether a distance is of no more than names, marks and weapons. */
gboolean muster_claim_has_same_figures (int distance);

/* The share of their words that two names have in common, from 0 to 1. @is_within, which may be
 * NULL, tells whether one has no word that the other lacks. */
double muster_claim_compare_names (const char *a, const char *b, gboolean *is_within);

/* Whether two texts, such as weapons, are both given and have no word in common. */
gboolean muster_claim_words_clash (const char *a, const char *b);

/* Whether the entry is silent on what a slot of its own costs, or agrees with that price for each.
 */
gboolean muster_claim_fits_price (const MusterPart *entry, const MusterSlot *slot, int price);

/* Whether the entry says anything of @field in that row. */
gboolean
muster_claim_states (const MusterPart *entry, const MusterSlot *row, const MusterField *field);

/* Gives the claim a new army, which is @unfitted with the entry's options and purchases, and its
 * new mismatches. */
void muster_claim_settle_options (MusterClaim *self,
                                  const MusterArmyData *unfitted,
                                  const MusterRuleValues *player_rules);

/* Buys what the entry has, and reports what the list has no place for. */
void muster_claim_place (MusterClaim *self, const MusterRuleValues *rules);

/* Reports where the entry's figures are not those of the army as judged. */
void muster_claim_compare (MusterClaim *self, const MusterRoster *roster);

/* Without points nothing is bought, so any difference in the rows makes it another army. */
static inline gboolean
muster_claim_is_all_core (const MusterClaim *self)
{
  return !muster_game_has_points (self->reading->game);
}
