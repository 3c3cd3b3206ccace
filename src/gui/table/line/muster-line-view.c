#include "config.h"

#include "gui/table/line/muster-group-title.h"
#include "gui/table/line/muster-line-view-private.h"
#include "gui/widgets/muster-glyph-icon.h"

#define MENU_BUTTON_WIDTH 44
#define MENU_BUTTON_HEIGHT 22
#define MENU_BUTTON_OVERLAP 4

G_DEFINE_FINAL_TYPE (MusterLineView, muster_line_view, GTK_TYPE_WIDGET)

static void
place_child (gpointer child, const GdkRectangle *box)
{
  int least;

  gtk_widget_set_child_visible (child, box != NULL);
  if (box == NULL)
    return;

  /* GTK wants every child measured before it is placed. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, box, -1);
}

static MusterTileView *
find_menu_owner (MusterLineView *self)
{
  MusterTileView *tile = muster_line_view_find_tile (self, self->hovered);

  for (guint i = self->selected.len; tile == NULL && i-- > 0;)
    tile = muster_line_view_find_tile (self, self->selected.at[i]);

  return self->press.is_dragging ? NULL : tile;
}

/* It stands at the rear of its tile, where it takes nothing from the tile's two targets. */
static void
place_menu_button (MusterLineView *self)
{
  MusterTileView *tile = find_menu_owner (self);
  GdkRectangle box = { 0, 0, MENU_BUTTON_WIDTH, MENU_BUTTON_HEIGHT };
  GdkRectangle owner;

  if (tile != NULL)
    {
      gtk_widget_get_allocation (GTK_WIDGET (tile), &owner);
      box.x = owner.x + owner.width - box.width;
      box.y = self->layout.faces_up ? owner.y + owner.height - MENU_BUTTON_OVERLAP
                                    : owner.y - box.height + MENU_BUTTON_OVERLAP;
    }
  place_child (self->menu_button, tile != NULL ? &box : NULL);
}

static void
place_titles (MusterLineView *self)
{
  const MusterLineLayout *layout = &self->layout;

  while (self->titles->len < layout->n_runs)
    {
      GtkWidget *title = g_object_new (MUSTER_TYPE_GROUP_TITLE, NULL);

      gtk_widget_insert_before (title, GTK_WIDGET (self), GTK_WIDGET (self->map));
      g_ptr_array_add (self->titles, title);
    }

  for (guint i = 0; i < self->titles->len; i++)
    {
      const MusterLineRun *run = i < layout->n_runs ? &layout->runs[i] : NULL;

      if (run != NULL)
        muster_group_title_show (self->titles->pdata[i],
                                 self->side->groups->pdata[layout->items[run->first].group],
                                 self->side, run, layout->zoom);
      place_child (self->titles->pdata[i], run != NULL ? &run->title : NULL);
    }
}

static void
place_pager (MusterLineView *self)
{
  const MusterLineLayout *layout = &self->layout;
  gboolean is_shown = layout->is_paged && layout->n_items > 0;

  if (is_shown)
    muster_line_map_show (self->map, self->side, layout);
  place_child (self->map, is_shown ? &layout->map : NULL);
  place_child (self->back_button, is_shown && layout->first > 0 ? &layout->arrows[0] : NULL);
  place_child (self->forward_button, is_shown && layout->first + layout->n_shown < layout->n_items
                                         ? &layout->arrows[1]
                                         : NULL);
}

static void
arrange (MusterLineView *self, int width, int height)
{
  MusterLineLayout *layout = &self->layout;
  int cursor = self->follows_cursor ? muster_line_layout_find (layout, self->cursor) : -1;

  self->follows_cursor = FALSE;
  muster_line_layout_arrange (layout, width, height);
  if (cursor < 0 || layout->places[cursor].row >= 0)
    return;

  layout->first = MAX (cursor - (int) layout->n_shown / 2, 0);
  muster_line_layout_arrange (layout, width, height);
}

static void
muster_line_view_size_allocate (GtkWidget *widget,
                                int width,
                                int height,
                                G_GNUC_UNUSED int baseline)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);

  arrange (self, width, height);
  for (guint i = 0; i < self->layout.n_items; i++)
    {
      const MusterLinePlace *place = &self->layout.places[i];
      MusterTileView *tile = muster_line_view_get_item (self, i);

      muster_tile_view_set_zoom (tile, self->layout.zoom);
      place_child (tile, place->row >= 0 ? &place->box : NULL);
    }
  place_titles (self);
  place_pager (self);
  place_menu_button (self);

  for (GtkWidget *child = gtk_widget_get_last_child (widget); GTK_IS_POPOVER (child);
       child = gtk_widget_get_prev_sibling (child))
    gtk_popover_present (GTK_POPOVER (child));
}

