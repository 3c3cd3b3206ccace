#pragma once

#include "share/muster-printout.h"

#include <adwaita.h>

/* A printout as its receiver will see it: pages, a text, a picture or a code; or why it cannot be.
 */
#define MUSTER_TYPE_EXPORT_PREVIEW (muster_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (MusterExportPreview, muster_export_preview, MUSTER, EXPORT_PREVIEW, AdwBin)

/* Shows the error too, if it fails. */
gboolean muster_export_preview_show (MusterExportPreview *self,
                                     const MusterPrintout *printout,
                                     GError **error);

/* Goes so many steps in, or out if they are fewer than 0. With 0 the pages fit the width again. */
void muster_export_preview_zoom (MusterExportPreview *self, int steps);
