#pragma once

#include "core/muster-game.h"

/* The words and marks by which one kind of line is told from another. */

/* A footnote mark, as part of a pattern. */
#define MARK_PATTERN "(?:\\*+|#+|(?:†)+|(?:‡)+)"

#define WEAPON_PATTERN                                                                             \
  "(?:various|lances?|spears?|javelins?|slings?|pikes?|swords?|pil(?:a|um)|(?:x-|[a-z]*)bows?|lb|" \
  "halberds?|polearms?|axes?|darts?|[a-z]*guns?|muskets?|pistols?|arquebus[a-z]*|weapons?)"

/* Whether @text has the verbs of a note. */
gboolean muster_armati_text_is_sentence (const char *text);

/* Whether a name or a heading has words that limit what may be bought. */
gboolean muster_armati_text_has_limit (const char *text);

/* Whether @text begins as a row does, with a number and a troop type. */
gboolean muster_armati_text_begins_row (const char *text);

/* The troop type whose id is @word in any case, or NULL. @length is -1 for all. */
const MusterType *muster_armati_text_find_type (const char *word, gssize length);

/* Writes spaces over the footnote marks of @text, and appends each to @marks with a space. */
void muster_armati_text_take_marks (char *text, GString *marks);
