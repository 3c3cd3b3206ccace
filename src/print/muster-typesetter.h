#pragma once

#include "print/muster-sheet.h"

#include <pango/pango.h>

typedef enum
{
  MUSTER_STYLE_BODY,
  MUSTER_STYLE_SMALL,
  MUSTER_STYLE_TINY,
  MUSTER_STYLE_CAPITALS,
  MUSTER_STYLE_SECTION,
  MUSTER_STYLE_SUBTITLE,
  MUSTER_STYLE_LONG_TITLE,
  MUSTER_STYLE_TITLE,
  MUSTER_N_STYLES,
} MusterStyle;

/* Sets text in points, without hinting. It remembers what it has set, since a sheet repeats itself
 * and is laid out several times over. */
typedef struct MusterTypesetter MusterTypesetter;

MusterTypesetter *muster_typesetter_new (void);
MusterTypesetter *muster_typesetter_ref (MusterTypesetter *self);
void muster_typesetter_unref (MusterTypesetter *self);

/* Returns the text of @phrase, wrapped to @width and cut short at @height, though never to less
 * than a line. The layout belongs to the typesetter. */
PangoLayout *muster_typesetter_set (MusterTypesetter *self,
                                    const MusterPhrase *phrase,
                                    MusterStyle style,
                                    PangoAlignment alignment,
                                    double width,
                                    double height);

/* In points. */
double muster_style_get_size (MusterStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterTypesetter, muster_typesetter_unref)
