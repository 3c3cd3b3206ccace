/* What a line draws besides its children: the ties of second ranks, and a drag. */

#include "gui/table/line/muster-line-view-private.h"

#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define TIE_INSET 8
#define TIE_OPACITY 0.4F
#define HOLE_OPACITY 0.25
#define GHOST_OPACITY 0.9
#define HINT_PADDING 8
#define HINT_GAP 2

static graphene_rect_t
to_box (GdkRectangle area)
{
  return muster_rect ((float) area.x, (float) area.y, (float) area.width, (float) area.height);
}

static void
fill (GtkSnapshot *snapshot, graphene_rect_t box, float radius, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &box, radius);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &color, &box);
  gtk_snapshot_pop (snapshot);
}

/* A tile in a second rank reaches under the one that it stands behind. */
static void
draw_ties (MusterLineView *self, GtkSnapshot *snapshot)
{
  const MusterLineLayout *layout = &self->layout;

  for (guint i = 1; i < layout->n_items; i++)
    if (layout->items[i].is_behind && layout->places[i].row >= 0 &&
        layout->places[i].row == layout->places[i - 1].row)
      {
        GdkRectangle tie = layout->places[i].box;
        GdkRGBA color = muster_side_get_ground (self->side->side, GTK_WIDGET (self));

        tie.x = layout->places[i - 1].box.x + TIE_INSET;
        tie.width = layout->places[i].box.x + 2 * TIE_INSET - tie.x;
        color.alpha = TIE_OPACITY;
        fill (snapshot, to_box (tie), MUSTER_TILE_RADIUS * layout->zoom, color);
      }
}

static gboolean
is_dragged (MusterLineView *self, GtkWidget *child)
{
  const MusterLineLayout *layout = &self->layout;
  int held;
  int item;

  if (!self->press.is_dragging || !MUSTER_IS_TILE_VIEW (child))
    return FALSE;

  held = muster_line_layout_find (layout, self->press.unit);
  item =
      muster_line_layout_find (layout, muster_tile_view_get_tile (MUSTER_TILE_VIEW (child))->unit);

  return item == held ||
         (self->press.is_on_title && layout->items[item].group == layout->items[held].group);
}

static void
draw_faded (GtkWidget *widget, GtkWidget *child, GtkSnapshot *snapshot, double opacity)
{
  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_widget_snapshot_child (widget, child, snapshot);
  gtk_snapshot_pop (snapshot);
}

static char *
describe_drop (MusterLineView *self)
{
  const MusterLineDrop *drop = &self->press.drop;
  const char *other =
      muster_tile_view_get_tile (muster_line_view_get_item (self, drop->other))->label;

  if (drop->kind == MUSTER_DROP_ALONE)
    return g_strdup (self->press.is_on_title ? _ ("Move here") : _ ("On its own"));

  /* Translators: where a dragged unit will land. %s is another unit, such as “HC2”. */
  return g_strdup_printf (drop->kind == MUSTER_DROP_BEHIND ? _ ("Behind %s") : _ ("Beside %s"),
                          other);
}

/* The words stand above the row, where a finger does not hide them. */
static void
draw_drop (MusterLineView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *text = describe_drop (self);
  g_autoptr (PangoLayout) words = gtk_widget_create_pango_layout (widget, text);
  GdkRGBA ground = muster_color_look_up (widget, "accent_bg_color");
  GdkRGBA ink = muster_color_look_up (widget, "accent_fg_color");
  GdkRectangle mark = self->press.drop.mark;
  GdkRectangle hint;

  pango_layout_get_pixel_size (words, &hint.width, &hint.height);
  hint.width += 2 * HINT_PADDING;
  hint.x = mark.x + (mark.width - hint.width) / 2;
  hint.x = MAX (MIN (hint.x, gtk_widget_get_width (widget) - hint.width), 0);
  hint.y = MIN (mark.y, self->layout.places[self->press.drop.other].box.y) - hint.height - HINT_GAP;
  hint.y = MAX (hint.y, 0);

  fill (snapshot, to_box (mark), 2, muster_color_look_up (widget, "accent_color"));
  fill (snapshot, to_box (hint), (float) hint.height / 2, ground);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (hint.x + HINT_PADDING, hint.y));
  gtk_snapshot_append_layout (snapshot, words, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_drag (MusterLineView *self, GtkSnapshot *snapshot)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->press.offset);
  for (guint i = 0; i < self->layout.n_items; i++)
    {
      GtkWidget *tile = GTK_WIDGET (muster_line_view_get_item (self, i));

      if (is_dragged (self, tile))
        draw_faded (GTK_WIDGET (self), tile, snapshot, GHOST_OPACITY);
    }
  gtk_snapshot_restore (snapshot);

  if (self->press.drop.kind != MUSTER_DROP_NOWHERE)
    draw_drop (self, snapshot);
}

void
muster_line_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);

  draw_ties (self, snapshot);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_dragged (self, child))
      draw_faded (widget, child, snapshot, HOLE_OPACITY);
    else
      gtk_widget_snapshot_child (widget, child, snapshot);

  if (self->press.is_dragging)
    draw_drag (self, snapshot);
}
