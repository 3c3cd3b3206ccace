#pragma once

#include "games/medieval/muster-medieval.h"
#include "import/muster-heading.h"

/* What each line of a scenario says, whatever stands around it. */

typedef enum
{
  LINE_PROSE, /* the title, a side's name or a note, according to where it stands */
  LINE_CLUTTER,
  LINE_RATINGS, /* its text is any name before them */
  LINE_FORCES,
  /* The text of these is what follows their label. */
  LINE_TITLE,
  LINE_SET,
  LINE_SIDE,
  LINE_BEGINS,
  LINE_NOTE,
  LINE_GAP,
  LINE_SOURCE,
} LineKind;

typedef struct
{
  LineKind kind;
  guint number; /* from 0 */
  const char *text;
  int ratings[MUSTER_MAX_RATINGS]; /* or MUSTER_UNKNOWN */
  gboolean is_for_both;
} Line;

Line muster_medieval_text_read_line (MusterReading *reading, guint number);

/* Reads “3 knight cavalry (Templars)” and moves @text on to the next row of its line. The type is
 * NULL if there is none of that name. Returns FALSE at the end. */
gboolean
muster_medieval_text_take_row (const char **text, GStringChunk *strings, MusterProfile *row);

/* Adds a part to the reading. */
gboolean muster_medieval_text_read_scenario (MusterReading *reading,
                                             const Line *lines,
                                             guint n_lines,
                                             GError **error);
