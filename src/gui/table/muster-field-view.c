#include "gui/table/muster-field-view.h"

#include "gui/table/line/muster-sketch.h"
#include "gui/table/line/muster-tile-view.h"
#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-label.h"

#define GAP 4
#define TILE_WIDTH 72
#define NARROW_TILE_WIDTH 52
#define TILE_HEIGHT 88

/* Rows of the grid. */
enum
{
  TITLES,
  FAR_LINE,
  SHARED_LINE,
  NEAR_LINE,
};

struct _MusterFieldView
{
  GtkGrid parent_instance;

  MusterTabletop *tabletop;
  guint n_sectors;
  guint n_abreast;
  int tile_width;
  gboolean is_on_tile; /* the press began on one, and has done nothing yet */
};

G_DEFINE_FINAL_TYPE (MusterFieldView, muster_field_view, GTK_TYPE_GRID)

/* Returns the tile at that point, or NULL. */
static MusterTileView *
find_tile (MusterFieldView *self, double x, double y, MusterTilePart *part)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (!MUSTER_IS_TILE_VIEW (picked))
    return NULL;

  gtk_widget_translate_coordinates (GTK_WIDGET (self), picked, x, y, &x, &y);
  *part = muster_tile_view_get_part_at (MUSTER_TILE_VIEW (picked), y);

  return MUSTER_TILE_VIEW (picked);
}

/* A button keeps the release of a press to itself, which would leave a long press running. */
static void
on_pressed (MusterFieldView *self, G_GNUC_UNUSED int count, double x, double y)
{
  MusterTilePart part;

  self->is_on_tile = find_tile (self, x, y, &part) != NULL;
}

/* Returns the tile that the press is for, once; or NULL. */
static MusterTileView *
spend_press (MusterFieldView *self, double x, double y, MusterTilePart *part)
{
  MusterTileView *tile = self->is_on_tile ? find_tile (self, x, y, part) : NULL;

  self->is_on_tile = FALSE;

  return tile;
}

static void
on_released (MusterFieldView *self, G_GNUC_UNUSED int count, double x, double y, GtkGesture *click)
{
  MusterTilePart part;
  MusterTileView *tile = spend_press (self, x, y, &part);

  if (tile == NULL)
    return;

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_PRIMARY)
    muster_tile_view_tap (tile, part);
  else
    muster_tile_view_open_menu (tile);
}

static void
on_long_press (MusterFieldView *self, double x, double y, GtkGesture *hold)
{
  MusterTilePart part;
  MusterTileView *tile = spend_press (self, x, y, &part);

  if (tile == NULL)
    return;

  gtk_gesture_set_state (hold, GTK_EVENT_SEQUENCE_CLAIMED);
  muster_tile_view_open_menu (tile);
}

static void
add_sector (MusterFieldView *self)
{
  int column = (int) self->n_sectors++;

  gtk_grid_attach (
      GTK_GRID (self),
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL),
      column, TITLES, 1, 1);
  for (int line = FAR_LINE; line <= NEAR_LINE; line++)
    {
      GtkWidget *place =
          g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

      gtk_box_append (GTK_BOX (place),
                      g_object_new (GTK_TYPE_GRID, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER,
                                    "valign", GTK_ALIGN_CENTER, "row-spacing", GAP,
                                    "column-spacing", GAP, NULL));
      gtk_box_append (GTK_BOX (place),
                      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE,
                                    "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL));
      muster_widget_set_tint (place, line == FAR_LINE    ? MUSTER_SIDE_B
                                     : line == NEAR_LINE ? MUSTER_SIDE_A
                                                         : MUSTER_NOBODY);
      gtk_grid_attach (GTK_GRID (self), place, column, line, 1, 1);
    }
}

/* A place keeps its widgets from one board to the next. Returns the @nth of @type, at @slot. */
static gpointer
reuse (MusterFieldView *self, GtkWidget *grid, GType type, guint nth, guint slot)
{
  GtkWidget *child = gtk_widget_get_first_child (grid);
  GtkLayoutChild *cell;

  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    if (G_OBJECT_TYPE (child) == type && nth-- == 0)
      break;
  if (child == NULL)
    {
      child = type == MUSTER_TYPE_TILE_VIEW ? GTK_WIDGET (muster_tile_view_new (self->tabletop))
                                            : muster_offer_button_new (MUSTER_LOOK_SYMBOL, 0);
      gtk_widget_set_valign (child, GTK_ALIGN_CENTER);
      gtk_grid_attach (GTK_GRID (grid), child, 0, 0, 1, 1);
    }

  cell = gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (grid), child);
  gtk_grid_layout_child_set_column (GTK_GRID_LAYOUT_CHILD (cell), (int) (slot % self->n_abreast));
  gtk_grid_layout_child_set_row (GTK_GRID_LAYOUT_CHILD (cell), (int) (slot / self->n_abreast));
  gtk_widget_set_visible (child, TRUE);

  return child;
}

