#pragma once

#include "print/muster-box.h"
#include "print/muster-typesetter.h"

#include <cairo.h>

#define MUSTER_HAIRLINE 0.6
#define MUSTER_HEAVY_LINE 1.6

/* A width at which nothing wraps. */
#define MUSTER_UNBOUNDED 1e6

typedef enum
{
  MUSTER_INK_BLACK,
  MUSTER_INK_GREY,
  MUSTER_INK_WHITE,
} MusterInk;

typedef struct
{
  MusterStyle style;
  PangoAlignment alignment;
  MusterInk ink;
} MusterPen;

/* Records what is drawn on a run of pages, to play it back on any target. Positions count from the
 * top left corner of the space within the margins. */
typedef struct
{
  MusterTypesetter *typesetter;
  GPtrArray *pages;
  guint page; /* the one being drawn on */
  double width;
  double max_text_height;
  double top;    /* where a page after the first starts */
  double bottom; /* where every page ends */
  double y;      /* how far the page is filled */
} MusterCanvas;

/* @typesetter must outlive the canvas. */
MusterCanvas *muster_canvas_new (MusterTypesetter *typesetter, double width, double height);
void muster_canvas_free (MusterCanvas *self);

void muster_canvas_turn_page (MusterCanvas *self);

/* Starts a new page unless @height fits on this one, and returns whether it did. */
gboolean muster_canvas_make_room (MusterCanvas *self, double height);

/* Returns the next @height of the page, across its width, and moves below it. */
MusterBox muster_canvas_advance (MusterCanvas *self, double height);

/* The size of @phrase on one line, and when wrapped to @width. No text is as tall as a page. */
double muster_canvas_measure_width (MusterCanvas *self, MusterPhrase phrase, MusterStyle style);
double muster_canvas_measure_height (MusterCanvas *self,
                                     MusterPhrase phrase,
                                     MusterStyle style,
                                     double width);

/* Writes @phrase midway down @box. What does not fit gives way to an ellipsis. */
void muster_canvas_write (MusterCanvas *self, MusterPhrase phrase, MusterPen pen, MusterBox box);

/* These two draw as large as they can in the middle of @box. @glyph may be NULL. */
void muster_canvas_glyph (MusterCanvas *self, const char *glyph, MusterInk ink, MusterBox box);
void muster_canvas_circle (MusterCanvas *self, MusterBox box);

void muster_canvas_fill (MusterCanvas *self, MusterInk ink, MusterBox box);
void muster_canvas_frame (MusterCanvas *self, double thickness, MusterBox box);

/* Draws a line along the bottom of @box. */
void muster_canvas_underline (MusterCanvas *self, MusterInk ink, double thickness, MusterBox box);

void muster_canvas_play (const MusterCanvas *self, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCanvas, muster_canvas_free)
