#pragma once

#include "core/battle/muster-prompt.h"
#include "gui/table/muster-tabletop.h"

/* A prompt's line and source or, once it is opened, all of it. */
#define MUSTER_TYPE_PROMPT_ROW (muster_prompt_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterPromptRow, muster_prompt_row, MUSTER, PROMPT_ROW, GtkListBoxRow)

MusterPrompt *muster_prompt_row_get_prompt (MusterPromptRow *self);

gboolean muster_prompt_row_is_open (MusterPromptRow *self);

/* It stays open while it shows the same prompt. Without @tabletop, it closes. */
void muster_prompt_row_open (MusterPromptRow *self, MusterTabletop *tabletop);

/* Shows @prompts in a list box of such rows, which are kept and used again. Returns whether any row
 * has changed. */
gboolean muster_prompt_rows_show (GtkListBox *rows, const GPtrArray *prompts);
