#pragma once

#include "games/impetus/text/muster-impetus-text-row.h"
#include "import/muster-reader.h"

/* The first pass: what each line looks like, with the cells of one row joined. */

/* For patterns. The groups are the total and the break point. */
#define MUSTER_IMPETUS_VDT_PATTERN                                                                 \
  "\\b(?:VDT|V\\.D\\.T\\.?|total VD|VD total)[\\s:=,]*+(\\d{1,3})\\b"                              \
  "(?:(?: ?/ ?| ?\\(|[\\s,;]+(?:breaks at|break point)[\\s:=]*)(\\d{1,3})\\b)?"
#define MUSTER_IMPETUS_SECOND_PATTERN "\\b(?:basic impetus|BI) ?(?:v\\.? ?)?(?:2(?:\\.0)?|II)\\b"

typedef enum
{
  PIECE_PROSE, /* a title, a heading or a note, according to where it stands */
  PIECE_CLUTTER,
  PIECE_FIGURE,
  PIECE_ROW,
  PIECE_BROKEN_ROW,
  PIECE_TITLE,
  PIECE_VDT,
  PIECE_OPTIONS_HEADING,
  PIECE_ID, /* of an option, as “muster-cli show” prints it */
  /* The text of these is what follows their label. */
  PIECE_SOURCE,
  PIECE_EDITION,
  PIECE_PLAYER,
  PIECE_CLUB,
  PIECE_GAP,
  PIECE_NOTE,
  PIECE_SPECIAL,
  PIECE_SUMS,
  PIECE_OPTION,
  PIECE_BY_HAND,
  PIECE_TYPE,
  PIECE_VARIANT,
  PIECE_JOINED,
} PieceKind;

typedef struct
{
  PieceKind kind;
  guint first_line;
  guint last_line;
  const char *text;
  MusterImpetusRowText row;
} Piece;

/* Returns a new array of Piece, or NULL: with no error if nothing in the text is like a row. */
GArray *muster_impetus_text_find_pieces (MusterReading *reading, GError **error);
