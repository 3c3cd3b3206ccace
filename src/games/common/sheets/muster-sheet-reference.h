#pragma once

#include "core/battle/muster-prompt.h"
#include "print/muster-sheet.h"

/* A quick reference in the making: the turn, in the words of the table's own prompts. */
typedef struct
{
  MusterSheet *sheet;
  const MusterState *state;
  MusterFacts facts;  /* all that may come to hold in this battle, which the game fills in */
  GPtrArray *sources; /* of those that are cited by a letter */
} MusterReference;

void muster_reference_init (MusterReference *self, MusterSheet *sheet, const MusterState *state);
void muster_reference_clear (MusterReference *self);

/* The prompts of one phase, or for 0 those that hold in any, for the caller to add to the sheet. */
MusterNotes muster_reference_digest (MusterReference *self, MusterPhrase title, guint phase_bit);

/* Its steps, for a phase that needs several titles. The first returns a new array. */
GPtrArray *muster_reference_list_prompts (const MusterReference *self, guint phase_bit);
MusterNotes muster_reference_new_digest (MusterSheet *sheet, MusterPhrase title);
void muster_reference_add_prompt (MusterReference *self, GArray *items, const MusterPrompt *prompt);

/* Explains the letters in the foot, after the digests. @caveat may be NULL. */
void muster_reference_add_sources (const MusterReference *self, const char *caveat);

void muster_reference_add_heading (MusterSheet *sheet, const MusterSheetOrder *order);
void muster_reference_add_foot (MusterSheet *sheet);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterReference, muster_reference_clear)
