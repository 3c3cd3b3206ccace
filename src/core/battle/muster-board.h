#pragma once

#include "core/battle/muster-play.h"

/* What the table shows, for any game, without how it looks: the game fills a board in from the
 * state and the hand, and the views draw it. Texts are plain and translated, and any may be NULL.
 * The board owns everything in it.
 *
 * The hand is a command that the player is still putting together, such as a fight whose units are
 * chosen and whose outcome is not. It is never stored. */

/* With “side”, the hand that covers the panel for one player; with “open=yes” too, the panel's rows
 * are that side's secrets. */
#define MUSTER_HAND_PEEK "peek"

typedef enum
{
  MUSTER_OFFER_DO,     /* gives the command, and then takes up “then” as the hand */
  MUSTER_OFFER_HOLD,   /* makes the command the hand; an empty one clears it altogether */
  MUSTER_OFFER_ASK,    /* opens a form for the command's other arguments */
  MUSTER_OFFER_MENU,   /* opens a menu of “choices” */
  MUSTER_OFFER_REPLAY, /* starts the return game, with the sides swapped */
  MUSTER_OFFER_GRID,   /* opens the grid of rule values, at the one that the command names */
} MusterOfferKind;

typedef enum
{
  MUSTER_OFFER_TOGGLE = 1 << 0,
  MUSTER_OFFER_ACTIVE = 1 << 1,    /* a toggle that is on */
  MUSTER_OFFER_SUGGESTED = 1 << 2, /* the usual thing to do */
  MUSTER_OFFER_ROLLS = 1 << 3,     /* Muster rolls dice, which the players may have hidden */
  MUSTER_OFFER_ASSUMED = 1 << 4,   /* its figure is an unconfirmed rule value */
  MUSTER_OFFER_ICONIC = 1 << 5,    /* its glyph is enough, and its label is the tooltip */
} MusterOfferFlags;

/* Something to tap. */
typedef struct
{
  MusterOfferKind kind;
  MusterOfferFlags flags;
  const char *label;
  const char *figure; /* stressed, after the label: “+1” */
  const char *detail; /* what will follow */
  const char *brief;  /* the same, for a narrow window */
  const char *glyph;
  const char *command;
  const char *then;
  GPtrArray *choices;
  MusterSubject side;   /* whose colour it has, or MUSTER_NOBODY */
  double chance;        /* from 0 to 1; negative for none */
  const char *ways;     /* “6 in 36” */
  const char *obstacle; /* why it would be refused */
  guint priority;       /* where a line of offers folds, the highest stay in view */
} MusterOffer;

typedef struct
{
  const char *glyph;
  const char *label;
  gboolean is_leader;  /* it stands out from the others */
  gboolean is_warning; /* and so does this: a state that weakens the unit */
} MusterTag;

/* A unit. */
typedef struct
{
  MusterSubject unit;
  const char *label;
  const char *name;
  const char *glyph;
  const char *figure;      /* “5” */
  const char *figure_rest; /* “[1]0” */
  const char *description; /* all of it in words, for a tooltip and a screen reader */
  int hits;
  int max_hits;
  int tally; /* a second count, such as rounds of fatigue */
  int max_tally;
  gboolean shows_tally;
  gboolean is_key;
  gboolean is_veteran;
  gboolean is_lost;
  gboolean is_selected;
  gboolean is_spent;  /* it has had its go in this phase */
  gboolean is_due;    /* something is waiting for it in this phase */
  gboolean is_behind; /* it stands in a second rank, behind the tile before it */
  gboolean is_apart;  /* there is a gap between it and the tile before it */
  GPtrArray *tags;    /* of MusterTag */
  MusterOffer *tap;   /* its top; may be NULL */
  MusterOffer *hit;   /* its pips; may be NULL */
} MusterTile;

typedef struct
{
  const char *title;
  gboolean has_fault;
  GPtrArray *tiles; /* left to right */

  /* On a board with sectors. */
  guint sector;
  gboolean is_forward; /* on the line that the sides share */
  MusterOffer *offer;  /* what a tap on the place does; may be NULL */
} MusterTileGroup;

/* A figure that is read from across the table. */
typedef struct
{
  const char *label;
  const char *short_label;
  const char *caption;
  int value;
  int limit;           /* as in “2 of 5”, with that many boxes; or 0 */
  const char *glyph;   /* in the boxes */
  MusterOffer *tap;    /* may be NULL */
  gboolean is_stepped; /* by the next two, either of which may be NULL for now */
  MusterOffer *less;
  MusterOffer *more;
  gboolean is_gain;  /* a filled box is a prize, and not a loss */
  gboolean is_minor; /* a narrow window leaves it out */
} MusterScore;

typedef struct
{
  MusterSubject side;
  const char *name;
  const char *subtitle;
  gboolean is_hidden;   /* its groups are not to be seen now */
  gboolean is_arranged; /* its tiles can be moved, by the action “place” */
  GPtrArray *groups;    /* of MusterTileGroup */
  GPtrArray *scores;    /* of MusterScore */
  GPtrArray *offers;    /* beside its name */
  GPtrArray *picks;     /* offers that stand in place of tiles: a symbol, a label and a brief one */
} MusterBoardSide;

