#pragma once

#include "core/muster-army-data.h"

/* The armies that a PDF carries as its keywords, the one free entry that every Cairo can write.
 * They are the code of a parcel. */

gboolean muster_pdf_sniff (GBytes *contents);

/* Returns a new array of at least one MusterArmyData. Errors give the cause alone. */
GPtrArray *muster_pdf_armies_read (GBytes *contents, GError **error);
