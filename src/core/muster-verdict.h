#pragma once

#include "core/muster-army-data.h"
#include "core/muster-finding.h"

typedef enum
{
  MUSTER_STANDING_LEGAL,
  MUSTER_STANDING_BY_HAND,
  MUSTER_STANDING_ILLEGAL,
} MusterStanding;

extern const MusterTerm muster_standings[];

/* The judgment of one army under one set of rule values. Reference-counted and immutable. */
struct MusterVerdict
{
  MusterArmyData *army;
  MusterRuleValues *rules; /* the army's, over the player's */
  MusterRoster roster;
  MusterStanding standing;
  GPtrArray *findings;  /* of MusterFinding, the gravest first */
  GPtrArray *assumed;   /* of MusterRule: the unconfirmed values that the verdict rests on */
  GPtrArray *consulted; /* of MusterRule: the readings that the judgment looked at */
};

/* The validator: a pure function of @army and the player's @rules, which may be NULL. */
MusterVerdict *muster_verdict_new (MusterArmyData *army, const MusterRuleValues *rules);

/* Judges other purchases under the rules of @self, without its assumptions and its warnings about
 * the list. Any thread may call it. */
MusterVerdict *muster_verdict_try (const MusterVerdict *self, const int *purchases);

MusterVerdict *muster_verdict_ref (MusterVerdict *self);
void muster_verdict_unref (MusterVerdict *self);

/* The gravest finding that concerns @slot. */
MusterSeverity muster_verdict_get_severity (const MusterVerdict *self, guint slot);

const char *muster_standing_get_glyph (MusterStanding standing);

/* For MusterGame.judge: returns a finding that the verdict owns, to be filled in. */
MusterFinding *muster_verdict_add_finding (MusterVerdict *self,
                                           const MusterFindingKind *kind,
                                           MusterSeverity severity);

/* For MusterGame.judge: returns a rule value, and notes that the verdict may rest on it. */
int muster_verdict_consult (MusterVerdict *self, const char *rule_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterVerdict, muster_verdict_unref)
