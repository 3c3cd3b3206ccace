#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* One way to complete an army: its points, ratings, additions and units. Its button asks for
 * “completion.use”, with its index. */
#define MUSTER_TYPE_COMPLETION_CARD (muster_completion_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterCompletionCard, muster_completion_card, MUSTER, COMPLETION_CARD, GtkBox)

/* Shows the completion at @index of @advice, which was sought for @asked. */
void muster_completion_card_show (MusterCompletionCard *self,
                                  const MusterAdvice *advice,
                                  guint index,
                                  MusterVerdict *asked);

void muster_completion_card_focus (MusterCompletionCard *self);
