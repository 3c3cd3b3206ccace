#pragma once

#include <glib.h>

/* Returns a unit's new label, from its type's id and its number among that type: “FP2”. A dot keeps
 * the number apart from a type that ends in a digit: “CP2.1”. */
char *muster_unit_label_new (const char *type_id, int number);

/* The number in a @label made for @type_id, or else 0. */
int muster_unit_label_get_number (const char *label, const char *type_id);
