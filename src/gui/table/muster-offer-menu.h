#pragma once

#include "gui/table/muster-tabletop.h"

/* Opens a menu of MusterOffers, of which it keeps copies, at @area of @parent or, for NULL, at all
 * of it. Toggles show their state, and a menu among them is a submenu. */
void muster_offer_menu_popup (MusterTabletop *tabletop,
                              GtkWidget *parent,
                              const GdkRectangle *area,
                              const GPtrArray *offers);
