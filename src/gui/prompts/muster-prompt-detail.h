#pragma once

#include "core/battle/muster-prompt.h"
#include "gui/table/muster-tabletop.h"

/* All of one prompt, with the buttons that hide it, add a note, and check its values. */
#define MUSTER_TYPE_PROMPT_DETAIL (muster_prompt_detail_get_type ())
G_DECLARE_FINAL_TYPE (MusterPromptDetail, muster_prompt_detail, MUSTER, PROMPT_DETAIL, GtkBox)

GtkWidget *muster_prompt_detail_new (MusterTabletop *tabletop, MusterPrompt *prompt);
