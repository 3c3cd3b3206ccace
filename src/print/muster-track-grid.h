#pragma once

#include "print/muster-layout.h"

#define MUSTER_GOOD_BOX_WIDTH 12.5

/* The measures that line up the tracks and counters of a column. */
typedef struct
{
  MusterCanvas *canvas;
  const MusterTracks *tracks;
  int n_boxes; /* the most of any track */
  int n_circles;
  double picture_width;
  double label_width;
  double figure_width;
  double second_figure_width;
  double boxes_mark_width;
  double box_width;
  double counter_label_width;
} MusterTrackGrid;

/* Measures @tracks for cells of @height. muster_track_grid_fit() must follow. */
MusterTrackGrid
muster_track_grid_measure (MusterCanvas *canvas, const MusterTracks *tracks, double height);

/* Sets the figures and the boxes further apart, for cells as wide as the page. */
void muster_track_grid_spread (MusterTrackGrid *self);

/* The narrowest cell that leaves boxes wide enough for a pencil. */
double muster_track_grid_get_least_width (const MusterTrackGrid *self);

/* Shares a cell's @width between names and boxes, which it tries to keep @box_width wide. */
void muster_track_grid_fit (MusterTrackGrid *self, double width, double box_width);

/* Draws a section's bar, with the titles of the figures, boxes and circles. */
void muster_track_grid_draw_bar (const MusterTrackGrid *self,
                                 const MusterSection *section,
                                 MusterBox cell);

/* A track without a label is ruled, to be written in. */
void muster_track_grid_draw_track (const MusterTrackGrid *self,
                                   const MusterTrack *track,
                                   MusterBox cell);
void muster_track_grid_draw_counter (const MusterTrackGrid *self,
                                     const MusterCounter *counter,
                                     MusterBox cell);
