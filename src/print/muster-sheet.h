#pragma once

#include "core/muster-types.h"

/* What a printout says, for any game, without how it looks: a game fills a sheet in, and each
 * format has a writer. Every string is one line of plain text or NULL, and is either static or
 * kept by the sheet. The sheet owns every array. */

#define MUSTER_TABLE_MAX_COLUMNS 16
#define MUSTER_TRACK_MAX_MARKS 2

typedef struct
{
  const char *text;
  const char *strong;     /* the part of text to stress */
  const char *glyph;      /* stands before the text */
  const char *alt;        /* stands for the glyph where there can be no pictures */
  gboolean is_quiet;      /* its glyph is only a reference to a note */
  gboolean is_blank;      /* a box to write in, for which its text stands where there can be none */
  const char *next_glyph; /* stands after the first, and alt stands for both */
} MusterPhrase;

/* A figure that is read from across the table. */
typedef struct
{
  const char *label;
  const char *value;
  const char *caption;
  gboolean is_stressed;
  gboolean is_worded; /* as in “Turns: 4”, and unlike the notation “H:4” */
} MusterBadge;

typedef struct
{
  const char *kicker; /* above the title */
  const char *title;
  MusterPhrase subtitle;
  GArray *badges;
} MusterSheetHeading;

typedef struct
{
  MusterPhrase label;
  MusterPhrase value;
  gboolean is_boxed;
} MusterFact;

typedef enum
{
  MUSTER_COLUMN_WORD,
  MUSTER_COLUMN_PROSE, /* gives way, by wrapping, when the table is too wide */
  MUSTER_COLUMN_CENTRED,
  MUSTER_COLUMN_NUMBER,
  MUSTER_COLUMN_PICTURE,
  MUSTER_COLUMN_MATRIX, /* one of a run of equal columns that ends the table, each for a thing that
                           the rows meet */
} MusterColumnKind;

typedef struct
{
  const char *title;
  MusterColumnKind kind;
  gboolean is_paper_only; /* plain text has no room for it */
  const char *name;       /* stands for a missing title where every column needs one */
  const char *glyph;      /* above the title of a column of a matrix */
} MusterTableColumn;

typedef struct
{
  MusterPhrase cells[MUSTER_TABLE_MAX_COLUMNS];
  gboolean runs_on; /* its prose may spread over the empty cells that follow */
} MusterTableRow;

/* A unit's boxes and circles, for a pencil. One without a label is a blank to write in. */
typedef struct
{
  const char *glyph;
  const char *label;
  const char *name;
  const char *marks[MUSTER_TRACK_MAX_MARKS]; /* glyphs */
  const char *figure;
  const char *boxes_mark; /* a glyph that qualifies the number of boxes */
  int n_boxes;
  int n_circles;
  const char *second_figure;
} MusterTrack;

/* Numbers to cross off, upwards or downwards. */
typedef struct
{
  const char *label;
  int first;
  int last;
  gboolean stresses_last;
} MusterCounter;

typedef struct
{
  const char *title;
  const char *remark;
  GArray *items; /* of the type that its block names */
} MusterSection;

typedef struct
{
  GArray *columns;
  GArray *sections; /* of rows */
} MusterTable;

typedef struct
{
  const char *figure_title;
  const char *boxes_title;
  const char *circles_title;
  const char *remark;
  GArray *sections; /* of tracks */
  GArray *counters;
  const char *second_figure_title;
  gboolean counts_down; /* boxes are numbered down to 1, and circles are drawn as boxes too */
} MusterTracks;

/* One of two armies that share a page. */
typedef struct
{
  MusterFact name;     /* without a value, it is left to be written in, as are the other facts */
  GArray *ratings;     /* of facts */
  const char *title;   /* of its tracks */
  MusterTracks tracks; /* no section is empty, and a title is two or three letters */
  GArray *slip;        /* of facts, two to a line */
} MusterCamp;

typedef struct
{
  GArray *camps;      /* which stand side by side */
  MusterSection slip; /* of the facts that they share */
} MusterMatchup;

typedef struct
{
  MusterPhrase title;
  GArray *items;      /* of phrases */
  GArray *legend;     /* of phrases that make sense only on paper; may be NULL */
  gboolean is_digest; /* in small type, sharing columns with the digests next to it */
} MusterNotes;

/* A unit on a piece of paper of its own. A strip shows only its glyph, label, figures and marks. */
typedef struct
{
  const char *glyph;
  const char *label;
  const char *name;
  const char *remark; /* below the name */
  MusterPhrase marks[MUSTER_TRACK_MAX_MARKS];
  GArray *figures; /* of badges, the main one first */
  GArray *notes;   /* of phrases */
  int n_boxes;
  int n_circles;
} MusterCutout;

typedef enum
{
  MUSTER_CUTOUT_CARD, /* cards take whole pages, which leaves no room for the sheet's heading */
  MUSTER_CUTOUT_STRIP,
} MusterCutoutKind;

/* Pieces to cut out, which keep their size on any paper. They are their sheet's only block. */
typedef struct
{
  MusterCutoutKind kind;
  double width; /* in millimetres */
  double height;
  const char *boxes_title;
  const char *circles_title;
  const char *owner; /* at the foot of each card */
  GArray *items;
  gboolean counts_down; /* as for tracks */
} MusterCutouts;

