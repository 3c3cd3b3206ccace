#pragma once

#include "print/muster-pdf-writer.h"

#include <gtk/gtk.h>

/* Asks for a printer, and prints @sheets one after another as the job @name. Each is laid out for
 * the whole of the paper and never scaled to the printer's margins, so cards come out at their true
 * size. */
void
muster_print_sheets (GtkWidget *parent, const char *name, GPtrArray *sheets, MusterPaper paper);
