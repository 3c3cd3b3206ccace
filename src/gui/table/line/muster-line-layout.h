#pragma once

#include "core/battle/muster-subject.h"

#include <gdk/gdk.h>

/* Where the tiles of an army stand. It is only arithmetic. */

/* What decides a tile's place. There is no padding, so that these can be compared as bytes. */
typedef struct
{
  MusterSubject unit;
  guint group;
  gboolean is_slim;
  gboolean is_behind;
  gboolean is_apart;
} MusterLineItem;

typedef struct
{
  int row; /* or -1 while it is out of view */
  GdkRectangle box;
} MusterLinePlace;

/* The tiles of one group in one row, with the box for its title. */
typedef struct
{
  guint first;
  guint last;
  GdkRectangle title;
  int room_before; /* beside that box, for words that are too long for it */
  int room_after;
} MusterLineRun;

typedef struct
{
  MusterLineItem items[MUSTER_MAX_UNITS];
  guint n_items;
  gboolean faces_up;
  gboolean is_arranged;
  gboolean is_untitled; /* it is one group without a title, and stands closer */
  gboolean is_paged;    /* it shows a few tiles, from “first” on */
  guint first;
  float text_zoom;

  /* The rest is worked out. */
  MusterLinePlace places[MUSTER_MAX_UNITS];
  MusterLineRun runs[MUSTER_MAX_UNITS];
  guint n_runs;
  guint n_shown;
  float zoom;
  GdkRectangle map; /* these are for a paged line */
  GdkRectangle arrows[2];
} MusterLineLayout;

int muster_line_layout_get_least_width (const MusterLineLayout *self);
void muster_line_layout_measure (const MusterLineLayout *self, int width, int *least, int *natural);
void muster_line_layout_arrange (MusterLineLayout *self, int width, int height);

/* Returns the item of a unit, or -1. */
int muster_line_layout_find (const MusterLineLayout *self, MusterSubject unit);

/* Returns the item in @row that is nearest to @x, or -1 if there is no such row. */
int muster_line_layout_find_in_row (const MusterLineLayout *self, int row, int x);
