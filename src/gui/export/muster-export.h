#pragma once

#include "core/muster-verdict.h"
#include "print/muster-pdf-writer.h"

#include <gtk/gtk.h>

/* The ways in which an army leaves the window. Each reports to the player, over @parent. */

/* The paper that the player last chose, or else the locale's. */
MusterPaper muster_export_get_paper (void);
void muster_export_set_paper (MusterPaper paper);

/* These return a new sheet, and its new text. */
MusterSheet *muster_export_build_sheet (const MusterVerdict *verdict);
char *muster_export_build_text (const MusterVerdict *verdict);

void muster_export_print (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_pdf (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_text (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_copy_text (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_army (GtkWidget *parent, const MusterVerdict *verdict);
