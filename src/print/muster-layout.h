#pragma once

#include "print/muster-canvas.h"

/* How each part of a sheet looks on paper. Each function draws from where the canvas is filled to,
 * starts new pages as it needs, and leaves the canvas filled to the end of what it drew. */

#define MUSTER_COLUMN_GAP 14
#define MUSTER_BAR_PADDING 5

/* How tightly a sheet is set. Sizes are in points, before scaling. */
typedef struct
{
  double scale;
  double row_height;
  double track_height;
  double gap; /* between blocks */
} MusterDensity;

/* The height of the bar or the ruled title above a section. */
static inline double
muster_density_get_head_height (const MusterDensity *self)
{
  return MIN (self->row_height, 15);
}

/* Draws a block of any kind. */
void
muster_layout_block (MusterCanvas *canvas, const MusterDensity *density, const MusterBlock *block);

void muster_layout_heading (MusterCanvas *canvas, const MusterSheetHeading *heading);
void muster_layout_fields (MusterCanvas *canvas, const GArray *fields);
void
muster_layout_table (MusterCanvas *canvas, const MusterDensity *density, const MusterTable *table);
void
muster_layout_facts (MusterCanvas *canvas, const MusterDensity *density, const GArray *sections);
void muster_layout_tracks (MusterCanvas *canvas,
                           const MusterDensity *density,
                           const MusterTracks *tracks);
void muster_layout_marker_tracks (MusterCanvas *canvas, const MusterMarkerTracks *tracks);
void
muster_layout_notes (MusterCanvas *canvas, const MusterDensity *density, const MusterNotes *notes);
void muster_layout_alert (MusterCanvas *canvas, const MusterNotes *notes);
void muster_layout_match (MusterCanvas *canvas,
                          const MusterDensity *density,
                          const MusterMatchup *match);

/* Draws the run of digests in @blocks from @first, and returns the index after it. */
guint muster_layout_digests (MusterCanvas *canvas, const GArray *blocks, guint first);

/* Strips stand between a sheet's heading and its foot. Cards take all of the @paper, margins too,
 * and have the @foot in small below them. */
void muster_layout_strips (MusterCanvas *canvas, const MusterCutouts *strips);
void muster_layout_cards (MusterCanvas *canvas,
                          const MusterCutouts *cards,
                          const GArray *foot,
                          MusterBox paper);

/* Draws one of @cutouts in @box. */
void muster_layout_card (MusterCanvas *canvas,
                         const MusterCutouts *cutouts,
                         const MusterCutout *card,
                         MusterBox box);

/* Before the blocks: keeps room on every page for what muster_layout_margins() draws. */
void muster_layout_reserve_margins (MusterCanvas *canvas, const MusterSheet *sheet);

/* After the blocks: draws the foot of every page, and the title above all but the first. */
void muster_layout_margins (MusterCanvas *canvas, const MusterSheet *sheet);

/* These draw a section's title in @box: in white on a black bar, and above a rule. */
void muster_layout_bar (MusterCanvas *canvas, const MusterSection *section, MusterBox box);
void muster_layout_ruled_title (MusterCanvas *canvas, MusterPhrase title, MusterBox box);

/* A bar whose title and remark stop at @end, to leave the rest to the titles of columns. */
void muster_layout_shared_bar (MusterCanvas *canvas,
                               const MusterSection *section,
                               MusterBox box,
                               double end);

/* Draws a box to cross off, with @number in it unless that is 0. */
void muster_layout_numbered_box (MusterCanvas *canvas, int number, MusterBox box);

/* Draws the line below a row: grey, or black if it closes its section. */
void muster_layout_row_rule (MusterCanvas *canvas, gboolean is_last, MusterBox box);
