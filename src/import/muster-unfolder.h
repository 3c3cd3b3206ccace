#pragma once

#include "import/muster-reader.h"

/* A game reads one of Muster's own sheets by unfolding it: each line is rewritten as a list or an
 * entry would have it, and then read as any other. The reading puts the lines back afterwards. */

/* A line that every reader passes over. */
#define MUSTER_LINE_IGNORED "---"

typedef struct
{
  MusterReading *reading;
  MusterPattern *kicker; /* the line that names the sheet. Its first group is the edition */
  gboolean (*is_row) (const char *text); /* somebody may have added one anywhere */
  guint line;                            /* in hand */
  guint first_line;                      /* the kicker's */
  guint top;                             /* where the sheet before ended */
} MusterUnfolder;

/* Moves on to the next sheet's kicker, and rewrites it. Returns FALSE if there is none. */
gboolean muster_unfolder_next_sheet (MusterUnfolder *self, MusterCaptures *kicker);

/* Whether the line in hand comes before the next kicker and the end of the text. */
gboolean muster_unfolder_has_more (const MusterUnfolder *self);

/* A line that is too long for a pattern, or is past the end, is empty. */
const char *muster_unfolder_get_line (const MusterUnfolder *self, guint line);
guint muster_unfolder_get_indent (const MusterUnfolder *self, guint line);
/* @text must last as long as the reading. */
void muster_unfolder_set_line (MusterUnfolder *self, guint line, const char *text);

/* These are for the line in hand. */
const char *muster_unfolder_get (const MusterUnfolder *self);
void muster_unfolder_set (MusterUnfolder *self, const char *text);
void muster_unfolder_printf (MusterUnfolder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean muster_unfolder_is_underlined (const MusterUnfolder *self, char stroke);
/* The line after the last that hangs below it, having been wrapped. */
guint muster_unfolder_find_end_of_hanging (const MusterUnfolder *self);

/* Finds the underlined title above the kicker. The subtitle begins two lines below it. */
gboolean muster_unfolder_find_title (const MusterUnfolder *self, guint *line);

/* Returns @start, which may be NULL, and the lines from @first up to @end, as the reading's prose.
 * Those lines are then ignored. */
const char *
muster_unfolder_take_lines (MusterUnfolder *self, const char *start, guint first, guint end);
