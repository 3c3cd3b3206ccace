#pragma once

#include <glib.h>

/* A part of a page, in points. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
} MusterBox;

/* These take a slice off a side of @box, and return it. */
MusterBox muster_box_cut_left (MusterBox *box, double width);
MusterBox muster_box_cut_right (MusterBox *box, double width);
MusterBox muster_box_cut_top (MusterBox *box, double height);

MusterBox muster_box_inset (MusterBox box, double x, double y);

/* One of @n_columns equal columns of @box, which stand @gap apart. */
MusterBox muster_box_get_column (MusterBox box, guint index, guint n_columns, double gap);
