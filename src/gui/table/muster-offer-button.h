#pragma once

#include "gui/table/muster-tabletop.h"

typedef enum
{
  MUSTER_LOOK_CHIP,
  MUSTER_LOOK_TOOL,
  MUSTER_LOOK_OUTCOME,
  MUSTER_LOOK_BRIEF, /* an outcome in a narrow window */
  MUSTER_LOOK_KEY,   /* on the pad; it and those after it keep to one line */
  MUSTER_LOOK_FACE,  /* a key of the tray */
  MUSTER_LOOK_PICK,
  MUSTER_LOOK_SYMBOL, /* a pick among many, or in a narrow window */
} MusterLook;

/* A button that takes an offer, or opens its menu. */
#define MUSTER_TYPE_OFFER_BUTTON (muster_offer_button_get_type ())
G_DECLARE_FINAL_TYPE (MusterOfferButton, muster_offer_button, MUSTER, OFFER_BUTTON, GtkButton)

/* The digits from 1 to this choose an outcome, or enter a die. */
#define MUSTER_N_OFFER_KEYS 6

/* @place counts from 0 among its fellows, and gives an outcome its digit. */
GtkWidget *muster_offer_button_new (MusterLook look, guint place);

/* Both are borrowed, so it must be shown again whenever the board changes. NULL hides it. */
void muster_offer_button_show (MusterOfferButton *self,
                               MusterTabletop *tabletop,
                               const MusterOffer *offer);

/* NULL while it is hidden. */
const MusterOffer *muster_offer_button_get_offer (MusterOfferButton *self);

/* Returns a chance as a new percentage, or NULL for none. */
char *muster_offer_format_chance (double chance);
