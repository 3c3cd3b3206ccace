#pragma once

#include <adwaita.h>

/* A sidebar beside its content, or one at a time while “folded”. Each has its own header bar.
 * The action “split.back” returns to the sidebar. */
#define MUSTER_TYPE_SPLIT_VIEW (muster_split_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterSplitView, muster_split_view, MUSTER, SPLIT_VIEW, AdwBin)

gboolean muster_split_view_get_folded (MusterSplitView *self);
void muster_split_view_show_content (MusterSplitView *self, gboolean show_content);
