#pragma once

#include <adwaita.h>

/* One of many names, chosen from a list that can be searched. GtkDropDown's search only finds how
 * a name begins. Like that, it has the property “selected”. */
#define MUSTER_TYPE_CHOICE_SEARCH (muster_choice_search_get_type ())
G_DECLARE_FINAL_TYPE (MusterChoiceSearch, muster_choice_search, MUSTER, CHOICE_SEARCH, AdwBin)

/* @title says what is being chosen, for a screen reader. */
GtkWidget *muster_choice_search_new (const char *title, GtkStringList *names, guint selected);

void muster_choice_search_popup (MusterChoiceSearch *self);
