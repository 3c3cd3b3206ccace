#pragma once

#include "core/muster-types.h"

/* How well a value is known. */
typedef enum
{
  MUSTER_BASIS_PUBLISHED,
  MUSTER_BASIS_DERIVED,
  MUSTER_BASIS_ASSUMED,
  MUSTER_BASIS_ASK,
} MusterBasis;

extern const MusterTerm muster_bases[];

/* What stands over a narrow column. */
typedef struct
{
  const char *group; /* that it shares with its neighbours, or NULL */
  const char *label;
} MusterRuleHeading;

/* Rule values that the player copies from one printed table. A cell's id is those of the grid, its
 * row and its column, with hyphens between them. Not every cell need exist. */
typedef struct
{
  const char *id;
  const char *title;
  const char *detail;
  const MusterTerm *rows;
  const MusterTerm *columns;
  const MusterRuleHeading *headings; /* one for each column */
  guint n_rows;
  guint n_columns;
} MusterRuleGrid;

/* A number or a reading that the rules depend on. Its prose is untranslated. */
typedef struct
{
  const char *id;
  guint index;
  const char *topic;
  const char *title;
  const char *detail;
  const char *source;
  const char *edition; /* NULL for all */
  MusterBasis basis;
  gboolean buying; /* bears on an army's verdict or ratings */
  int value;       /* a number, an index into choices, or MUSTER_UNKNOWN */
  int min;
  int max;
  const MusterTerm *choices;  /* NULL for a number */
  const MusterRuleGrid *grid; /* of which it is a cell, or NULL */
  guint row;
  guint column;
} MusterRule;

/* A game's rule values with their defaults. It lives as long as the program. */
typedef struct
{
  MusterRule *rules;
  guint n_rules;
  GHashTable *by_id;
} MusterRuleBook;

typedef enum
{
  MUSTER_RULE_UNSET,
  MUSTER_RULE_KEPT,      /* held as it was when the army was made */
  MUSTER_RULE_CONFIRMED, /* the player has vouched for it */
} MusterRuleState;

/* Returns the rule, or NULL. */
const MusterRule *muster_rule_book_lookup (const MusterRuleBook *book, const char *id);

gboolean muster_rule_is_for_edition (const MusterRule *rule, const char *edition);

/* Returns the new, translated title, after that of its grid if it is a cell. */
char *muster_rule_dup_full_title (const MusterRule *rule);

/* Reads a choice's id or a number within the rule's range. */
gboolean muster_rule_parse (const MusterRule *rule, const char *text, int *value, GError **error);

/* Returns the new text that reads back as @value, or “?” for MUSTER_UNKNOWN. */
char *muster_rule_spell (const MusterRule *rule, int value);

/* Returns a new, translated string. */
char *muster_rule_format (const MusterRule *rule, int value);

/* A layer of values over a book's defaults. Only its maker changes it, before sharing it. */
MusterRuleValues *muster_rule_values_new (const MusterRuleBook *book);
MusterRuleValues *muster_rule_values_copy (const MusterRuleValues *self);
MusterRuleValues *muster_rule_values_ref (MusterRuleValues *self);
void muster_rule_values_unref (MusterRuleValues *self);

/* Returns new values: @upper's where it has them, else those of @lower, which may be NULL. A value
 * is confirmed if either layer confirms that same value. */
MusterRuleValues *muster_rule_values_merge (const MusterRuleValues *upper,
                                            const MusterRuleValues *lower);

const MusterRuleBook *muster_rule_values_get_book (const MusterRuleValues *self);
int muster_rule_values_get (const MusterRuleValues *self, const MusterRule *rule);
MusterRuleState muster_rule_values_get_state (const MusterRuleValues *self, const MusterRule *rule);
void muster_rule_values_set (MusterRuleValues *self,
                             const MusterRule *rule,
                             int value,
                             MusterRuleState state);

/* The value of the rule called @id, which must exist. */
int muster_rule_values_lookup (const MusterRuleValues *self, const char *id);

/* Whether the value is still Muster's assumption, or still unknown. */
gboolean muster_rule_values_is_unconfirmed (const MusterRuleValues *self, const MusterRule *rule);

/* Whether a rule's words, with its value, hold every word of @folded_query. */
gboolean muster_rule_values_matches (const MusterRuleValues *self,
                                     const MusterRule *rule,
                                     const char *folded_query);

/* Whether @a and @b have the same value and state for one rule. */
gboolean muster_rule_values_agree (const MusterRuleValues *a,
                                   const MusterRuleValues *b,
                                   const MusterRule *rule);

/* Whether every value is still the book's own. */
gboolean muster_rule_values_is_empty (const MusterRuleValues *self);

gboolean muster_rule_values_equal (const MusterRuleValues *a, const MusterRuleValues *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRuleValues, muster_rule_values_unref)
