#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* All that a player carries to the table or sends ahead: the choices, a preview, and the ways out.
 */
#define MUSTER_TYPE_EXPORT_WINDOW (muster_export_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterExportWindow, muster_export_window, MUSTER, EXPORT_WINDOW, AdwWindow)

/* @entry is readable. */
void muster_export_window_show (GtkWindow *parent, MusterLibrary *library, MusterEntry *entry);

/* Offers @kind, and others like it, for armies that need be in no library. @opponent may be NULL.
 */
void muster_export_window_show_sheet (GtkWindow *parent,
                                      const MusterSheetKind *kind,
                                      MusterArmy *army,
                                      MusterArmy *opponent);

/* Offers the sheets of a scenario, or of a list with nothing bought. Its game has such a sheet. */
void muster_export_window_show_list (GtkWindow *parent, MusterPlayer *player, MusterList *list);

/* Offers one PDF of @verdicts, which are of one game and at least one, under the name @title.
 * @notice, which may be NULL, says what is missing from it. */
void muster_export_window_show_batch (GtkWindow *parent,
                                      const char *title,
                                      GPtrArray *verdicts,
                                      const char *notice);
