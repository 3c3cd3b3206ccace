#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* A window for what a row has beyond its cells, and for each of its variants. */
#define MUSTER_TYPE_ROW_FORM (muster_row_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowForm, muster_row_form, MUSTER, ROW_FORM, AdwWindow)

GtkWindow *muster_row_form_new (GtkWindow *parent, MusterListDraft *draft, const MusterSlot *slot);
