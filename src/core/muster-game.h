#pragma once

#include "core/muster-types.h"

/* Every table here ends with an entry whose id is NULL, and its prose is untranslated. */

/* A table with no entries. */
#define MUSTER_NONE(Type) ((const Type[]){ { NULL } })

typedef enum
{
  MUSTER_FIELD_NUMBER,
  MUSTER_FIELD_FLAG,
  MUSTER_FIELD_CHOICE, /* 0 when absent, else 1 + the index into choices */
} MusterFieldKind;

/* A key of a row in a list's file, and where it goes in MusterProfile.stats. */
typedef struct
{
  const char *id;
  const MusterTerm *choices;
  MusterFieldKind kind;
  guint stat;
  guint length; /* of an array of numbers; 0 for one value */
  int min;
  int max;
  gboolean required;
  const char *name;
  const char *description; /* may be NULL */
  const char *section;     /* of a form; NULL for the fields that every printed row has */
} MusterField;

/* What a list's core comes to by the game's design formula, and what it should. */
typedef struct
{
  int value;
  int min;
  int max;
  char *working; /* the sum, written out */
} MusterCoreValue;

typedef enum
{
  MUSTER_RATING_LISTED,   /* every list gives it */
  MUSTER_RATING_DERIVED,  /* the game works it out from the rows, and no list gives it */
  MUSTER_RATING_PRINTED,  /* what a list claims for a derived rating; 0 if it makes no claim */
  MUSTER_RATING_FLAG,     /* a list may give it, as true or false */
  MUSTER_RATING_OPTIONAL, /* a list may give it; MUSTER_UNKNOWN if it does not */
} MusterRatingKind;

typedef struct
{
  const char *id;
  const char *notation; /* the same in every language; NULL if it has none */
  const char *name;
  MusterRatingKind kind;
  guint claims; /* the derived rating that a printed one stands beside */
  /* The rest are for a side of a scenario. */
  const char *glyph;     /* may be NULL */
  int usual;             /* what a new scenario gives it */
  gboolean is_exclusive; /* a flag that just one side has */
  gboolean is_handicap;  /* the players may change it for one battle */
  guint editions;        /* that have it, as bits; 0 for all */
} MusterRating;

/* A type of troops or of terrain. */
typedef struct
{
  const char *id;
  const char *name;
  const char *glyph;
  gconstpointer traits;   /* the game's own */
  const char *alias;      /* another way to type the id, or NULL */
  const char *short_name; /* for a unit's label, where the id is too long; else NULL */
} MusterType;

/* A purchase that every list of the game offers. */
typedef struct
{
  const char *id;
  const char *name;
  const char *glyph;
  gboolean picks_unit;
  const char *condition_rule; /* the rule value that says when it may be bought, or NULL */
  gboolean (*may_pick) (const MusterProfile *profile); /* NULL if any unit will do */
  /* Every army starts with it. Until a unit is named, it goes with the first that it may pick. */
  gboolean is_automatic;
  gboolean (*is_last_resort) (const MusterProfile *profile); /* for that purpose; may be NULL */
  int most; /* if it is bought in numbers; else 0 */
} MusterExtra;

/* A rule that the players may switch on. It is a rule value whose choices are “no” and “yes”. */
typedef struct
{
  const char *id;
  guint needs; /* the others that it switches on, as bits by their places in the table */
} MusterOptionalRule;

/* A column of the profile, as views and printouts show it. */
typedef struct
{
  const char *id;
  const char *title; /* the same in every language if is_notation */
  const char *description;
  const char *glyph; /* shown in place of a text that is not empty, or NULL */
  gboolean is_notation;
  gboolean is_main;
  char *(*format) (const MusterProfile *profile);
} MusterColumn;

/* What a sheet is made from. */
typedef struct
{
  const MusterVerdict *army;
  const MusterVerdict *opponent; /* may be NULL */
  guint scale;                   /* an index into the game's scales */
} MusterSheetOrder;

typedef enum
{
  MUSTER_SHEET_TAKES_OPPONENT = 1 << 0,
  MUSTER_SHEET_SHOWS_DISTANCES = 1 << 1,
  MUSTER_SHEET_PAPER_ONLY = 1 << 2,    /* it makes no sense as text */
  MUSTER_SHEET_CARRIES_ARMY = 1 << 3,  /* so that whoever gets it can open the army */
  MUSTER_SHEET_KEEPS_SECRETS = 1 << 4, /* so that the opponent may see it */
  MUSTER_SHEET_LIST_ONLY = 1 << 5,     /* it shows the list, whatever has been bought */
  MUSTER_SHEET_RULES_ONLY = 1 << 6,    /* it shows the rules in force, and suits a battle too */
} MusterSheetFlags;

/* A printout that the game offers. */
typedef struct
{
  const char *id;
  const char *name;
  const char *description;
  MusterSheetFlags flags;
  MusterSheet *(*build) (const MusterSheetOrder *order); /* returns a new sheet */
} MusterSheetKind;

/* How a game's players know one of the kinds of restriction that the list editor offers. */
typedef struct
{
  const char *id; /* of the editor's pattern */
  const char *example;
  /* These are for the patterns that have no title of their own, and are offered only with one. */
  const char *title;
  const char *subject;     /* the id of the rating or the field that it changes */
  const char *option_name; /* of the option that it makes */
} MusterIdiom;

