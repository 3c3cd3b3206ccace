#pragma once

#include "core/muster-army.h"

#include <adwaita.h>

/* The builder, on an opponent's army that is in no library. */
#define MUSTER_TYPE_DRAFT_WINDOW (muster_draft_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterDraftWindow, muster_draft_window, MUSTER, DRAFT_WINDOW, AdwWindow)

void muster_draft_window_show (GtkWindow *parent, MusterArmy *army);
