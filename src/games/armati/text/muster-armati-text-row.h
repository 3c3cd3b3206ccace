#pragma once

#include "core/muster-slot.h"
#include "import/muster-text-lines.h"

/* A footnote mark, as part of a pattern. */
#define MARK_PATTERN "(?:\\*+|#+|(?:†)+|(?:‡)+)"

#define WEAPON_PATTERN                                                                             \
  "(?:various|lances?|spears?|javelins?|slings?|pikes?|swords?|pil(?:a|um)|(?:x-|[a-z]*)bows?|lb|" \
  "halberds?|polearms?|axes?|darts?|[a-z]*guns?|muskets?|pistols?|arquebus[a-z]*|weapons?)"

typedef enum
{
  SECTION_NONE,
  SECTION_CORE,
  SECTION_BONUS,
} Section;

/* One row as it is written. It is found by its FV, and its other fields are told by their looks. */
typedef struct
{
  MusterProfile profile; /* its cost is as printed, or MUSTER_UNKNOWN. No type if it is invented */
  const char *invented_type;
  const char *marks;  /* each followed by a space */
  const char *remark; /* what was left over at the end of the line */
  Section section;    /* if the line itself says */
  int minimum;        /* of a range such as 1-3 */
  gboolean has_count;
  gboolean has_prot;
  gboolean is_swapped;   /* PROT stood before FV */
  gboolean type_is_last; /* after the name */
} RowText;

typedef struct
{
  const MusterTextLines *lines;
  GStringChunk *strings; /* for the row's */
  gboolean types_are_last;
} RowStyle;

gboolean muster_armati_text_has_fv (const char *text);

/* Whether @text has the verbs of a note. */
gboolean muster_armati_text_is_sentence (const char *text);

/* Whether a name or a heading has words that limit what may be bought. */
gboolean muster_armati_text_has_limit (const char *text);

/* Whether @text begins as a row does, with a number and a troop type. */
gboolean muster_armati_text_begins_row (const char *text);

/* The troop type whose id is @word in any case, or NULL. @length is -1 for all. */
const MusterType *muster_armati_text_find_type (const char *word, gssize length);

gboolean muster_armati_text_parse_row (const RowStyle *style, const char *text, RowText *row);

/* Writes spaces over the footnote marks of @text, and appends each to @marks with a space. */
void muster_armati_text_take_marks (char *text, GString *marks);
