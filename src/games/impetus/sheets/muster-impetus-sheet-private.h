#pragma once

#include "games/common/sheets/muster-sheet-parts.h"
#include "games/common/sheets/muster-sheet-units.h"
#include "games/impetus/muster-impetus.h"

/* These return new sheets. */
MusterSheet *muster_impetus_build_roster (const MusterSheetOrder *order);
MusterSheet *muster_impetus_build_blank_sheet (const MusterSheetOrder *order);
MusterSheet *muster_impetus_build_match_sheet (const MusterSheetOrder *order);
MusterSheet *muster_impetus_build_reference_sheet (const MusterSheetOrder *order);
MusterSheet *muster_impetus_build_cards (const MusterSheetOrder *order);
MusterSheet *muster_impetus_build_labels (const MusterSheetOrder *order);

/* One unit of an army. */
typedef struct
{
  const MusterProfile *profile;
  const char *label;
  gboolean has_general;
  int vd;
} MusterImpetusSheetUnit;

/* @unit counts through the slot from 0. */
MusterImpetusSheetUnit muster_impetus_sheet_get_unit (MusterSheet *sheet,
                                                      const MusterRoster *roster,
                                                      guint slot,
                                                      int unit);

/* The slot whose first unit has the general, or NULL if the army has no such unit. */
const MusterSlot *muster_impetus_sheet_get_led (const MusterRoster *roster);

/* The titles of the tracks, with nothing under them. */
MusterTracks muster_impetus_sheet_title_tracks (void);

/* Appends a track for each unit. Returns a remark if some had to be left out, else NULL. */
const char *muster_impetus_sheet_append_tracks (MusterSheet *sheet,
                                                const MusterRoster *roster,
                                                gboolean is_brief,
                                                GArray *tracks);

/* The VD that have routed, up to the number that breaks the army. */
MusterCounter muster_impetus_sheet_count_losses (const MusterRoster *roster);

void muster_impetus_sheet_add_badges (MusterSheet *sheet, const MusterRoster *roster);
