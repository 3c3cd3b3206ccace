#pragma once

#include "gui/help/muster-manual.h"

#include <adwaita.h>

/* The manual: its contents and their search, beside a page. It works beside a modal dialog. */
#define MUSTER_TYPE_HELP_WINDOW (muster_help_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterHelpWindow, muster_help_window, MUSTER, HELP_WINDOW, AdwWindow)

MusterHelpWindow *muster_help_window_new (GtkApplication *application);

/* Ends any search, and goes to @address, if the manual has it. */
void muster_help_window_show (MusterHelpWindow *self, const char *address);

const MusterManualPage *muster_help_window_get_page (MusterHelpWindow *self);
