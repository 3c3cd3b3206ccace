#pragma once

#include "core/muster-verdict.h"
#include "print/muster-pdf-writer.h"

#include <gtk/gtk.h>

/* The ways in which an army or any other sheet leaves the window. Each reports to the player, over
 * @parent. */

/* The paper that the player last chose, or else the locale's. */
MusterPaper muster_export_get_paper (void);
void muster_export_set_paper (MusterPaper paper);

/* @name is that of the job or the file. Printing takes @sheet, and copying says @message. */
void muster_export_print_sheet (GtkWidget *parent, const char *name, MusterSheet *sheet);
void muster_export_save_sheet (GtkWidget *parent, const char *name, const MusterSheet *sheet);
void muster_export_copy_sheet (GtkWidget *parent, const MusterSheet *sheet, const char *message);

/* These return an army's new sheet, and its new text. */
MusterSheet *muster_export_build_sheet (const MusterVerdict *verdict);
char *muster_export_build_text (const MusterVerdict *verdict);

void muster_export_print (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_pdf (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_text (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_copy_text (GtkWidget *parent, const MusterVerdict *verdict);
void muster_export_save_army (GtkWidget *parent, const MusterVerdict *verdict);
