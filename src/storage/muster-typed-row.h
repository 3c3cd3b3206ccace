#pragma once

#include "storage/muster-list-json.h"

/* Reads a typed row into @row, the JSON of a new one. One that ends with a choice of weapons, as in
 * “sling or javelin”, gets a variant for each after the first. The strings of @patch, which is the
 * row's, are kept in @strings. */
gboolean muster_typed_row_read (const MusterList *list,
                                const char *text,
                                GStringChunk *strings,
                                MusterPatch *patch,
                                JsonObject *row,
                                GError **error);

/* Returns the new description of a variant that has another weapon. */
char *muster_variant_describe_weapon (const char *weapon);
