#pragma once

#include "gui/editor/muster-proof-lines.h"

#include <adwaita.h>

/* A line of the proofreading view, with its tick. Its button and F2 ask for “editor.correct”. */
#define MUSTER_TYPE_PROOF_ROW (muster_proof_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterProofRow, muster_proof_row, MUSTER, PROOF_ROW, GtkListBoxRow)

GtkWidget *muster_proof_row_new (void);

void muster_proof_row_show (MusterProofRow *self,
                            const MusterProofLine *line,
                            PangoTabArray *tabs,
                            gboolean narrow);

void muster_proof_row_set_ticked (MusterProofRow *self, gboolean ticked);
