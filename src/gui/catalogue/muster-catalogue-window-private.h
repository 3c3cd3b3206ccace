#pragma once

#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/catalogue/muster-list-filters.h"
#include "gui/catalogue/muster-list-page.h"
#include "gui/widgets/muster-game-switcher.h"
#include "gui/widgets/muster-split-view.h"
#include "storage/muster-library.h"

struct _MusterCatalogueWindow
{
  AdwWindow parent_instance;

  MusterSplitView *split_view;
  GtkEditable *search;
  MusterGameSwitcher *switcher;
  MusterListFilters *filters;
  GtkButton *elsewhere;
  GtkLabel *empty_title;
  GtkLabel *empty_text;
  GtkButton *bring_button;
  GtkButton *enter_button;
  GtkButton *battle_button;
  GtkListBox *rows;
  GtkWidget *problems;
  GtkLabel *problems_label;
  GtkButton *edit_button;
  MusterListPage *page;
  GtkButton *create_button;
  AdwBin *scenario_bin;

  MusterLibrary *library;
  MusterEvent *event; /* may be NULL */
  GActionMap *actions;
  GPtrArray *listed_games;
  const MusterGame *other_game; /* that has what is sought in vain */
  MusterListQuery query;
  char *words;
  gboolean is_covered;
};

/* Lists the library's rows, and keeps them up to date from then on. */
void muster_catalogue_search_start (MusterCatalogueWindow *self);

/* Filters the rows afresh, and selects the best. */
void muster_catalogue_search_update (MusterCatalogueWindow *self);

void muster_catalogue_search_follow_game (MusterCatalogueWindow *self);
void muster_catalogue_search_follow_lists (MusterCatalogueWindow *self, MusterOwnLists *lists);

/* Goes to the game that has what was sought in vain. */
void muster_catalogue_search_look_elsewhere (MusterCatalogueWindow *self);
