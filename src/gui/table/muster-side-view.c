#include "gui/table/muster-side-view.h"

#include "gui/table/line/muster-line-view.h"
#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-scroller.h"

#define MOST_NAMED_PICKS 11 /* so many fit a laptop's width */

struct _MusterSideView
{
  GtkWidget parent_instance;

  MusterTabletop *tabletop;
  MusterSubject side;
  gboolean is_narrow;
  MusterLineView *line;
  GtkWidget *scroller; /* of the picks; made when first needed */
  MusterOfferBox *picks;
};

G_DEFINE_FINAL_TYPE (MusterSideView, muster_side_view, GTK_TYPE_WIDGET)

static void
create_picks (MusterSideView *self)
{
  self->picks =
      g_object_new (MUSTER_TYPE_OFFER_BOX, "css-classes", (const char *[]){ "picks", NULL }, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->picks,
                                 "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
  muster_scroller_follow_focus (GTK_SCROLLED_WINDOW (self->scroller));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
}

/* On a phone, a tray and the questions that the throw before it has left need the types' room. */
static gboolean
is_crowded_out (MusterSideView *self)
{
  const MusterPanel *panel = &muster_tabletop_get_board (self->tabletop)->panel;

  for (guint i = 0; self->is_narrow && panel->tray.keys->len > 0 && i < panel->news->len; i++)
    {
      const MusterOfferRow *row = panel->news->pdata[i];

      if (row->faces->len > 0 && row->offers->len > 0)
        return TRUE;
    }

  return FALSE;
}

static void
show_picks (MusterSideView *self, const GPtrArray *picks)
{
  if (self->picks == NULL && picks->len == 0)
    return;
  if (self->picks == NULL)
    create_picks (self);

  muster_offer_box_set_look (self->picks, self->is_narrow || picks->len > MOST_NAMED_PICKS
                                              ? MUSTER_LOOK_SYMBOL
                                              : MUSTER_LOOK_PICK);
  muster_offer_box_show (self->picks, self->tabletop, picks);
  gtk_widget_set_visible (self->scroller, picks->len > 0 && !is_crowded_out (self));
}

static void
refresh (MusterSideView *self)
{
  const MusterBoard *board = muster_tabletop_get_board (self->tabletop);
  const MusterBoardSide *side = &board->sides[muster_side_index (self->side)];
  /* On a phone, a tray needs the tiles' room. */
  gboolean gives_way = self->is_narrow && board->panel.tray.keys->len > 0;
  gboolean is_on_field = board->sectors->len > 0;
  gboolean has_line = !is_on_field && side->groups->len > 0 && side->picks->len == 0 &&
                      !side->is_hidden && !gives_way;

  show_picks (self, side->picks);
  if (side->picks->len > 0 || is_on_field)
    muster_line_view_show (self->line, NULL, MUSTER_NOBODY);
  else
    muster_line_view_show (self->line, self->tabletop, self->side);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, side->name,
                                  -1);
  gtk_widget_set_visible (GTK_WIDGET (self->line), has_line);
  gtk_widget_set_vexpand (GTK_WIDGET (self), has_line);
}

static void
muster_side_view_dispose (GObject *object)
{
  MusterSideView *self = MUSTER_SIDE_VIEW (object);

  if (self->line != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->line)));
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  g_clear_object (&self->tabletop);

  G_OBJECT_CLASS (muster_side_view_parent_class)->dispose (object);
}

static void
muster_side_view_class_init (MusterSideViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_side_view_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "sideview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_side_view_init (MusterSideView *self)
{
  self->line = g_object_new (MUSTER_TYPE_LINE_VIEW, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->line), GTK_WIDGET (self));
}

void
muster_side_view_set_narrow (MusterSideView *self, gboolean is_narrow)
{
  self->is_narrow = is_narrow;
  muster_line_view_set_paged (self->line, is_narrow);
  if (self->tabletop != NULL)
    refresh (self);
}

void
muster_side_view_attach (MusterSideView *self, MusterTabletop *tabletop, MusterSubject side)
{
  self->tabletop = g_object_ref (tabletop);
  self->side = side;
  muster_widget_set_side (self->line, side);
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

gboolean
muster_side_view_locate (MusterSideView *self,
                         MusterSubject unit,
                         gboolean pips,
                         graphene_rect_t *bounds)
{
  MusterTileView *tile = muster_line_view_find_tile (self->line, unit);
  graphene_rect_t whole;

  if (tile == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (tile), GTK_WIDGET (self), &whole))
    return FALSE;

  *bounds =
      muster_tile_view_get_part_bounds (tile, pips ? MUSTER_TILE_PART_STRIP : MUSTER_TILE_PART_TOP);
  graphene_rect_offset (bounds, whole.origin.x, whole.origin.y);

  return TRUE;
}