/* All that the shared code knows of a game. Strings that the methods return are new and
 * translated. Only judge, format_list, weigh_line and read_text are required. */
struct MusterGame
{
  const char *id;
  const char *name;
  const char *short_name;   /* where there is no room for the name; may be NULL */
  const char *notice;       /* what a player should know on choosing the game, or NULL */
  const char *text_example; /* a short list as read_text takes it */
  const char *row_example;  /* a row as read_row takes it */
  gboolean has_scenarios;   /* each list holds both sides of one battle, and nothing is bought */
  /* Each list is what one player owns. It has no core and no standing at tournaments, and its rows
   * have a free text in place of a weapon, and need no maximum. */
  gboolean has_collections;
  gboolean needs_no_army;   /* a battle can start from each side's name and figures alone */
  guint rules_without_army; /* optional rules, as bits, to propose there if the player has none */
  /* A sentence each, on what a sheet gives away and on what one that keeps secrets does not. Both
   * are NULL if the game has none. */
  const char *secrets_told;
  const char *secrets_kept;
  const MusterTerm *editions;
  const MusterTerm *periods;
  const MusterTerm *scales; /* of distances; the first is that of the rules themselves */
  const MusterField *fields;
  const MusterRating *ratings;
  const MusterType *troop_types;
  const MusterType *terrain_types;
  const MusterExtra *extras;
  const MusterColumn *columns;
  const MusterSheetKind *sheets;            /* the tournament sheet first */
  const MusterIdiom *idioms;                /* may be NULL */
  const MusterTerm *phrases;                /* see muster_game_say(); may be NULL */
  const MusterOptionalRule *optional_rules; /* may be NULL */
  const MusterCounsel *counsel;             /* may be NULL */
  const MusterPlay *play;

  /* The id of the rule value that holds a new army's budget. In a game without points, this and
   * the next are NULL, and so are suggest_cost and value_core. */
  const char *(*get_budget_rule) (const MusterList *list);
  /* The id of the rule value that holds the price of a terrain piece or an extra. */
  const char *(*get_price_rule) (const MusterList *list, const MusterSlot *slot);
  /* Whether an edition has a type of troops. NULL if every edition has them all. */
  gboolean (*has_type) (const MusterTerm *edition, const MusterType *type);
  /* Derives the ratings and adds the findings of the game's own rules. */
  void (*judge) (MusterVerdict *verdict);

  /* How a rating came to differ from the list's, or NULL. */
  char *(*explain_rating) (const MusterRoster *roster, guint rating);
  /* What an extra costs and does, and how near the army is to being allowed it. */
  char *(*describe_extra) (const MusterVerdict *verdict, const MusterSlot *slot);
  /* What follows a row's name, such as a mark for dismounting. Static; may be NULL. */
  const char *(*get_name_mark) (const MusterProfile *profile);
  /* What a row says beyond its columns, in short sentences, or NULL. */
  char *(*describe_row) (const MusterProfile *profile);

  /* The list as its players write it down. */
  char *(*format_list) (const MusterList *list);
  /* How much a line of pasted text looks like this game's; see import/muster-reader.h. */
  guint (*weigh_line) (const char *line);
  /* Fills in a reading from its lines. Returns FALSE, with no error, if they are not this game's.
   */
  gboolean (*read_text) (MusterReading *reading, GError **error);
  /* Reads one typed row of @list, and keeps its strings in @strings. */
  gboolean (*read_row) (const MusterList *list,
                        const char *text,
                        GStringChunk *strings,
                        MusterPatch *row,
                        GError **error);
  /* A unit's cost by the design formula, or MUSTER_UNKNOWN if that does not cover it. */
  int (*suggest_cost) (const MusterList *list, const MusterProfile *profile);
  /* Returns FALSE if the formula does not cover the list. The caller frees the working. */
  gboolean (*value_core) (const MusterRoster *roster, MusterCoreValue *value);
};

static inline gboolean
muster_game_has_points (const MusterGame *game)
{
  return game->get_budget_rule != NULL;
}

/* The key in a row of what MusterProfile.weapon holds. */
static inline const char *
muster_game_get_weapon_key (const MusterGame *game)
{
  return game->has_collections ? "text" : "weapon";
}

/* The game's own, translated wording of the phrase @id, as “deck” for “army”; or else @usual. */
const char *muster_game_say (const MusterGame *game, const char *id, const char *usual);

/* Tells the shared code which games exist. @games is static and ends with NULL. It aborts, with the
 * name of the member, if one lacks something that is required. */
void muster_games_register (const MusterGame *const *games);

/* The registered games, ending with NULL. */
const MusterGame *const *muster_games_get_all (void);

/* The first game that needs no army. */
const MusterGame *muster_games_find_without_army (void);

/* The first kind of sheet that has @flag, or NULL. */
const MusterSheetKind *muster_game_find_sheet (const MusterGame *game, MusterSheetFlags flag);

/* These return NULL, or -1, if there is none of that id. */
const MusterGame *muster_games_lookup (const char *id);
const MusterType *muster_types_lookup (const MusterType *types, const char *id);
int muster_terms_find (const MusterTerm *terms, const char *id);

/* Returns the ids as a new string, with commas between them. */
char *muster_terms_join_ids (const MusterTerm *terms);
