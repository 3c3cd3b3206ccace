#pragma once

#include "storage/upgrade/muster-match.h"

#include <gtk/gtk.h>

/* @list is lent, and is not in the store yet. */
typedef void (*MusterRepasteFunc) (gpointer owner, MusterList *list);

/* Shows what @fresh, just read from a text, would change in @earlier, and asks about the rows that
 * are in doubt. Calls @done with the merged list, or with @fresh under a new id if the player keeps
 * both; but not on Cancel, or once the object @owner has gone. */
void muster_repaste_ask (GtkWindow *parent,
                         MusterList *earlier,
                         MusterList *fresh,
                         MusterRepasteFunc done,
                         gpointer owner);
