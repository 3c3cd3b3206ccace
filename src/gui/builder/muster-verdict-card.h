#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* The verdict, and each finding with its rule and remedy. */
#define MUSTER_TYPE_VERDICT_CARD (muster_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterVerdictCard, muster_verdict_card, MUSTER, VERDICT_CARD, GtkBox)

void muster_verdict_card_show (MusterVerdictCard *self, const MusterVerdict *verdict);

/* The verdict's heading while the army is being built, translated. */
const char *muster_verdict_card_get_title (const MusterVerdict *verdict);
