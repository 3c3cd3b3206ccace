#pragma once

#include "desk/muster-desk-entry.h"

/* The piles into which the window sorts entries: one for each MusterOutcome, and then these. */
enum
{
  MUSTER_PILE_SECOND = MUSTER_OUTCOME_UNREADABLE + 1, /* it may replace another */
  MUSTER_PILE_ACCEPTED,
  MUSTER_PILE_REPLACED,
  MUSTER_N_PILES
};

guint muster_pile_of (MusterDeskEntry *entry);

/* The pile that it would be in if it were its player's only entry. */
guint muster_pile_of_alone (MusterDeskEntry *entry);

const char *muster_pile_get_name (guint pile);
const char *muster_pile_get_glyph (guint pile);

/* Gives @widget the one class that colours it for @pile. */
void muster_pile_style (guint pile, gpointer widget);

/* Whether the organiser has still to do or to decide something about @entry. */
gboolean muster_pile_is_to_do (MusterDeskEntry *entry);
