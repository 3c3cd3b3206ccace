#pragma once

#include "gui/import/muster-import.h"

/* The preview, as plain data: what each line of a text meant, with the doubts between the lines. */

typedef enum
{
  MUSTER_GLOSS_MEANING,
  MUSTER_GLOSS_UNIT,
  MUSTER_GLOSS_DOUBT,
  MUSTER_GLOSS_SECTION, /* over the core or the bonus */
} MusterGlossKind;

/* What a gloss’s button or switch does. */
typedef enum
{
  MUSTER_DEED_NONE,
  MUSTER_DEED_ANSWER,
  MUSTER_DEED_TOGGLE_AMENDMENT,
  MUSTER_DEED_PASTE_LIST,
  MUSTER_DEED_CLAIM_NEAREST,
} MusterDeed;

typedef struct
{
  MusterGlossKind kind;
  guint part;
  guint first_line;
  guint last_line;
  gboolean is_numbered; /* it stands for those lines, and is not just about them */
  const char *style;    /* a class of the style sheet, or NULL */
  const char *glyph;
  const char *caption;
  const char *text;
  MusterDoubtLevel level;
  const MusterSlot *slot;
  gboolean is_on;
  gboolean begins_part; /* other than the first */

  MusterDeed deed;
  const char *offer;
  MusterAnswer answer;
} MusterGloss;

/* It borrows from the import, and so lasts until that changes. */
typedef struct
{
  const MusterGame *game;
  GArray *all; /* of MusterGloss */
  GStringChunk *strings;
} MusterGlosses;

MusterGlosses *muster_glosses_new (MusterImport *import);
void muster_glosses_free (MusterGlosses *self);

static inline const MusterGloss *
muster_glosses_get (const MusterGlosses *self, guint index)
{
  return &g_array_index (self->all, MusterGloss, index);
}

/* The index of the gloss of @line, or else of the nearest above it. */
guint muster_glosses_find_line (const MusterGlosses *self, guint line);

/* The doubts that are of @level. */
guint muster_glosses_count (const MusterGlosses *self, MusterDoubtLevel level);

/* The first doubt that stands in the way of adding, or NULL. */
const MusterGloss *muster_glosses_find_fatal (const MusterGlosses *self);

const char *muster_doubt_level_get_glyph (MusterDoubtLevel level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterGlosses, muster_glosses_free)
