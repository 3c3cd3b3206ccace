#pragma once

#include "gui/table/muster-offer-button.h"

/* A button for each of some offers. Chips follow one another and wrap like words; the other looks
 * share the room equally. */
#define MUSTER_TYPE_OFFER_BOX (muster_offer_box_get_type ())
G_DECLARE_FINAL_TYPE (MusterOfferBox, muster_offer_box, MUSTER, OFFER_BOX, GtkWidget)

/* They are chips until it is told otherwise. The offers must then be shown again. */
void muster_offer_box_set_look (MusterOfferBox *self, MusterLook look);

/* Makes it ask for the width of all its chips, and not only take what is left over. */
void muster_offer_box_prefer_one_line (MusterOfferBox *self);

/* Chips that would wrap then give way to one button, with a menu of all the offers. */
void muster_offer_box_set_folds (MusterOfferBox *self, gboolean folds);

/* Puts @lead, which may wrap, before the chips. */
void muster_offer_box_set_lead (MusterOfferBox *self, GtkWidget *lead);

/* Both are borrowed, so it must be shown again whenever the board changes. */
void
muster_offer_box_show (MusterOfferBox *self, MusterTabletop *tabletop, const GPtrArray *offers);

/* Keys that would not fit a phone's width then take a second line. */
void muster_offer_box_set_narrow (MusterOfferBox *self, gboolean narrow);
