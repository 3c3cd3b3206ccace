#pragma once

#include "core/muster-list.h"
#include "import/muster-text-lines.h"

/* What Muster made of a text: its armies, what each line meant, and every doubt. Reading is a pure
 * function of the text and the player's answers, and quick enough to repeat at each keystroke. */

/* The answers that every game takes. A game adds its own, which it offers in its doubts. */
#define MUSTER_ANSWER_CORE_ROWS "core-rows" /* how many of the rows are the core */
#define MUSTER_ANSWER_EDITION "edition"     /* an index into the game's editions */
#define MUSTER_ANSWER_KIND "kind"           /* a MusterPartKind */

/* What the player has settled about one part of a text. @id is static. */
typedef struct
{
  guint part;
  const char *id;
  int value;
} MusterAnswer;

typedef enum
{
  MUSTER_DOUBT_REMARK,  /* something was put right, or left out, for a good reason */
  MUSTER_DOUBT_GUESS,   /* the text does not say, and Muster has chosen */
  MUSTER_DOUBT_WARNING, /* the text looks wrong, or was not understood */
  MUSTER_DOUBT_FATAL,   /* the list cannot be used until the text is mended */
} MusterDoubtLevel;

typedef struct
{
  const char *id; /* of its kind, such as “core-guess” */
  MusterDoubtLevel level;
  guint line;          /* from 0 */
  const char *message; /* translated sentences */
  const char *offer;   /* the label of a button that gives @answer, or NULL */
  MusterAnswer answer;
  gboolean is_breach;     /* an entry buys what no army can hold, such as a second veteran */
  gboolean needs_checker; /* an entry may hold more than was read, so it cannot be called legal */
} MusterDoubt;

typedef enum
{
  MUSTER_ITEM_IGNORED, /* a title above the list, the columns' names, a rule across the page */
  MUSTER_ITEM_HEADER,  /* the name, period, ratings or source */
  MUSTER_ITEM_SECTION, /* “Bonus Units” */
  MUSTER_ITEM_HEADING, /* over some of the rows */
  MUSTER_ITEM_ROW,
  MUSTER_ITEM_TERRAIN,
  MUSTER_ITEM_TOTALS,
  MUSTER_ITEM_EXTRA, /* an entry's veteran; more about a row or a type */
  MUSTER_ITEM_NOTE,
  MUSTER_ITEM_UNREAD,
  MUSTER_ITEM_OPTION, /* that Muster applies */
  MUSTER_ITEM_REMARK, /* a note that restricts nothing */
  MUSTER_ITEM_SIDE,   /* of a scenario */
  MUSTER_ITEM_FORCES, /* several rows on one line */
} MusterItemRole;

/* One line, or the lines of a row that came a cell a line. Every line that is not blank is in one.
 */
typedef struct
{
  MusterItemRole role;
  guint first_line; /* from 0 */
  guint last_line;
  guint part;
  const char *meaning;    /* in translated words or the game's notation. A row's is NULL */
  const MusterSlot *slot; /* a row's, in its part's list */
  guint row;              /* a row's place in its part, from 0, core and bonus together */
} MusterItem;

typedef enum
{
  MUSTER_PART_LIST,
  MUSTER_PART_FORCE, /* a scenario's army, which is all core */
  MUSTER_PART_ENTRY, /* a finished army: the counts of its bonus rows are what it bought */
} MusterPartKind;

/* A list, a force or an entry. A text may hold several. */
typedef struct
{
  MusterPartKind kind;
  /* As the text has it, with costs by the unit, and before any amendment. Its id is an own list's,
   * and the same whenever the same list is read. */
  MusterList *list;
  guint first_line;
  guint n_rows;
  guint n_core_rows;
  gboolean core_is_guess;
  gboolean may_be_entry; /* nothing in it is a list's alone, such as the limits on terrain */

  /* What an entry says, which its list may not bear out. The ratings of @list are the army's. */
  int *purchases;     /* for each slot of @list: its bonus rows, terrain and extras */
  int *points;        /* for each slot, what all of it is said to cost; or MUSTER_UNKNOWN */
  int *core_pieces;   /* for each slot, the terrain that it counts as core; or NULL */
  int total;          /* or MUSTER_UNKNOWN */
  const char *player; /* these two may be NULL */
  const char *club;

  /* What only Muster's own sheet says. */
  const char *name;   /* of the army, or NULL */
  int budget;         /* or 0 */
  GPtrArray *options; /* each switch that is on, and each option with its choice; or NULL */
  gboolean says_illegal;
} MusterPart;

struct MusterReading
{
  const MusterGame *game;
  GArray *parts;  /* of MusterPart; at least one */
  GArray *items;  /* of MusterItem, by line */
  GArray *doubts; /* of MusterDoubt, by line */

  MusterTextLines text;
  GArray *answers;
  GStringChunk *strings;
};

/* Returns a new reading of UTF-8 @text, in whichever game's notation it is. @answers, of
 * MusterAnswer, may be NULL; a later one overrules an earlier. Text that holds no list is refused
 * with MUSTER_ERROR_NOT_FOUND, and text past a limit with MUSTER_ERROR_TOO_LARGE. */
MusterReading *muster_reading_new (const char *text, const GArray *answers, GError **error);
void muster_reading_free (MusterReading *self);

static inline const MusterPart *
muster_reading_get_part (const MusterReading *self, guint index)
{
  return &g_array_index (self->parts, MusterPart, index);
}

/* The first doubt of MUSTER_DOUBT_FATAL, or NULL. */
const MusterDoubt *muster_reading_find_fatal (const MusterReading *self);

/* For a game's reader. Strings and structs that these return belong to the reading, and a struct
 * moves when another is added. */
int muster_reading_get_answer (const MusterReading *self, guint part, const char *id, int absent);
const char *muster_reading_keep (MusterReading *self, char *text); /* which it takes */
const char *muster_reading_printf (MusterReading *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
MusterDoubt *muster_reading_doubt (MusterReading *self,
                                   guint line,
                                   MusterDoubtLevel level,
                                   const char *id,
                                   const char *format,
                                   ...) G_GNUC_PRINTF (5, 6);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReading, muster_reading_free)
