#pragma once

#include "core/battle/muster-prompt.h"
#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

#define MUSTER_TYPE_PROMPT_EDITOR (muster_prompt_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterPromptEditor, muster_prompt_editor, MUSTER, PROMPT_EDITOR, AdwWindow)

/* Edits the whole of a player's own prompt, or the note on any other. Without @prompt, it makes a
 * new one for the present phase. */
void
muster_prompt_editor_show (GtkWidget *parent, MusterTabletop *tabletop, const MusterPrompt *prompt);
