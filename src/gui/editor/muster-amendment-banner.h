#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* Applies an official amendment to a draft as soon as one is due, as one step, and says what has
 * changed. Once the player has declined it or undone it, it is only offered. */
#define MUSTER_TYPE_AMENDMENT_BANNER (muster_amendment_banner_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterAmendmentBanner, muster_amendment_banner, MUSTER, AMENDMENT_BANNER, GtkBox)

void muster_amendment_banner_watch (MusterAmendmentBanner *self, MusterListDraft *draft);
