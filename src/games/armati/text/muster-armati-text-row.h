#pragma once

#include "core/muster-slot.h"
#include "games/armati/text/muster-armati-text-words.h"
#include "import/muster-text-lines.h"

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

gboolean muster_armati_text_parse_row (const RowStyle *style, const char *text, RowText *row);

/* Part of that: finds the troop type in @left, which stands before the FV, and writes spaces over
 * it. */
gboolean muster_armati_text_take_type (const RowStyle *style, char *left, RowText *row);
