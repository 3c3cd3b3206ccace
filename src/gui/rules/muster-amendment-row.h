#pragma once

#include "core/muster-amendment.h"

#include <gtk/gtk.h>

/* One of a publisher's amendments, to be read. */
#define MUSTER_TYPE_AMENDMENT_ROW (muster_amendment_row_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterAmendmentRow, muster_amendment_row, MUSTER, AMENDMENT_ROW, GtkListBoxRow)

GtkWidget *muster_amendment_row_new (const MusterAmendment *amendment);

/* Whether it holds every word of a query from muster_text_fold(). */
gboolean muster_amendment_row_matches (MusterAmendmentRow *self, const char *folded_query);
