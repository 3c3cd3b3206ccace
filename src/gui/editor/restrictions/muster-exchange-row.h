#pragma once

#include "storage/proviso/muster-exchange.h"

#include <adwaita.h>

/* The row of an option's form that holds one swap. It activates “form.changed” like the others. */
#define MUSTER_TYPE_EXCHANGE_ROW (muster_exchange_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterExchangeRow, muster_exchange_row, MUSTER, EXCHANGE_ROW, GtkListBoxRow)

/* @id is that of the switch or the choice. Both arguments must outlive the row. */
GtkWidget *muster_exchange_row_new (MusterExchange *exchange, const char *id);

/* Brings every such row within @widget up to date. @saved is the list that saving the form would
 * make, or NULL. */
void muster_exchange_rows_refresh (GtkWidget *widget, MusterList *saved);
