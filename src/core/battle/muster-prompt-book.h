#pragma once

#include "core/battle/muster-play.h"

/* What a game knows of the table, for the conditions of its prompts. */
struct MusterFacts
{
  guint64 known[MUSTER_N_SIDES];    /* bits, by index into MusterPlay.facts */
  guint64 possible[MUSTER_N_SIDES]; /* of a stranger: the troops that he might have */
  GPtrArray *rule_ids;              /* of the values that the troops use, such as their moves */
};

#define MUSTER_FACT_BIT(fact) (G_GUINT64_CONSTANT (1) << (fact))

static inline guint64
muster_fact_if (guint fact, gboolean holds)
{
  return holds ? MUSTER_FACT_BIT (fact) : 0;
}

/* A rule value that must stand at one of its choices. */
typedef struct
{
  const MusterRule *rule;
  int value;
} MusterRuleReading;

/* When a prompt, or a paragraph of one, applies. The facts must hold for one and the same side. */
typedef struct
{
  guint64 troops;   /* the side has any of these */
  guint64 during;   /* and all of these */
  guint64 against;  /* and its enemy has any of these */
  guint64 options;  /* as bits, the battle's fields that must be on */
  GArray *readings; /* of MusterRuleReading */
} MusterCondition;

/* In a text, “{id}” stands for that rule value, and “{+id}” for it with its sign. */
typedef struct
{
  const char *text; /* untranslated; NULL for a list of values */
  GPtrArray *rules; /* of MusterRule: that list */
  MusterCondition when;
  gboolean is_printed; /* with its prompt's line */
} MusterParagraph;

/* A prompt as a game's data has it. Its prose is untranslated. */
typedef struct
{
  const char *id;
  const char *line;
  const char *source;
  const char *words; /* others by which a search finds it, or NULL */
  MusterBasis basis;
  guint phases; /* as bits; 0 for one that only a search finds */
  MusterCondition when;
  guint64 urgent;      /* the facts of which any puts it first, whatever the phase */
  GArray *paragraphs;  /* of MusterParagraph */
  gboolean is_printed; /* on a quick reference */
  guint printed_under; /* the bit of one phase there; 0 for what holds in any */
} MusterPromptTemplate;

/* A game's prompts, the most useful first. It lives as long as the program. */
typedef struct
{
  GArray *templates;    /* of MusterPromptTemplate */
  GPtrArray *distances; /* of MusterRule: the values that are shown at the table's scale */
  guint64 needs; /* the facts without which a battle has none of these prompts, even in a search */
} MusterPromptBook;

/* A placeholder in a text. */
typedef struct
{
  const char *start;
  const char *end;        /* just after it */
  const MusterRule *rule; /* NULL if there is no such value */
  gboolean is_signed;
} MusterPlaceholder;

/* Finds the first placeholder of @text, and returns whether there is one. */
gboolean
muster_placeholder_find (const char *text, const MusterRuleBook *rules, MusterPlaceholder *found);

/* Whether the rule values are as @self needs them. */
gboolean muster_condition_fits_rules (const MusterCondition *self, const MusterRuleValues *values);

/* Whether the battle's options and its troops are. What a stranger only might have counts against
 * the player's troops, and never for its own sake. */
gboolean muster_condition_fits_table (const MusterCondition *self,
                                      const MusterState *state,
                                      const MusterFacts *facts);

gboolean muster_prompt_book_is_distance (const MusterPromptBook *self, const MusterRule *rule);
