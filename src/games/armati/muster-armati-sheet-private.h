#pragma once

#include "core/muster-verdict.h"
#include "print/muster-sheet.h"

/* The parts of the tournament sheet, each of which adds its blocks to @sheet. */
void muster_armati_sheet_add_purchases (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_tracks (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_alert (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_armati_sheet_add_remarks (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_foot (MusterSheet *sheet, const MusterVerdict *verdict);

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
