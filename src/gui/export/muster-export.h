#pragma once

#include "share/muster-printout.h"

#include <gtk/gtk.h>

/* The ways in which an army or any other sheet leaves the window. Each reports to the player, over
 * @parent. */

/* The paper that the player last chose, or else the locale's. */
MusterPaper muster_export_get_paper (void);
void muster_export_set_paper (MusterPaper paper);

/* Returns a new printout of one army's first kind of sheet. Unlike one on the stack, it holds
 * references to its armies and its opponent. */
MusterPrintout *muster_export_new_printout (MusterVerdict *verdict, MusterFormatId format);
void muster_export_add_army (MusterPrintout *printout, MusterVerdict *verdict);
void muster_export_set_opponent (MusterPrintout *printout, MusterVerdict *verdict);
void muster_export_free_printout (MusterPrintout *printout);

void muster_export_print (GtkWidget *parent, const MusterPrintout *printout);
void muster_export_copy (GtkWidget *parent, const MusterPrintout *printout);

/* Makes the file off the main thread, and then asks where it should go. Takes @printout. @ready,
 * which may be NULL, is called with @parent in between. */
void muster_export_save (GtkWidget *parent, MusterPrintout *printout, GSourceOnceFunc ready);

void muster_export_save_army (GtkWidget *parent, const MusterVerdict *verdict);

/* For a sheet that is no army's. @name is that of the job or the file. Printing takes @sheet, and
 * copying says @message. */
void muster_export_print_sheet (GtkWidget *parent, const char *name, MusterSheet *sheet);
void muster_export_save_sheet (GtkWidget *parent, const char *name, const MusterSheet *sheet);
void muster_export_copy_sheet (GtkWidget *parent, const MusterSheet *sheet, const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPrintout, muster_export_free_printout)
