#pragma once

#include "core/muster-list.h"
#include "core/muster-rules.h"

#include <gtk/gtk.h>

/* Shows what the core of @list comes to by the design formula, or hides @label if nothing does. */
void muster_core_value_show (GtkLabel *label, MusterList *list, const MusterRuleValues *rules);
