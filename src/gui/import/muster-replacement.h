#pragma once

#include "gui/upgrade/muster-repaste.h"

/* Shows how @list differs from @earlier, which has its id. Calls @done with @parent and @list, or
 * with a copy under a new id if the player keeps both; but not on Cancel. */
void muster_replacement_ask (GtkWindow *parent,
                             MusterList *earlier,
                             MusterList *list,
                             MusterRepasteFunc done);
