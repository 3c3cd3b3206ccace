#pragma once

#include <glib.h>

/* The pages that build-aux/compile-help.py makes of docs/. They are read at the first call, and
 * kept. An address is a chapter, or a chapter and a heading, as in “guide#backing-up”. */

typedef enum
{
  MUSTER_MANUAL_PARAGRAPH,
  MUSTER_MANUAL_HEADING,
  MUSTER_MANUAL_ITEM,
  MUSTER_MANUAL_CODE,
  MUSTER_MANUAL_TABLE,
} MusterManualKind;

typedef struct
{
  MusterManualKind kind;
  char *mark;      /* A heading's address, or an item's bullet */
  GPtrArray *rows; /* Each a GStrv of markup. All but a table have one cell. */
} MusterManualBlock;

typedef struct
{
  char *chapter;
  char *title;
  GStrv addresses; /* Its own comes first */
  GArray *blocks;
  char *folded_title;
  char *folded_text;
} MusterManualPage;

/* Returns NULL past the last page. */
const MusterManualPage *muster_manual_get_page (guint index);

/* Returns the page that holds @address, or NULL. */
const MusterManualPage *muster_manual_find (const char *address);

/* Returns a new array of the pages that hold every word of @query, first those that have them in
 * the title, and then those that have them together. With no words, that is all, in order. */
GPtrArray *muster_manual_search (const char *query);