static void
drop_unused (MusterFieldView *self, GtkWidget *grid, guint n_tiles, guint n_offers)
{
  GtkWidget *next;

  for (GtkWidget *child = gtk_widget_get_first_child (grid); child != NULL; child = next)
    {
      guint *n_used = MUSTER_IS_TILE_VIEW (child) ? &n_tiles : &n_offers;

      next = gtk_widget_get_next_sibling (child);
      if (GTK_IS_POPOVER (child))
        continue;

      if (*n_used > 0)
        --*n_used;
      else if (MUSTER_IS_TILE_VIEW (child))
        gtk_grid_remove (GTK_GRID (grid), child);
      else
        muster_offer_button_show (MUSTER_OFFER_BUTTON (child), self->tabletop, NULL);
    }
}

static void
show_place (MusterFieldView *self, const MusterBoard *board, guint sector, int line)
{
  GtkWidget *place = gtk_grid_get_child_at (GTK_GRID (self), (int) sector, line);
  GtkWidget *grid = gtk_widget_get_first_child (place);
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  const char *title = NULL;
  float zoom = muster_sketch_get_text_zoom (GTK_WIDGET (self));
  guint n_tiles = 0;
  gboolean is_empty;

  for (guint side = 0; side < MUSTER_N_SIDES; side++)
    for (guint i = 0; i < board->sides[side].groups->len; i++)
      {
        const MusterTileGroup *group = board->sides[side].groups->pdata[i];

        if (group->sector != sector || line != (group->is_forward ? SHARED_LINE
                                                : side == 0       ? NEAR_LINE
                                                                  : FAR_LINE))
          continue;

        title = group->title;
        for (guint j = 0; j < group->tiles->len; j++, n_tiles++)
          {
            gpointer tile = reuse (self, grid, MUSTER_TYPE_TILE_VIEW, n_tiles, n_tiles);

            muster_tile_view_set_zoom (tile, zoom);
            gtk_widget_set_size_request (tile, (int) ((float) self->tile_width * zoom),
                                         (int) (TILE_HEIGHT * zoom));
            muster_widget_set_side (tile, board->sides[side].side);
            muster_tile_view_show (tile, group->tiles->pdata[j]);
          }
        if (group->offer != NULL)
          g_ptr_array_add (offers, group->offer);
      }

  for (guint i = 0; i < offers->len; i++)
    muster_offer_button_show (reuse (self, grid, MUSTER_TYPE_OFFER_BUTTON, i, n_tiles + i),
                              self->tabletop, offers->pdata[i]);
  drop_unused (self, grid, n_tiles, offers->len);

  /* The shared line has no colour to tell what it is. */
  is_empty = n_tiles + offers->len == 0;
  gtk_widget_set_hexpand (grid, !is_empty);
  muster_label_show (gtk_widget_get_last_child (place),
                     is_empty && line == SHARED_LINE ? title : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (place), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title != NULL ? title : "", -1);
}

static void
muster_field_view_class_init (MusterFieldViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "field");
}

static void
muster_field_view_init (MusterFieldView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();

  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", GAP, "row-spacing", GAP / 2,
                NULL);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
}

/* What is for one player's eyes needs the room. On a phone, so does a question that only the panel
 * can answer. */
static gboolean
needs_room (const MusterBoard *board, gboolean is_narrow)
{
  return board->is_private || (is_narrow && board->hand != NULL && board->panel.outcomes->len > 0);
}

void
muster_field_view_show (MusterFieldView *self,
                        MusterTabletop *tabletop,
                        gboolean is_narrow,
                        gboolean is_upright)
{
  const MusterBoard *board = muster_tabletop_get_board (tabletop);

  self->tabletop = tabletop;
  self->tile_width = is_narrow ? NARROW_TILE_WIDTH : TILE_WIDTH;
  self->n_abreast = is_narrow ? 2 : is_upright ? 3 : 4;
  while (self->n_sectors < board->sectors->len)
    add_sector (self);

  for (guint sector = 0; sector < self->n_sectors; sector++)
    {
      muster_label_show (gtk_grid_get_child_at (GTK_GRID (self), (int) sector, TITLES),
                         sector < board->sectors->len ? board->sectors->pdata[sector] : NULL);
      for (int line = FAR_LINE; line <= NEAR_LINE; line++)
        show_place (self, board, sector, line);
    }

  gtk_widget_set_visible (GTK_WIDGET (self),
                          board->sectors->len > 0 && !needs_room (board, is_narrow));
}
