#pragma once

#include "gui/table/line/muster-line-layout.h"

typedef enum
{
  MUSTER_DROP_NOWHERE,
  MUSTER_DROP_BESIDE,
  MUSTER_DROP_BEHIND,
  MUSTER_DROP_ALONE, /* between groups */
} MusterDropKind;

/* Where a dragged tile or group would land. */
typedef struct
{
  MusterDropKind kind;
  gboolean is_after;
  guint other; /* an item */
  GdkRectangle mark;
} MusterLineDrop;

/* For dragging @item, or its whole group, to (@x, @y). */
MusterLineDrop muster_line_drop_find (
    const MusterLineLayout *layout, guint item, gboolean whole_group, int x, int y);

/* As “place” takes it. */
const char *muster_line_drop_get_to (const MusterLineDrop *self);
