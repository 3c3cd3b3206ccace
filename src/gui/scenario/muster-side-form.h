#pragma once

#include "storage/muster-list-draft.h"

#include <gtk/gtk.h>

/* The ratings and the forces of one side of a scenario, as steppers and switches on a draft. */
#define MUSTER_TYPE_SIDE_FORM (muster_side_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterSideForm, muster_side_form, MUSTER, SIDE_FORM, GtkBox)

GtkWidget *muster_side_form_new (MusterListDraft *draft, int side);
