#pragma once

#include "games/armati/text/muster-armati-text-row.h"
#include "import/muster-reader.h"

/* The first pass: what each line looks like, with the lines of one row or one header joined. */

typedef enum
{
  PIECE_PROSE, /* a name, a title, a sub-heading or a note, according to where it stands */
  PIECE_NUMBER,
  PIECE_COLUMNS,
  PIECE_CLUTTER,
  PIECE_RATINGS,
  PIECE_FACT,
  PIECE_CORE,
  PIECE_BONUS,
  PIECE_ROW,
  PIECE_TERRAIN,
  PIECE_TOTALS,
  PIECE_DETAIL,
  PIECE_JOINED,
} PieceKind;

typedef struct
{
  PieceKind kind;
  guint first_line;
  guint last_line;
  const char *text;
  RowText row;
} Piece;

/* Returns a new array of Piece, or NULL: with no error if the text has no row. */
GArray *muster_armati_text_find_pieces (MusterReading *reading, RowStyle *style, GError **error);
