#pragma once

#include "games/armati/text/muster-armati-text-footer.h"
#include "games/armati/text/muster-armati-text-header.h"
#include "games/armati/text/muster-armati-text-pieces.h"
#include "storage/muster-list-json.h"

/* One army of a text on its way to becoming a list. The functions below are its steps, in order. */

/* The option between alternative cores. */
#define CORE_OPTION "core"

/* The restriction that has a core terrain, named by the player, checked by hand. */
#define LOST_CORE_TERRAIN "core-terrain-lost"

typedef struct
{
  RowText text;
  guint line;
  guint item;
  const char *under; /* one string for all the rows under a heading, or NULL */
  const char *heading_marks;
  guint heading_line;
  int printed_cost;
  gboolean follows_columns;
  gboolean follows_gap;
} ListingRow;

typedef struct
{
  const char *mark; /* or NULL */
  GString *text;
  guint line;
} ListingNote;

typedef struct
{
  MusterReading *reading;
  const RowStyle *style;
  guint index;
  MusterPart part;

  Header header;
  Footer footer;
  guint header_line;
  GArray *rows;       /* of ListingRow */
  GArray *notes;      /* of ListingNote */
  GPtrArray *extras;  /* of Piece: an entry's veteran and extra division */
  GPtrArray *details; /* of Piece */
  gboolean star_is_key;
  int edition;
  gboolean bonus_costs_are_totals;

  JsonObject *json;
} Listing;

static inline ListingRow *
listing_get_row (const Listing *self, guint index)
{
  return &g_array_index (self->rows, ListingRow, index);
}

void muster_armati_listing_init (Listing *self, MusterReading *reading, const RowStyle *style);
void muster_armati_listing_clear (Listing *self);

/* Gives each piece its role by where it stands, and adds the reading's items. */
void muster_armati_listing_lay_out (Listing *self, const Piece *pieces, guint n_pieces);

/* These settle what the text leaves open, and say so in doubts. */
void muster_armati_listing_settle_keys (Listing *self);
void muster_armati_listing_settle_edition (Listing *self);
void muster_armati_listing_settle_core (Listing *self);
void muster_armati_listing_settle_kind (Listing *self);
void muster_armati_listing_settle_costs (Listing *self);

/* These write the JSON. */
void muster_armati_listing_write_heading (Listing *self);
void muster_armati_listing_write_rows (Listing *self);
void muster_armati_listing_write_terrain (Listing *self);
void muster_armati_listing_write_notes (Listing *self);

/* These need the finished list. */
void muster_armati_listing_check_figures (Listing *self);
void muster_armati_listing_note_purchases (Listing *self);

/* For the steps. */

int muster_armati_listing_get_answer (const Listing *self, const char *id, int absent);

void muster_armati_listing_add_note (Listing *self, const char *mark, const char *text, guint line);

/* Whether @marks, each followed by a space, hold @mark. */
gboolean muster_armati_marks_hold (const char *marks, const char *mark);

/* The id of a row, which lives as long as the reading. */
const char *muster_armati_listing_get_row_id (const Listing *self, guint row);

/* Returns the members of a new group, to be filled in. */
JsonArray *muster_armati_listing_add_group (Listing *self, const char *id, const char *name);
JsonObject *muster_armati_listing_add_restriction (Listing *self,
                                                   const char *id,
                                                   const char *kind,
                                                   const char *text);

/* Adds a choice to the option called @option_id, and returns a new effect of the same id that holds
 * while it is taken; or NULL without @effect_text. */
JsonObject *muster_armati_listing_add_choice (Listing *self,
                                              const MusterTerm *option,
                                              const MusterTerm *choice,
                                              const char *effect_text);

/* What one of the row's units should cost in this edition, or MUSTER_UNKNOWN. */
int muster_armati_listing_expect_cost (const Listing *self, const ListingRow *row);

/* 1 if the row's printed cost looks like that of all its units, -1 of one, and 0 if there is no
 * telling. */
int muster_armati_listing_weigh_cost (const Listing *self, const ListingRow *row);

/* Whether a line buys the veteran or the extra light division. */
gboolean muster_armati_text_is_extra (const char *text);

/* Whether a sub-heading is the word “or”. */
gboolean muster_armati_text_is_or (const char *heading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, muster_armati_listing_clear)
