#pragma once

#include "gui/table/muster-tabletop.h"

/* The present phase's prompts for the troops on this table, a line each, with more on demand. It
 * scrolls within whatever height it is given. “n-prompts” is their number. */
#define MUSTER_TYPE_PROMPT_LIST (muster_prompt_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterPromptList, muster_prompt_list, MUSTER, PROMPT_LIST, GtkWidget)

/* It then follows the tabletop by itself. */
void muster_prompt_list_attach (MusterPromptList *self, MusterTabletop *tabletop);
