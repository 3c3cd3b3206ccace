#pragma once

#include "gui/help/muster-manual.h"

#include <adwaita.h>

/* One page of the manual, which scrolls. A link activates “help.go” with its address. */
#define MUSTER_TYPE_HELP_VIEW (muster_help_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterHelpView, muster_help_view, MUSTER, HELP_VIEW, AdwBin)

/* Shows the page that holds @address, from that heading. If it has any of the words of @query,
 * they are marked, and it starts at the first. */
void muster_help_view_show (MusterHelpView *self, const char *address, const char *query);
