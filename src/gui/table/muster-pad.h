#pragma once

#include "gui/table/muster-tabletop.h"

/* The rows that a tool has opened in place of the outcomes, such as the faces of each unit's die.
 * Each is a name and one line of equal keys. */
#define MUSTER_TYPE_PAD (muster_pad_get_type ())
G_DECLARE_FINAL_TYPE (MusterPad, muster_pad, MUSTER, PAD, GtkBox)

/* Whether @row, which is one of @panel's, belongs on the pad. */
gboolean muster_pad_takes_row (const MusterPanel *panel, const MusterOfferRow *row);

/* As an index: the key that bears a sign in place of a number. */
#define MUSTER_PAD_SIGN_KEY 10

/* Returns the offer on screen that a digit stands for, or NULL: a face of the first die that is
 * missing or, while there is no pad, an outcome. @index is 0 for the digit 1. */
const MusterOffer *muster_pad_find_keyed_offer (const MusterPanel *panel, guint index);

/* It borrows from the board, so it must be shown again whenever that changes. */
void
muster_pad_show (MusterPad *self, MusterTabletop *tabletop, const GPtrArray *rows, gboolean narrow);
