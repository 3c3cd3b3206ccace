#pragma once

#include "gui/table/line/muster-line-drop.h"
#include "gui/table/line/muster-line-map.h"
#include "gui/table/line/muster-line-view.h"

/* What the pointer or a finger has been doing since it was pressed. */
typedef struct
{
  MusterSubject unit; /* or MUSTER_NOBODY */
  MusterTilePart part;
  gboolean is_on_title;
  gboolean is_spent; /* it is no longer a tap */
  gboolean is_dragging;
  graphene_point_t offset;
  MusterLineDrop drop;
} MusterLinePress;

struct _MusterLineView
{
  GtkWidget parent_instance;

  const MusterBoardSide *side; /* NULL while the line is clear */
  MusterLineLayout layout;
  int moment; /* the turn and the phase */

  MusterTileView *tiles[MUSTER_MAX_UNITS]; /* by unit, and not by place */
  GPtrArray *titles;                       /* one a run, and perhaps some to spare */
  GtkWidget *menu_button;
  GtkWidget *back_button;
  GtkWidget *forward_button;
  MusterLineMap *map;

  MusterUnits selected;
  MusterSubject cursor; /* the unit that was last chosen, by any means */
  gboolean follows_cursor;
  MusterSubject hovered;
  MusterLinePress press;
};

static inline MusterTileView *
muster_line_view_get_unit (MusterLineView *self, MusterSubject unit)
{
  return unit != MUSTER_NOBODY ? self->tiles[unit % MUSTER_MAX_UNITS] : NULL;
}

static inline MusterTileView *
muster_line_view_get_item (MusterLineView *self, guint item)
{
  return muster_line_view_get_unit (self, self->layout.items[item].unit);
}

/* In muster-line-view.c */
void muster_line_view_turn_to (MusterLineView *self, int first);
void muster_line_view_turn_page (MusterLineView *self, int step);
gboolean muster_line_view_focus_item (MusterLineView *self, int item);

/* In muster-line-keys.c */
gboolean muster_line_view_focus (GtkWidget *widget, GtkDirectionType direction);
void muster_line_view_bind_keys (GtkWidgetClass *widget_class);

/* In muster-line-pointer.c */
void muster_line_view_add_gestures (MusterLineView *self);
void muster_line_view_drop_press (MusterLineView *self);

/* In muster-line-paint.c */
void muster_line_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