/* A unit, or a side, in the matter in hand. */
typedef struct
{
  MusterSubject subject;
  const char *title;
  const char *caption;
  const char *glyph;
  const char *odds;  /* said before the caption, unless odds are hidden */
  const char *dice;  /* “d6 +” */
  const char *total; /* “4” */
  GPtrArray *offers; /* what applies to it */
} MusterFighter;

/* A line of words, with things to tap after it. */
typedef struct
{
  const char *text;
  const char *glyph;
  gboolean is_fault;
  gboolean is_die;    /* its offers are a die's faces, from 1; the one entered is active */
  gboolean folds;     /* it keeps to one line, and what does not fit is in a menu */
  MusterSubject side; /* whose colour it has, or MUSTER_NOBODY */
  GPtrArray *offers;
  GPtrArray *faces; /* the glyphs of dice, before the words */
} MusterOfferRow;

/* Like dice with symbols on them, which are tapped in one after another. */
typedef struct
{
  const char *title;   /* “4 dice” */
  const char *caption; /* why so many */
  const char *note;    /* what is ignored, and why */
  guint n_dice;
  GPtrArray *entered; /* the glyphs of those that have been tapped in */
  MusterOffer *back;  /* takes the latest of them back; may be NULL */
  GPtrArray *keys; /* an offer a face, whose “brief” says what it does; none without a tray */
  GPtrArray *odds; /* offers that cannot be taken, each a result with its chance */
} MusterTray;

/* The matter in hand, between the two armies. */
typedef struct
{
  const char *title;
  const char *caption; /* under the title or, with fighters, between the two sides' */
  GPtrArray *fighters; /* of MusterFighter, side B's first */
  GPtrArray *outcomes; /* the large offers, side B's first */
  GPtrArray *tools;    /* offers beside those: to roll, and to enter dice */
  GPtrArray *rows;     /* of MusterOfferRow */
  GPtrArray *news;     /* more of them, above all else: what has just happened */
  MusterTray tray;     /* in place of the outcomes; it shows the title */
} MusterPanel;

struct MusterBoard
{
  const MusterState *state; /* borrowed */
  MusterCommand *hand;      /* NULL for none */

  const char *empty_hand; /* what is in hand once this matter is done or put down; mostly NULL */
  const char *subtitle;
  gboolean is_timeless; /* there are no turns to step through, and no result */
  gboolean is_private;  /* the panel is for one player's eyes, so its hand must not linger */
  GPtrArray *sectors;   /* their titles, if the groups stand on one field and not in two lines */
  MusterBoardSide sides[MUSTER_N_SIDES];
  MusterPanel panel;
  GPtrArray *notices; /* of MusterOfferRow: what is waiting, whatever is in hand */
  GPtrArray *asked;   /* of MusterRule: unknown values that would help now, each for one line */
  GPtrArray *assumed; /* of MusterRule: unconfirmed values that the panel and notices rest on */
  MusterOffer *next;  /* NULL once the battle is over */

  GStringChunk *strings;
  GPtrArray *blocks;
  GPtrArray *arrays;
};

/* @hand is a command's line, or NULL. One that no longer fits the state counts as none. The board
 * must not outlive @state. */
MusterBoard *muster_board_new (const MusterState *state, const char *hand);
void muster_board_free (MusterBoard *self);

/* Returns the MusterOffers for a unit's menu. */
GPtrArray *muster_board_list_unit_offers (MusterBoard *self, MusterSubject unit);

/* Returns the tile of a unit, or NULL. */
MusterTile *muster_board_find_tile (const MusterBoard *self, MusterSubject unit);

/* The rest is for games. */

const char *muster_board_printf (MusterBoard *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Frees @text, and returns the board's copy. */
const char *muster_board_take (MusterBoard *self, char *text);

/* Returns an offer, which is added to @offers unless that is NULL. @format gives its command. */
MusterOffer *muster_board_offer (MusterBoard *self,
                                 GPtrArray *offers,
                                 MusterOfferKind kind,
                                 const char *label,
                                 const char *format,
                                 ...) G_GNUC_PRINTF (5, 6);

MusterOffer *muster_board_add_menu (MusterBoard *self, GPtrArray *offers, const char *label);
MusterOfferRow *muster_board_add_row (MusterBoard *self, GPtrArray *rows, const char *text);
MusterTileGroup *muster_board_add_group (MusterBoard *self, MusterSubject side, const char *title);
MusterScore *muster_board_add_score (MusterBoard *self, MusterSubject side, const char *label);
MusterFighter *muster_board_add_fighter (MusterBoard *self, MusterSubject subject);
MusterTag *
muster_board_add_tag (MusterBoard *self, MusterTile *tile, const char *glyph, const char *label);

/* The tile has all that every game's units have. */
MusterTile *muster_board_add_tile (MusterBoard *self, MusterTileGroup *group, MusterSubject unit);

/* Sets an offer's chance from its ways in 36. */
void muster_board_set_ways (MusterBoard *self, MusterOffer *offer, int ways);

/* Returns a rule value, and notes it as asked or assumed if it is. */
int muster_board_consult (MusterBoard *self, const char *rule_id);

/* The unit that an argument of the hand names, if the hand is of @action; or MUSTER_NOBODY. */
MusterSubject muster_board_get_held (const MusterBoard *self, const char *action, const char *key);

/* Returns the hand's line with one argument replaced, or taken away for NULL. */
const char *muster_board_amend_hand (MusterBoard *self, const char *key, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBoard, muster_board_free)