static GtkSizeRequestMode
muster_line_view_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_line_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          G_GNUC_UNUSED int *minimum_baseline,
                          G_GNUC_UNUSED int *natural_baseline)
{
  MusterLineLayout *layout = &MUSTER_LINE_VIEW (widget)->layout;

  layout->text_zoom = muster_sketch_get_text_zoom (widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = muster_line_layout_get_least_width (layout);
  else
    muster_line_layout_measure (layout, for_size < 0 ? G_MAXINT16 : for_size, minimum, natural);
}

static void
on_menu_clicked (MusterLineView *self)
{
  MusterTileView *tile = find_menu_owner (self);

  if (tile != NULL)
    muster_tile_view_open_menu (tile);
}

static void
on_arrow_clicked (MusterLineView *self, GtkWidget *button)
{
  muster_line_view_turn_page (self, button == self->back_button ? -1 : 1);
}

static void
muster_line_view_dispose (GObject *object)
{
  MusterLineView *self = MUSTER_LINE_VIEW (object);
  GtkWidget *child;

  muster_line_view_show (self, NULL, MUSTER_NOBODY);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&self->titles, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_line_view_parent_class)->dispose (object);
}

static void
muster_line_view_class_init (MusterLineViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_line_view_dispose;
  widget_class->focus = muster_line_view_focus;
  widget_class->get_request_mode = muster_line_view_get_request_mode;
  widget_class->measure = muster_line_view_measure;
  widget_class->size_allocate = muster_line_view_size_allocate;
  widget_class->snapshot = muster_line_view_snapshot;
  muster_line_view_bind_keys (widget_class);

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  g_type_ensure (MUSTER_TYPE_LINE_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "line-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterLineView, map);
  gtk_widget_class_bind_template_child (widget_class, MusterLineView, back_button);
  gtk_widget_class_bind_template_child (widget_class, MusterLineView, forward_button);
  gtk_widget_class_bind_template_child (widget_class, MusterLineView, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_arrow_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_clicked);
  gtk_widget_class_set_css_name (widget_class, "lineview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_line_view_init (MusterLineView *self)
{
  self->titles = g_ptr_array_new ();
  self->layout.text_zoom = 1;
  self->cursor = self->hovered = self->press.unit = MUSTER_NOBODY;
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_line_view_add_gestures (self);
}

/* A unit that is lost keeps its room until the phase ends, so that a hit moves no tile. */
static gboolean
is_slim (MusterLineView *self, const MusterTile *tile, int moment)
{
  int item;

  if (!tile->is_lost || moment != self->moment)
    return tile->is_lost;

  item = muster_line_layout_find (&self->layout, tile->unit);

  return item < 0 || self->layout.items[item].is_slim;
}

static void
show_tile (MusterLineView *self, MusterTabletop *tabletop, const MusterTile *tile, GtkWidget **last)
{
  MusterTileView **view = &self->tiles[tile->unit % MUSTER_MAX_UNITS];

  if (*view == NULL)
    *view = muster_tile_view_new (tabletop);
  muster_tile_view_show (*view, tile);

  /* A screen reader meets the tiles in this order. */
  if (gtk_widget_get_parent (GTK_WIDGET (*view)) == NULL ||
      gtk_widget_get_prev_sibling (GTK_WIDGET (*view)) != *last)
    gtk_widget_insert_after (GTK_WIDGET (*view), GTK_WIDGET (self), *last);
  *last = GTK_WIDGET (*view);

  if (!tile->is_selected)
    muster_units_remove (&self->selected, tile->unit);
  else if (muster_units_find (&self->selected, tile->unit) < 0)
    {
      muster_units_add (&self->selected, tile->unit);
      self->cursor = tile->unit;
      self->follows_cursor = TRUE;
    }
}

/* Fills @items in, and returns how many there are. */
static guint
show_tiles (MusterLineView *self, MusterTabletop *tabletop, MusterLineItem *items)
{
  const MusterState *state = muster_tabletop_get_state (tabletop);
  int moment = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN) * G_MAXUINT8 +
               muster_state_get_phase (state);
  GtkWidget *last = NULL;
  guint count = 0;

  for (guint i = 0; !self->side->is_hidden && i < self->side->groups->len; i++)
    {
      const GPtrArray *tiles = ((const MusterTileGroup *) self->side->groups->pdata[i])->tiles;

      for (guint j = 0; j < tiles->len; j++)
        {
          const MusterTile *tile = tiles->pdata[j];

          show_tile (self, tabletop, tile, &last);
          items[count++] = (MusterLineItem){ tile->unit, i, is_slim (self, tile, moment),
                                             tile->is_behind && j > 0, tile->is_apart };
        }
    }
  self->moment = moment;

  return count;
}

static void
replace_items (MusterLineView *self, const MusterLineItem *items, guint count)
{
  MusterLineLayout *layout = &self->layout;
  MusterUnits gone = { 0 };
  int cursor = muster_line_layout_find (layout, self->cursor);

  for (guint i = 0; i < layout->n_items; i++)
    muster_units_add (&gone, layout->items[i].unit);
  for (guint i = 0; i < count; i++)
    {
      muster_units_remove (&gone, items[i].unit);
      layout->items[i] = items[i];
      layout->places[i].row = -1;
    }
  layout->n_items = count;
  layout->n_runs = 0;
  self->follows_cursor |= cursor != muster_line_layout_find (layout, self->cursor);

  muster_line_view_drop_press (self);
  for (guint i = 0; i < gone.len; i++)
    {
      muster_units_remove (&self->selected, gone.at[i]);
      gtk_widget_unparent (
          g_steal_pointer ((gpointer *) &self->tiles[gone.at[i] % MUSTER_MAX_UNITS]));
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
muster_line_view_show (MusterLineView *self, MusterTabletop *tabletop, MusterSubject side)
{
  MusterLineLayout *layout = &self->layout;
  MusterLineItem items[MUSTER_MAX_UNITS];
  gboolean was_arranged = layout->is_arranged;
  guint count = 0;

  self->side = NULL;
  if (tabletop != NULL)
    {
      self->side = &muster_tabletop_get_board (tabletop)->sides[muster_side_index (side)];
      layout->faces_up = side == MUSTER_SIDE_A;
      layout->is_arranged = self->side->is_arranged;
      layout->is_untitled = self->side->groups->len == 1 &&
                            ((const MusterTileGroup *) self->side->groups->pdata[0])->title == NULL;
      count = show_tiles (self, tabletop, items);
    }

  if (count != layout->n_items || was_arranged != layout->is_arranged ||
      memcmp (items, layout->items, count * sizeof *items) != 0)
    replace_items (self, items, count);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
muster_line_view_set_paged (MusterLineView *self, gboolean is_paged)
{
  if (self->layout.is_paged == is_paged)
    return;

  self->layout.is_paged = is_paged;
  self->follows_cursor = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

MusterTileView *
muster_line_view_find_tile (MusterLineView *self, MusterSubject unit)
{
  int item = muster_line_layout_find (&self->layout, unit);

  return item >= 0 && self->layout.places[item].row >= 0 ? muster_line_view_get_unit (self, unit)
                                                         : NULL;
}

void
muster_line_view_turn_to (MusterLineView *self, int first)
{
  self->layout.first = MAX (first, 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
muster_line_view_turn_page (MusterLineView *self, int step)
{
  muster_line_view_turn_to (self, (int) self->layout.first + step * (int) self->layout.n_shown);
}

gboolean
muster_line_view_focus_item (MusterLineView *self, int item)
{
  GtkWidget *tile;

  if (item < 0 || item >= (int) self->layout.n_items)
    return FALSE;

  tile = GTK_WIDGET (muster_line_view_get_item (self, item));
  self->cursor = self->layout.items[item].unit;
  self->follows_cursor = TRUE;
  gtk_widget_set_child_visible (tile, TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  return gtk_widget_grab_focus (tile);
}
