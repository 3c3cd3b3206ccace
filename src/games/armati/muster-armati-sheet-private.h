#pragma once

#include "core/muster-verdict.h"
#include "print/muster-sheet.h"

/* The parts of the sheets, each of which adds itself to @sheet. @kind names the sheet. */
void
muster_armati_sheet_add_heading (MusterSheet *sheet, const MusterArmyData *army, const char *kind);
void muster_armati_sheet_add_badges (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_purchases (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_tracks (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_alert (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_armati_sheet_add_remarks (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_foot (MusterSheet *sheet, const MusterVerdict *verdict);

/* The purchases without their points, and the foot without its assumptions. */
void muster_armati_sheet_add_troops (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_source (MusterSheet *sheet, const MusterList *list);

/* A line of the foot for the unconfirmed @rules, if there are any. */
void muster_armati_sheet_add_assumptions (MusterSheet *sheet,
                                          const GPtrArray *rules,
                                          const MusterRuleValues *values);

MusterPhrase muster_armati_sheet_describe_core_terrain (MusterSheet *sheet, const MusterType *type);

/* The notes of the whole list, with what is said of its rows, by their names. */
void muster_armati_sheet_add_list_notes (MusterSheet *sheet, const MusterRoster *roster);

/* Returns those of @sections that have any items, in an array that the sheet owns. */
GArray *muster_armati_sheet_keep_filled (MusterSheet *sheet,
                                         const MusterSection *sections,
                                         guint n_sections);

/* Returns a new array of the lines that have units, in the order of the tracks. */
GPtrArray *muster_armati_sheet_sort_lines (const MusterRoster *roster);

/* How many units of each of @n_rows are shown one by one. It is all, unless the army is vast. */
int muster_armati_sheet_limit_units_per_row (const MusterRoster *roster, guint n_rows);

/* The slot whose first unit is the bought veteran, or NULL. */
const MusterSlot *muster_armati_sheet_get_veteran (const MusterRoster *roster);

/* The label of one of a slot's units, counting from 0. */
const char *muster_armati_sheet_format_label (MusterSheet *sheet,
                                              const MusterRoster *roster,
                                              guint slot,
                                              int unit);

int muster_armati_sheet_count_units (const MusterRoster *roster);

/* The labels of a slot's units: “HC3–6”. */
const char *
muster_armati_sheet_format_labels (MusterSheet *sheet, const MusterRoster *roster, guint slot);

/* Whether the army has units in a slot. */
gboolean muster_armati_sheet_has_units (const MusterRoster *roster, guint slot);

/* Whether the BP of a slot's units is only Muster's assumption. */
gboolean muster_armati_sheet_assumes_bp (const MusterRoster *roster, guint slot);

/* The mark for such a BP, which a note explains. */
MusterPhrase muster_armati_sheet_mark_assumed (const char *text);
