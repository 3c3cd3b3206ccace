#include "gui/table/line/muster-tile-view.h"

#include "gui/table/muster-offer-menu.h"
#include "gui/widgets/muster-tooltip.h"

#include <math.h>

struct _MusterTileView
{
  GtkWidget parent_instance;

  MusterTabletop *tabletop;
  const MusterTile *tile;
  char *signature;
  char *description;
  gboolean is_selected;
  float zoom;
  MusterTilePart lit;
};

G_DEFINE_FINAL_TYPE (MusterTileView, muster_tile_view, GTK_TYPE_WIDGET)

/* What a tile starts may outlast it, as when it ends a deployment. */
static GtkWidget *
get_line (MusterTileView *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self));
}

static GPtrArray *
list_offers (MusterTileView *self)
{
  return muster_board_list_unit_offers (muster_tabletop_get_board (self->tabletop),
                                        self->tile->unit);
}

static void
open_offers (MusterTileView *self, const GPtrArray *offers)
{
  GdkRectangle area;

  gtk_widget_get_allocation (GTK_WIDGET (self), &area);
  muster_offer_menu_popup (self->tabletop, get_line (self), &area, offers);
}

static void
take (MusterTileView *self, const MusterOffer *offer)
{
  if (offer == NULL)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (offer->kind == MUSTER_OFFER_MENU)
    open_offers (self, offer->choices);
  else
    muster_tabletop_take (self->tabletop, get_line (self), offer);
}

static const MusterOffer *
find_heal (MusterTileView *self)
{
  g_autofree char *heal =
      g_strconcat ("heal unit=", muster_subject_get_id (self->tile->unit), NULL);
  const GPtrArray *offers = list_offers (self);

  for (guint i = 0; i < offers->len; i++)
    if (g_strcmp0 (((const MusterOffer *) offers->pdata[i])->command, heal) == 0)
      return offers->pdata[i];

  return NULL;
}

static void
on_action (GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
  MusterTileView *self = MUSTER_TILE_VIEW (widget);

  if (g_str_equal (name, "tile.click"))
    muster_tile_view_tap (self, MUSTER_TILE_PART_TOP);
  else if (g_str_equal (name, "tile.hit"))
    take (self, self->tile->hit);
  else if (g_str_equal (name, "tile.heal"))
    take (self, find_heal (self));
  else
    muster_tile_view_open_menu (self);
}

static void
muster_tile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterTileView *self = MUSTER_TILE_VIEW (widget);
  MusterSketch sketch = muster_sketch_begin (widget, self->zoom,
                                             self->tile->tags->len > 0 ? MUSTER_TILE_TAG_REACH : 2);

  muster_tile_face_draw (&sketch, self->tile, self->lit);
  muster_sketch_finish (&sketch, snapshot);
}

static void
muster_tile_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if ((gtk_widget_get_state_flags (widget) ^ previous) & GTK_STATE_FLAG_FOCUS_VISIBLE)
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (muster_tile_view_parent_class)->state_flags_changed (widget, previous);
}

static void
muster_tile_view_finalize (GObject *object)
{
  MusterTileView *self = MUSTER_TILE_VIEW (object);

  g_free (self->signature);
  g_free (self->description);

  G_OBJECT_CLASS (muster_tile_view_parent_class)->finalize (object);
}

static void
muster_tile_view_class_init (MusterTileViewClass *klass)
{
  static const char *const actions[][2] = {
    { "tile.click", "space|Return|KP_Enter" },
    { "tile.hit", "h|plus|KP_Add" },
    { "tile.heal", "minus|KP_Subtract" },
    { "tile.menu", "Menu|<Shift>F10" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_tile_view_finalize;
  widget_class->snapshot = muster_tile_view_snapshot;
  widget_class->state_flags_changed = muster_tile_view_state_flags_changed;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkShortcut) shortcut = gtk_shortcut_new (
          gtk_shortcut_trigger_parse_string (actions[i][1]), gtk_named_action_new (actions[i][0]));

      gtk_widget_class_install_action (widget_class, actions[i][0], NULL, on_action);
      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }

  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
muster_tile_view_init (MusterTileView *self)
{
  self->zoom = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

MusterTileView *
muster_tile_view_new (MusterTabletop *tabletop)
{
  MusterTileView *self = g_object_new (MUSTER_TYPE_TILE_VIEW, NULL);

  self->tabletop = tabletop;

  return self;
}

void
muster_tile_view_show (MusterTileView *self, const MusterTile *tile)
{
  const char *description = tile->description != NULL ? tile->description : tile->label;

  self->tile = tile;
  if (muster_signature_replace (&self->signature, muster_tile_face_sign (tile)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (muster_signature_replace (&self->description, g_string_new (description)))
    muster_widget_explain (self, self->description);

  if (self->is_selected != tile->is_selected)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED,
                                 tile->is_selected, -1);
  self->is_selected = tile->is_selected;
}

const MusterTile *
muster_tile_view_get_tile (MusterTileView *self)
{
  return self->tile;
}

void
muster_tile_view_set_zoom (MusterTileView *self, float zoom)
{
  if (self->zoom != zoom)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->zoom = zoom;
}

void
muster_tile_view_light (MusterTileView *self, MusterTilePart part)
{
  if (self->lit != part)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->lit = part;
}

graphene_rect_t
muster_tile_view_get_part_bounds (MusterTileView *self, MusterTilePart part)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float strip = roundf (MUSTER_TILE_STRIP_HEIGHT * self->zoom);
  float seam = (float) gtk_widget_get_height (GTK_WIDGET (self)) - strip;

  return part == MUSTER_TILE_PART_STRIP ? muster_rect (0, seam, width, strip)
                                        : muster_rect (0, 0, width, seam);
}

MusterTilePart
muster_tile_view_get_part_at (MusterTileView *self, double y)
{
  return y < muster_tile_view_get_part_bounds (self, MUSTER_TILE_PART_STRIP).origin.y
             ? MUSTER_TILE_PART_TOP
             : MUSTER_TILE_PART_STRIP;
}

void
muster_tile_view_tap (MusterTileView *self, MusterTilePart part)
{
  const MusterTile *tile = self->tile;

  if (part == MUSTER_TILE_PART_STRIP && tile->hit != NULL)
    take (self, tile->hit);
  else if (tile->tap != NULL)
    take (self, tile->tap);
  else
    muster_tile_view_open_menu (self);
}

void
muster_tile_view_open_menu (MusterTileView *self)
{
  open_offers (self, list_offers (self));
}

void
muster_tile_view_place (MusterTileView *self,
                        const char *to,
                        MusterSubject other,
                        gboolean whole_group)
{
  g_autoptr (GString) command = g_string_new (NULL);

  g_string_printf (command, "place unit=%s to=%s", muster_subject_get_id (self->tile->unit), to);
  if (other != MUSTER_NOBODY)
    g_string_append_printf (command, " other=%s", muster_subject_get_id (other));
  if (whole_group)
    g_string_append (command, " whole=yes");

  muster_tabletop_do (self->tabletop, get_line (self), command->str, NULL);
}
