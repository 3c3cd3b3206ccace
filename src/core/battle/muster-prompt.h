#pragma once

#include "core/battle/muster-prompt-book.h"

typedef enum
{
  MUSTER_PROMPT_RULE,
  MUSTER_PROMPT_NOTES, /* of an army's list */
  MUSTER_PROMPT_OWN,   /* the player's */
} MusterPromptKind;

/* A reminder, worded for one battle. Its texts are plain and translated, and never NULL. */
typedef struct
{
  MusterPromptKind kind;
  char *id;
  char *line;
  char *more; /* paragraphs, with a line break between them */
  char *source;
  char *note;        /* the player's */
  const char *words; /* others by which a search finds it; static */
  MusterBasis basis;
  guint phases;            /* as bits */
  GPtrArray *unconfirmed;  /* of MusterRule: the assumed and unknown values in all of its text */
  gboolean is_unconfirmed; /* its line rests on an assumption */
  gboolean is_hidden;
} MusterPrompt;

typedef enum
{
  MUSTER_PROMPTS_OF_PHASE, /* those of the present phase that concern this table */
  MUSTER_PROMPTS_ALL,      /* for a search: all that are true under the battle's rule values */
} MusterPromptScope;

/* Its other texts are empty. */
MusterPrompt *muster_prompt_new (MusterPromptKind kind, const char *id, const char *line);
MusterPrompt *muster_prompt_ref (MusterPrompt *self);
void muster_prompt_unref (MusterPrompt *self);
gboolean muster_prompt_equal (const MusterPrompt *a, const MusterPrompt *b);

/* Returns a new array of the MusterPrompts of the game and of both lists. What the player has made
 * of them comes from muster_notebook_list_prompts(). */
GPtrArray *muster_prompts_list (const MusterPromptBook *book,
                                const MusterState *state,
                                MusterPromptScope scope);

/* On paper, these stand for a value that nobody has entered, and after an assumption. */
#define MUSTER_PROMPT_BLANK "______"
#define MUSTER_PROMPT_ASSUMED "*"

/* Returns a new array of the MusterPrompts that fit @facts and are printed under one phase, or for
 * 0 under none. They have only their printed paragraphs. */
GPtrArray *muster_prompts_list_printed (const MusterPromptBook *book,
                                        const MusterState *state,
                                        const MusterFacts *facts,
                                        guint phase_bit);

/* Drops the prompts that lack a word of @query, and puts the nearest first: for “ruling 1”, that
 * ruling comes before ruling 10. */
void muster_prompts_search (GPtrArray *prompts, const MusterGame *game, const char *query);

/* Returns the names of its phases as a new string, with commas between them. */
char *muster_prompt_describe_phases (const MusterPrompt *self, const MusterGame *game);

/* Returns a rule value as a new text; a distance is at the battle's scale. */
char *muster_prompts_format_value (const MusterPromptBook *book,
                                   const MusterState *state,
                                   const MusterRule *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPrompt, muster_prompt_unref)
