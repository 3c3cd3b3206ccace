#pragma once

#include <gtk/gtk.h>

/* Called for each file that is chosen, unless @owner has gone. */
typedef void (*MusterFileFunc) (gpointer owner, GFile *file);

void muster_file_chooser_open_army (GtkWidget *parent, MusterFileFunc chosen, gpointer owner);
void muster_file_chooser_open_sent_army (GtkWidget *parent, MusterFileFunc chosen, gpointer owner);
void muster_file_chooser_open_armies (GtkWidget *parent, MusterFileFunc chosen, gpointer owner);
void muster_file_chooser_open_list (GtkWidget *parent, MusterFileFunc chosen, gpointer owner);

/* The callback of these is called once, with all that is chosen: a GListModel of GFile. */
typedef void (*MusterFilesFunc) (gpointer owner, GListModel *files);

void muster_file_chooser_open_entries (GtkWidget *parent, MusterFilesFunc chosen, gpointer owner);
void
muster_file_chooser_open_entry_folder (GtkWidget *parent, MusterFilesFunc chosen, gpointer owner);

/* Saves @contents where the player says, and reports how that went. The file that it proposes is
 * called after @name, which may hold anything. */
void muster_file_chooser_save (GtkWidget *parent,
                               const char *name,
                               const char *extension,
                               GBytes *contents);
