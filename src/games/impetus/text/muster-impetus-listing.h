#pragma once

#include "games/impetus/muster-impetus.h"
#include "games/impetus/text/muster-impetus-text-pieces.h"
#include "import/muster-heading.h"

/* One army of a text on its way to becoming a list. */

/* In the order of the game's editions. */
enum
{
  EDITION_FIRST,
  EDITION_2_0,
};

typedef struct
{
  MusterReading *reading;
  MusterPart part;
  guint index;
  const Piece *pieces;
  guint n_pieces;
  guint first_item; /* the reading has an item for each piece */

  MusterHeading heading;
  const Piece *vdt; /* the line that prints it, or NULL */
  int edition;
  GArray *rows;        /* of MusterImpetusRowText: those of the text, then those of its options */
  GPtrArray *ids;      /* of the options and choices so far, in the order that they are shown */
  GPtrArray *told_ids; /* the same, if the text gives them */
  JsonObject *json;
} Listing;

static inline MusterImpetusRowText *
listing_get_row (const Listing *self, guint index)
{
  return &g_array_index (self->rows, MusterImpetusRowText, index);
}

static inline MusterItem *
listing_get_item (const Listing *self, const Piece *piece)
{
  return &g_array_index (self->reading->items, MusterItem,
                         self->first_item + (guint) (piece - self->pieces));
}

/* Adds a part to the reading. */
gboolean muster_impetus_listing_read (MusterReading *reading,
                                      const Piece *pieces,
                                      guint n_pieces,
                                      GError **error);

/* The steps. */
void muster_impetus_listing_read_option (Listing *self, const Piece *piece);
void muster_impetus_listing_settle_choices (Listing *self);
void muster_impetus_listing_read_by_hand (Listing *self, const Piece *piece);
void muster_impetus_listing_read_special (Listing *self, const Piece *piece);
void muster_impetus_listing_write_rows (Listing *self);
void muster_impetus_listing_write_vdt (Listing *self);
void muster_impetus_listing_check_sums (Listing *self);

/* For the steps. */

/* Says that a line was not read. */
void muster_impetus_listing_leave_out (Listing *self, const Piece *piece);

/* Says what is amiss with a row. Returns FALSE if no list can hold it. */
gboolean
muster_impetus_listing_vet_row (Listing *self, const MusterImpetusRowText *row, guint line);

/* Whether words such as “VBU 5 FP”, “Tlaxcalans” or “CP (row 2)” speak of a row. */
gboolean muster_impetus_listing_is_row_meant (const Listing *self, const char *words, guint row);

/* The id of the option or choice called @name, or NULL. */
const char *muster_impetus_listing_find_option (const Listing *self, const char *name);

/* Adds to the list's array @key an object that holds while the option @id is taken, or while it is
 * not. It always holds if @id is NULL. */
JsonObject *muster_impetus_listing_add_clause (Listing *self,
                                               const char *key,
                                               const char *id,
                                               gboolean is_taken);

/* The VDT of the default army, with the general in the first unit that he may join. */
int muster_impetus_text_sum_up (const MusterList *list, int *n_units);

/* Says that an entry's general is with a unit of @row. */
void muster_impetus_text_post_general (MusterPart *part, const MusterSlot *row);

/* The most changes that an option makes. */
#define MAX_CHANGES 16

/* One way to take an option. */
typedef struct
{
  guint len;
  struct
  {
    guint row;
    int change;
  } changes[MAX_CHANGES];
} Deal;

/* Returns a new array of Deal, having added the rows that they bring; or NULL if @text is in no
 * regular form. @doubt is set to a static sentence if the text leaves something open. */
GArray *muster_impetus_listing_read_deals (
    Listing *self, const char *text, guint line, const char **doubt, gboolean *lacks_count);
