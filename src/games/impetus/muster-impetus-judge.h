#pragma once

#include "core/muster-verdict.h"

/* The methods of MusterGame that judge and explain an army. */

void muster_impetus_judge (MusterVerdict *verdict);
char *muster_impetus_explain_rating (const MusterRoster *roster, guint rating);
char *muster_impetus_describe_general (const MusterVerdict *verdict, const MusterSlot *slot);
char *muster_impetus_describe_row (const MusterProfile *profile);
