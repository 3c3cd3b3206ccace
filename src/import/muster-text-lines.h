#pragma once

#include <glib.h>

/* A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe
 * leads. */
#define MUSTER_FORMULA_STARTS "=+-@"

/* A text's lines without what came of their journey: e-mail quoting, a forum's tags, typographic
 * spaces, dashes and quotes, and a spreadsheet's quoting. The cells of a table are parted by tabs.
 */
typedef struct
{
  GPtrArray *lines;  /* one for each of the text's, blank ones included */
  GArray *n_skipped; /* of guint: the empty cells that each began with */
  GArray *n_dropped; /* of guint: the empty cells that each ended with */
  GArray *indents;   /* of guint: the spaces that each began with, after its quoting */
  char separator;    /* that parted the cells in the text */
  GStringChunk *strings;
} MusterTextLines;

void muster_text_lines_init (MusterTextLines *self, const char *text);
void muster_text_lines_clear (MusterTextLines *self);

/* Returns part of a line as a new string of prose. A comma that was taken for the end of a cell is
 * a comma again. @length is -1 for all. */
char *muster_text_lines_to_prose (const MusterTextLines *self, const char *text, gssize length);

/* Returns @text as a new string with the spaces, dashes and quotes of a typewriter. */
char *muster_text_to_plain (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterTextLines, muster_text_lines_clear)