/* Tracks from 0 to at least @last, each for one marker. */
typedef struct
{
  GArray *labels; /* of strings */
  int last;
  MusterNotes words; /* the same, for the formats that do not draw */
} MusterMarkerTracks;

typedef enum
{
  MUSTER_BLOCK_FIELDS,
  MUSTER_BLOCK_TABLE,
  MUSTER_BLOCK_FACTS,
  MUSTER_BLOCK_TRACKS,
  MUSTER_BLOCK_MATCH,
  MUSTER_BLOCK_NOTES,
  MUSTER_BLOCK_ALERT, /* notes that nobody may miss */
  MUSTER_BLOCK_CUTOUTS,
  MUSTER_BLOCK_MARKERS,
} MusterBlockKind;

typedef struct
{
  MusterBlockKind kind;
  union
  {
    GArray *fields; /* of facts; one without a value is a line to write on */
    MusterTable table;
    GArray *facts; /* of sections of facts, which stand side by side */
    MusterTracks tracks;
    MusterMatchup match;
    MusterNotes notes;
    MusterCutouts cutouts;
    MusterMarkerTracks markers;
  };
} MusterBlock;

struct MusterSheet
{
  const char *title; /* of the document */
  MusterSheetHeading heading;
  GArray *blocks;
  GArray *foot; /* of phrases, on every page */

  GStringChunk *strings;
  GPtrArray *arrays;
};

MusterSheet *muster_sheet_new (void);
void muster_sheet_free (MusterSheet *self);

/* These return a text, made into one printable line, that lives as long as the sheet; or NULL for
 * an empty one. The second frees @text. */
const char *muster_sheet_keep (MusterSheet *self, const char *text);
const char *muster_sheet_take (MusterSheet *self, char *text);
const char *muster_sheet_printf (MusterSheet *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns an empty array that lives as long as the sheet. */
GArray *muster_sheet_new_array (MusterSheet *self, gsize item_size);

/* What these return lives as long, too. */
GArray *
muster_sheet_copy_array (MusterSheet *self, gconstpointer items, guint n_items, gsize item_size);
MusterSection muster_sheet_new_section (MusterSheet *self, const char *title, gsize item_size);
MusterNotes muster_sheet_new_notes (MusterSheet *self, const char *title);

/* Returns those of @sections that have any items, in an array that the sheet owns. */
GArray *
muster_sheet_keep_filled (MusterSheet *self, const MusterSection *sections, guint n_sections);

void muster_sheet_add_block (MusterSheet *self, MusterBlock block);

/* Adds a track for each of @labels, which ends with NULL. */
void muster_sheet_add_marker_tracks (MusterSheet *self,
                                     const char *title,
                                     const char *const *labels,
                                     int last);

/* These leave out what is empty. */
void muster_sheet_add_notes (MusterSheet *self, MusterNotes notes);
void muster_sheet_add_facts (MusterSheet *self, const MusterSection *sections, guint n_sections);
void muster_sheet_add_table (MusterSheet *self,
                             const MusterTableColumn *columns,
                             guint n_columns,
                             const MusterSection *sections,
                             guint n_sections);
void muster_phrases_add (GArray *phrases, MusterPhrase phrase);

void muster_facts_append (GArray *facts, const char *label, MusterPhrase value);

static inline gboolean
muster_block_is_digest (const MusterBlock *self)
{
  return self->kind == MUSTER_BLOCK_NOTES && self->notes.is_digest;
}

/* A phrase that is stressed throughout. */
MusterPhrase muster_phrase_strong (const char *text);

/* A figure with the mark of an assumption, or the note that explains the mark. */
MusterPhrase muster_phrase_assumed (const char *text);

/* A box for a figure in pencil. */
MusterPhrase muster_phrase_blank (void);

gboolean muster_phrase_is_empty (const MusterPhrase *self);

/* Returns a new text with the phrase's words, and those that stand for its glyph. */
char *muster_phrase_dup_text (const MusterPhrase *self);

/* Returns a new array of the notes, and of as much of their legend as explains a glyph. */
GArray *muster_notes_collect_for_screen (const MusterNotes *self);

/* Whether any of the rows of @self has more than a picture in that column. */
gboolean muster_section_has_words (const MusterSection *self, guint column);

/* A column's title, or else its name, or NULL. */
const char *muster_table_get_name (const MusterTable *self, guint column);

/* The index of the first column of its matrix, or the number of columns if it has none. */
guint muster_table_find_matrix (const MusterTable *self);

/* The number of columns that a cell covers, from its own onwards. */
guint muster_table_get_span (const MusterTable *self, const MusterTableRow *row, guint column);

/* A column's title above the rows of @section, or NULL if they leave the column empty. */
const char *
muster_table_get_title (const MusterTable *self, const MusterSection *section, guint column);

/* Narrows the widest columns of prose, though not below @least, until @widths sum to @available. */
void muster_table_squeeze (const MusterTable *self, double *widths, double available, double least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSheet, muster_sheet_free)
