#pragma once

#include "core/battle/muster-board.h"

/* A panel's keys: which of its rows make the pad, and which offer, if any, a key on the keyboard
 * stands for. */

gboolean muster_panel_is_on_pad (const MusterPanel *panel, const MusterOfferRow *row);

/* As an index: the key that bears a sign in place of a number. */
#define MUSTER_PANEL_SIGN_KEY 10

/* A digit is a face of the first die that is missing, or the number that answers a question. Only
 * while the panel wants neither is it an outcome. @index is 0 for the digit 1. */
const MusterOffer *muster_panel_find_keyed_offer (const MusterPanel *panel, guint index);

/* Enter is the suggested tool, which completes what is in hand. A suggested chip or outcome is a
 * deed of its own, which an Enter typed from habit after the last die must not do. */
const MusterOffer *muster_panel_find_default_offer (const MusterPanel *panel);
