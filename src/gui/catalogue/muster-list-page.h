#pragma once

#include "core/muster-army-data.h"

#include <adwaita.h>

/* A whole list to look through, as a new army would find it. */
#define MUSTER_TYPE_LIST_PAGE (muster_list_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterListPage, muster_list_page, MUSTER, LIST_PAGE, AdwBin)

void muster_list_page_show (MusterListPage *self, MusterArmyData *army);

/* Returns the list's years, period and the like as a new string. */
char *muster_list_page_describe (const MusterList *list, gboolean in_full);

/* Returns who checked the list against its source as a new string, or NULL. */
char *muster_list_page_describe_check (const MusterList *list);
