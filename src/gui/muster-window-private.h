#pragma once

#include "gui/event/muster-event-page.h"
#include "gui/library/muster-sidebar.h"
#include "gui/muster-army-page.h"
#include "gui/muster-window-sync.h"
#include "gui/table/muster-table-page.h"
#include "gui/widgets/muster-split-view.h"

struct _MusterWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  MusterSplitView *split_view;
  MusterSidebar *sidebar;
  GtkStack *pages;
  MusterArmyPage *page;
  MusterEventPage *event_page; /* only while an event is shown, in place of any entry */
  MusterTablePage *table;      /* only while a battle is on it */

  MusterLibrary *library;
  MusterEntry *entry;
  GActionMap *army_actions;
  MusterWindowSync *sync; /* once the library is loaded */
  gboolean told_of_save_problem;
};

void muster_window_update_title (MusterWindow *self);

/* Returns to the library, if a battle is on the table. */
void muster_window_close_table (MusterWindow *self);

/* Tells the player of what the library cannot read or write. */
void muster_window_watch_for_troubles (MusterWindow *self);

/* Returns whether all is saved. If not, asks whether to close all the same. */
gboolean muster_window_save_or_ask (MusterWindow *self);
