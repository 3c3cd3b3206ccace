#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* A line and a glyph for each thing that a suggestion changes. */
#define MUSTER_TYPE_CHANGE_LIST (muster_change_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterChangeList, muster_change_list, MUSTER, CHANGE_LIST, GtkBox)

/* @verdict is the one that was asked about. Returns the lines as new text, for screen readers. */
char *muster_change_list_show (MusterChangeList *self,
                               const MusterSuggestion *suggestion,
                               const MusterVerdict *verdict);
