#include "gui/compare/muster-piece-strip.h"

#include "gui/widgets/muster-stamp.h"
#include "gui/widgets/muster-style.h"

#define TILE_SIZE 28
#define PADDING 2
#define GAP 3
#define RADIUS 5
#define MOST_TILES 48

struct _MusterPieceStrip
{
  GtkWidget parent_instance;

  const char *glyph; /* interned */
  int n_pieces;
  int n_shared;
};

G_DEFINE_FINAL_TYPE (MusterPieceStrip, muster_piece_strip, GTK_TYPE_WIDGET)

static int
count_per_line (int width)
{
  return MAX ((width + GAP) / (TILE_SIZE + GAP), 1);
}

static MusterStamp
make_stamp (MusterPieceStrip *self, gboolean is_shared)
{
  MusterStamp stamp = {
    self->glyph,
    GRAPHENE_RECT_INIT (PADDING, PADDING, TILE_SIZE - 2 * PADDING, TILE_SIZE - 2 * PADDING),
    .radius = RADIUS,
  };

  stamp.ink = muster_color_look_up (self, is_shared ? "window_fg_color" : "accent_fg_color");
  stamp.ground = is_shared ? muster_color_look_up_faded (self, "view_fg_color", 0.08F)
                           : muster_color_look_up (self, "accent_bg_color");

  return stamp;
}

static void
muster_piece_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPieceStrip *self = MUSTER_PIECE_STRIP (widget);
  int width = gtk_widget_get_width (widget);
  int per_line = count_per_line (width);

  for (int i = 0; i < self->n_pieces; i++)
    {
      MusterStamp stamp = make_stamp (self, i < self->n_shared);
      int x = i % per_line * (TILE_SIZE + GAP);
      int y = i / per_line * (TILE_SIZE + GAP);

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        x = width - TILE_SIZE - x;
      muster_stamp_snapshot (&stamp, widget, snapshot,
                             &GRAPHENE_RECT_INIT (x, y, TILE_SIZE, TILE_SIZE));
    }
}

static GtkSizeRequestMode
muster_piece_strip_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_piece_strip_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            G_GNUC_UNUSED int *minimum_baseline,
                            G_GNUC_UNUSED int *natural_baseline)
{
  int n_lines = 1;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    n_lines += MAX (MUSTER_PIECE_STRIP (widget)->n_pieces - 1, 0) / count_per_line (for_size);

  *minimum = *natural = n_lines * (TILE_SIZE + GAP) - GAP;
}

static void
muster_piece_strip_class_init (MusterPieceStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = muster_piece_strip_get_request_mode;
  widget_class->measure = muster_piece_strip_measure;
  widget_class->snapshot = muster_piece_strip_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_piece_strip_init (MusterPieceStrip *self)
{
  g_object_set (self, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
}

GtkWidget *
muster_piece_strip_new (const char *glyph, int n_pieces, int n_shared)
{
  MusterPieceStrip *self = g_object_new (MUSTER_TYPE_PIECE_STRIP, NULL);

  self->glyph = g_intern_string (glyph);
  self->n_pieces = MIN (n_pieces, MOST_TILES);
  self->n_shared = n_shared;

  return GTK_WIDGET (self);
}
