#pragma once

#include "core/muster-list.h"

/* One thing to compare with the book. */
typedef struct
{
  char *heading;       /* of the lines that begin with this one, or NULL */
  char *words;         /* markup */
  char *figures;       /* markup, with tabs between its columns; may be NULL */
  const char *page;    /* of the editor, where it is corrected */
  const char *slot_id; /* of a row or a variant, or NULL. Interned */
} MusterProofLine;

/* Returns a new array of MusterProofLine, in the order of a printed list. */
GArray *muster_proof_lines_collect (MusterList *list);
