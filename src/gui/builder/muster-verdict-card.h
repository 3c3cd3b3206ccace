#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* The verdict, and each finding with its rule and remedy, and any fixes. */
#define MUSTER_TYPE_VERDICT_CARD (muster_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterVerdictCard, muster_verdict_card, MUSTER, VERDICT_CARD, GtkBox)

void muster_verdict_card_show (MusterVerdictCard *self, const MusterVerdict *verdict);

/* Offers @fixes under the findings of @verdict, which is on show. With NULL it offers none, and
 * says so if @is_searching. */
void muster_verdict_card_show_fixes (MusterVerdictCard *self,
                                     const MusterVerdict *verdict,
                                     const MusterAdvice *fixes,
                                     gboolean is_searching);

/* Heads the card with what a fix would come to, until it is next shown. Its findings stay put. */
void muster_verdict_card_preview (MusterVerdictCard *self, const MusterVerdict *proposed);

/* Gives the focus to the first fix, and returns whether there is one. */
gboolean muster_verdict_card_focus_fix (MusterVerdictCard *self);

/* The verdict's heading while the army is being built, translated. */
const char *muster_verdict_card_get_title (const MusterVerdict *verdict);
