#pragma once

#include "gui/editor/muster-list-value.h"

/* The values of a row or a variant. A variant holds only what differs from its row, so a value of
 * one that is emptied is the row's again. */

/* The count, the type and the name. */
#define MUSTER_ROW_N_LEADING_CELLS 3

/* Returns a new array of the MusterListValues that a printed row has, as a table's columns. They
 * have no slot_id yet. */
GArray *muster_row_values_collect_printed (const MusterGame *game);

MusterListValue muster_row_value_for_field (const MusterField *field, const char *slot_id);
MusterListValue muster_row_value_for_heading (const char *slot_id);
MusterListValue muster_row_value_for_variant_text (const char *slot_id);

/* The game's column that shows @value, or NULL. */
const MusterColumn *muster_row_value_find_column (const MusterListValue *value,
                                                  const MusterGame *game);

/* Returns a new string on what @profile has set beyond the printed fields. */
char *muster_row_describe_rest (const MusterGame *game, const MusterProfile *profile);

/* Whether its lists have both core and bonus rows. */
gboolean muster_row_has_two_sections (const MusterGame *game);

/* What the rows of a kind are called, translated. */
const char *muster_row_name_section (const MusterGame *game, MusterSlotKind kind);

/* Returns new words on how a row with no units of its own comes into an army; empty for others. */
char *muster_row_describe_arrival (const MusterList *list, const MusterSlot *row);

/* The array of @json that holds the rows of a kind. */
JsonArray *muster_row_get_section (JsonObject *json, MusterSlotKind kind);

/* The object of a row or a variant in @json, which is that of the slot's list. */
JsonObject *muster_row_get_json (JsonObject *json, const MusterSlot *slot);
