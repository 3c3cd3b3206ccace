#pragma once

#include "core/muster-verdict.h"

extern const MusterType muster_armati_troop_types[];
extern const MusterTerm muster_armati_divisions[];

/* The game's type that @type is, or that a list's own type is like. */
const MusterType *muster_armati_get_base_type (const MusterType *type);

gboolean muster_armati_is_mounted (const MusterType *type);

/* Whether a warband of the 2nd edition is of the cheaper kind, with fewer BP. */
gboolean muster_armati_is_small_warband (const MusterProfile *profile);

/* Whether the troops go in light divisions. */
gboolean muster_armati_is_light (const MusterProfile *profile, const MusterRuleValues *rules);

/* The id of the rule value that settles that, or NULL if it is beyond doubt. */
const char *muster_armati_get_division_rule (const MusterProfile *profile);

/* The id of the rule value that gives the BP of a type, where no list says otherwise. */
const char *muster_armati_get_type_bp_rule (const MusterType *type, gboolean advanced);

/* The rule value that gives the BP of a slot's units, or NULL if the list gives it. */
const MusterRule *muster_armati_get_bp_rule (const MusterRoster *roster, guint slot);

/* The BP of a slot's units, with the list's own veterans but without the one that is bought. */
int muster_armati_get_unit_bp (const MusterRoster *roster, guint slot);
