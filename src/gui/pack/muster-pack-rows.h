#pragma once

#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-pack.h"

/* A rule value that is to be shown in a section of a review. */
typedef struct
{
  const MusterPackValue *value;
  GtkListBox *section;
  char *detail;
  gboolean stands_alone; /* even if it is a cell of a grid */
} MusterPackRowOrder;

/* Returns a new array for such orders, which takes their details. */
GArray *muster_pack_row_orders_new (void);

/* Adds the rows, and returns a new array of each order's. The cells of one grid in one section
 * share a row, since a table has dozens. */
GPtrArray *muster_pack_rows_add (const GArray *orders);
