#include "print/muster-box.h"

MusterBox
muster_box_cut_left (MusterBox *box, double width)
{
  MusterBox slice = { box->x, box->y, width, box->height };

  box->x += width;
  box->width -= width;

  return slice;
}

MusterBox
muster_box_cut_right (MusterBox *box, double width)
{
  box->width -= width;

  return (MusterBox){ box->x + box->width, box->y, width, box->height };
}

MusterBox
muster_box_cut_top (MusterBox *box, double height)
{
  MusterBox slice = { box->x, box->y, box->width, height };

  box->y += height;
  box->height -= height;

  return slice;
}

MusterBox
muster_box_inset (MusterBox box, double x, double y)
{
  return (MusterBox){ box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y };
}

MusterBox
muster_box_get_column (MusterBox box, guint index, guint n_columns, double gap)
{
  double pitch = (box.width + gap) / n_columns;

  return (MusterBox){ box.x + index * pitch, box.y, pitch - gap, box.height };
}
