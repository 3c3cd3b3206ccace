#pragma once

#include "core/muster-rules.h"

#define MUSTER_MAX_GROUNDS 32

/* The rule values that an answer rests on, known or not, so that a board or a sheet can mark the
 * assumed ones and ask for the unknown. Begin with only the rules filled in. */
typedef struct
{
  const MusterRuleValues *rules;
  guint len;
  const MusterRule *at[MUSTER_MAX_GROUNDS];
} MusterGrounds;

/* These return a rule value, and note it among the grounds. */
int muster_grounds_add (MusterGrounds *self, const MusterRule *rule);
int muster_grounds_consult (MusterGrounds *self, const char *rule_id);

/* The first of them that the player has yet to give, or NULL. */
const MusterRule *muster_grounds_find_unknown (const MusterGrounds *self);
