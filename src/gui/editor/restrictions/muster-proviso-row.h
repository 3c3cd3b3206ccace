#pragma once

#include "storage/proviso/muster-proviso.h"

#include <adwaita.h>

/* A restriction on the editor's page: its sentence, what Muster takes that to mean, and what it
 * contradicts. It asks for changes through the page's actions, which take its number. */
#define MUSTER_TYPE_PROVISO_ROW (muster_proviso_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterProvisoRow, muster_proviso_row, MUSTER, PROVISO_ROW, GtkListBoxRow)

/* @contradictions are the whole list's. */
GtkWidget *muster_proviso_row_new (const MusterProviso *proviso,
                                   guint number,
                                   const GPtrArray *contradictions);
