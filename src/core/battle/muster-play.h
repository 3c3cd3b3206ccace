#pragma once

#include "core/battle/muster-log-entry.h"

#define MUSTER_PHASE_BIT(phase) (1U << (phase))

/* Marks the two forms of a text for translation. */
#define NN_(one, many) one, many

typedef struct MusterBoard MusterBoard;
typedef struct MusterFacts MusterFacts;
typedef struct MusterMove MusterMove;

typedef enum
{
  MUSTER_ACTION_AFTER_END = 1 << 0, /* it is allowed in a battle that is over */
  MUSTER_ACTION_FINAL = 1 << 1,     /* its entry can be undone, but not corrected */
} MusterActionFlags;

/* Something that a player can do. */
typedef struct
{
  const char *id;
  const char *name; /* as for a button */
  const MusterParam *params;
  void (*run) (MusterMove *move);
  guint phases; /* as bits; 0 for any */
  MusterActionFlags flags;

  /* Whether a form for @command has any use for the argument @key. NULL if it has for all. */
  gboolean (*uses) (const MusterState *state, const MusterCommand *command, const char *key);
} MusterActionKind;

typedef enum
{
  MUSTER_LOG_EVENT_FIXED = 1 << 0, /* it cannot be struck out */
  MUSTER_LOG_EVENT_MINOR = 1 << 1, /* a printed report leaves it out */
} MusterLogEventFlags;

/* How the log words an event. In the text, “{key}” stands for that argument. The arguments “unit”,
 * “other”, “units”, “others”, “side”, “phase”, “rule” and “field” are shown by name, and “count”
 * picks the plural. An event without a text is bookkeeping: unseen, and never struck out. */
typedef struct
{
  const char *id;
  const char *text;
  const char *plural;
  MusterLogEventFlags flags;
} MusterLogEventKind;

/* A chance or, with @len, a series of them. */
typedef struct
{
  const char *id;
  guint len;
  const double *values;
} MusterChance;

typedef void (*MusterChanceFunc) (const MusterChance *chance, gpointer data);

/* A question about the dice. @values has one for each of the params. */
typedef struct
{
  const char *id;
  const char *name;
  const MusterParam *params;
  void (*compute) (const int *values, MusterChanceFunc tell, gpointer data);

  /* In place of that, for an answer that rests on rule values, and so may not be known. */
  gboolean (*weigh) (const int *values,
                     const MusterRuleValues *rules,
                     MusterChanceFunc tell,
                     gpointer data,
                     GError **error);
} MusterOddsKind;

/* All that the shared code knows of playing a game. Every table but those of fields ends with a
 * NULL id, and its prose is untranslated. Of the methods, only start, settle, describe_loss,
 * fill_board, list_unit_offers and gather_facts are required. */
struct MusterPlay
{
  const MusterTerm *phases;
  const char *const *phase_glyphs;
  int first_phase; /* of a turn; those before it come once, before turn 1 */

  /* By MusterSubjectKind. Each table leaves room for the fields that every game has. */
  const MusterParam *fields[MUSTER_SUBJECT_RULES];
  guint n_fields[MUSTER_SUBJECT_RULES];

  const MusterActionKind *const *actions; /* tables of them, ending with NULL */
  const MusterLogEventKind *events;
  const MusterOddsKind *odds; /* may be NULL */

  /* Sets the units and figures of both sides, and the battle's options. */
  void (*start) (MusterMove *move);

  /* Works out every derived field, the winner included. */
  void (*settle) (MusterState *state);

  /* NULL if every battle has every phase. */
  gboolean (*has_phase) (const MusterState *state, int phase);

  /* Around each step from one phase to the next. Leaving may refuse. */
  void (*leave_phase) (MusterMove *move);
  void (*enter_phase) (MusterMove *move);

  /* Whether an action may still be taken although the battle is over. */
  gboolean (*goes_on) (const MusterState *state, const MusterActionKind *action);

  /* Whether an event rested on something that has since been struck out or corrected. The state is
   * that just before it. */
  gboolean (*has_lapsed) (const MusterState *state, const MusterLogEvent *event);

  /* Returns the translated words that stand for a unit whose secret fields are not to be shown, or
   * else NULL. */
  const char *(*get_cover) (const MusterState *state, MusterSubject unit);

  /* Returns a new line for the report, on a unit that has just been lost. */
  char *(*describe_loss) (const MusterState *state, MusterSubject unit);

  /* Returns the new wording of an event's argument of the game's own, or NULL. */
  char *(*word_argument) (const MusterState *state, const char *key, const char *text);

  /* Fills in all of a board, from its state and its hand. */
  void (*fill_board) (MusterBoard *board);

  /* Adds the offers for one unit to @offers. */
  void (*list_unit_offers) (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

  /* What the conditions of its prompts can ask of a side, at most 64, and the answers. */
  const MusterTerm *facts;
  void (*gather_facts) (const MusterState *state, MusterFacts *facts);

  /* Adds the MusterPrompts that name units, of those for @phases, which are bits. */
  void (*add_unit_prompts) (const MusterState *state, guint phases, GPtrArray *prompts);

  /* Returns a distance of the rules as a new text, at the battle's scale. NULL for a bare number.
   */
  char *(*format_distance) (const MusterState *state, int distance);

  /* Returns a side's units as its army should remember them, in a new array of MusterPosting. */
  GArray *(*list_postings) (const MusterState *state, MusterSubject side);

  /* Adds to @set, a “set” for @side at the start of the return game, what the player in that seat
   * carries over from @first. Returns FALSE if @first is itself a return game. NULL in a game that
   * has none. */
  gboolean (*carry_over) (const MusterState *first, MusterSubject side, MusterCommand *set);

  /* Returns the score in a few new words, for a list of battles. */
  char *(*describe_score) (const MusterState *state);
};
