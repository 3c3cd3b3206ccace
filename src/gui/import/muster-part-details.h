#pragma once

#include "gui/import/muster-import.h"

#include <adwaita.h>

/* The name, source and kind of one part of a text, or the list that an entry is on, to change. */
#define MUSTER_TYPE_PART_DETAILS (muster_part_details_get_type ())
G_DECLARE_FINAL_TYPE (MusterPartDetails, muster_part_details, MUSTER, PART_DETAILS, GtkBox)

void muster_part_details_show (MusterPartDetails *self, MusterImport *import, guint part);

/* Fits the fields to a phone. */
void muster_part_details_set_narrow (MusterPartDetails *self, gboolean narrow);
