#pragma once

#include "storage/proviso/muster-exchange.h"

#include <adwaita.h>

/* The units of one row in a swap's form: how many, and the figures of a row that is new.
 *
 * “removed” asks its owner to take it away. */
#define MUSTER_TYPE_EXCHANGE_LINE (muster_exchange_line_get_type ())
G_DECLARE_FINAL_TYPE (MusterExchangeLine, muster_exchange_line, MUSTER, EXCHANGE_LINE, GtkBox)

GtkWidget *muster_exchange_line_new (const MusterExchange *exchange, MusterExchangeItem *item);
MusterExchangeItem *muster_exchange_line_get_item (MusterExchangeLine *self);

/* Shows the item as it now is. */
void muster_exchange_line_refresh (MusterExchangeLine *self);

/* Gives the focus to the figure that a new row is likeliest to change. */
void muster_exchange_line_focus_figure (MusterExchangeLine *self);
