#pragma once

#include "share/muster-printout.h"
#include "storage/muster-library.h"

#include <adwaita.h>

/* What to print or send, as the player last chose it. “changed” is emitted after each choice. */
#define MUSTER_TYPE_EXPORT_CHOICES (muster_export_choices_get_type ())
G_DECLARE_FINAL_TYPE (MusterExportChoices, muster_export_choices, MUSTER, EXPORT_CHOICES, AdwBin)

/* Call one of these, once. The second offers @kind, beginning as a PDF, and the others that are
 * likewise of a list or of two armies. It leaves what is remembered of kinds and formats alone.
 * @opponent may be NULL. */
void muster_export_choices_offer_all (MusterExportChoices *self,
                                      MusterLibrary *library,
                                      MusterEntry *entry);
void muster_export_choices_offer_like (MusterExportChoices *self,
                                       const MusterSheetKind *kind,
                                       MusterArmy *army,
                                       MusterArmy *opponent);

/* Or this, for a fixed set of @verdicts of one game, which is not empty. */
void muster_export_choices_offer_batch (MusterExportChoices *self,
                                        const char *title,
                                        GPtrArray *verdicts);

void muster_export_choices_set_format (MusterExportChoices *self, MusterFormatId format);

/* Returns a new printout, for muster_export_free_printout(). It may be one that cannot be. */
MusterPrintout *muster_export_choices_new_printout (MusterExportChoices *self);

void muster_export_choices_focus (MusterExportChoices *self);
