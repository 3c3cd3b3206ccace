#pragma once

#include "core/battle/muster-prompt-book.h"
#include "storage/muster-json-reader.h"

/* Returns a game's new prompts, which borrow their strings from @node and are never freed. */
MusterPromptBook *muster_prompt_book_read (JsonNode *node,
                                           const MusterGame *game,
                                           const MusterRuleBook *rules,
                                           GError **error);

/* Reads the member “phases” of @object, as bits. */
guint muster_phases_read (const MusterJson *object, const MusterGame *game);

/* Lets a search of the prompts find each MusterAmendment. */
void muster_prompt_book_add_amendments (MusterPromptBook *book, const GPtrArray *amendments);
