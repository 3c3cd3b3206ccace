#pragma once

#include "gui/desk/muster-desk-pane.h"
#include "gui/desk/muster-desk-table.h"
#include "gui/desk/muster-desk-window.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterDeskWindow
{
  AdwWindow parent_instance;

  MusterWidthBin *width;
  AdwWindowTitle *title;
  GtkWidget *back;
  GtkWidget *add;
  GtkWidget *next;
  GtkLabel *to_do;
  GtkWidget *progress_bar;
  GtkLabel *progress_label;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  GtkLabel *trouble;
  GtkStack *pages;
  GtkWidget *first_step;
  MusterDeskTable *table;
  MusterDeskPane *pane;

  MusterWindow *main_window;
  MusterDesk *desk;
  GActionMap *actions;
  GCancellable *taking; /* shared by all that is being taken in */
  guint n_taking;
  GPtrArray *removed; /* of MusterDeskEntry, the latest last */
  guint refresh_source;
  gint64 busy_since;
  gboolean shows_entry; /* and not the table, when there is room for only one */
  gboolean is_closing;  /* once what is being taken in has stopped */
};

/* Brings the whole window up to date, which otherwise waits until it is idle. */
void muster_desk_window_refresh (MusterDeskWindow *self);

/* Selects @entry, and shows it even in a narrow window. */
void muster_desk_window_open_entry (MusterDeskWindow *self, MusterDeskEntry *entry);

/* muster-desk-actions.c: what is done with an entry, and with them all. */
void muster_desk_actions_install (MusterDeskWindow *self);
void muster_desk_actions_update (MusterDeskWindow *self);

/* muster-desk-intake.c: the ways in. */
void muster_desk_intake_install (MusterDeskWindow *self);
