#pragma once

#include "gui/editor/muster-list-value.h"

#include <adwaita.h>

/* A row of a form, which shows values of a draft and changes them. A text that is refused stays in
 * its field, with the reason under it. */
#define MUSTER_TYPE_VALUE_ROW (muster_value_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterValueRow, muster_value_row, MUSTER, VALUE_ROW, GtkListBoxRow)

/* A row for one value, under its name. It is the owner's to call muster_value_rows_refresh(). */
MusterValueRow *muster_value_row_new (MusterListDraft *draft, const MusterListValue *value);

/* Adds a second value to the row, which then goes by @title. */
void muster_value_row_add (MusterValueRow *self, const char *title, const MusterListValue *value);

/* Appends a row for each of @values, and frees them. */
void muster_value_rows_append (GtkListBox *rows, MusterListDraft *draft, GArray *values);

/* Shows the draft's present values in every such row within @widget. */
void muster_value_rows_refresh (GtkWidget *widget);
