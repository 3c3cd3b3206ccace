#include "gui/table/line/muster-line-map.h"

#include "gui/table/line/muster-tile-face.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>
#include <math.h>

#define SQUARE 13
#define MOST_PITCH 18
#define GROUP_GAP 0.6F /* of the pitch */
#define FRAME_MARGIN 3

/* A letter a unit, with a space between groups. */
enum
{
  GAP = ' ',
  STANDING = 'o',
  SPENT = '.',
  SELECTED = '*',
  LOST = 'x',
};

struct _MusterLineMap
{
  GtkWidget parent_instance;

  char *squares;
  guint first;
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (MusterLineMap, muster_line_map, GTK_TYPE_WIDGET)

/* Fills in a box and a letter for each unit, and returns how many there are. */
static guint
arrange (MusterLineMap *self, graphene_rect_t *boxes, char *letters)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float top = floorf ((float) (gtk_widget_get_height (GTK_WIDGET (self)) - SQUARE) / 2);
  float steps = 0;
  float pitch;
  float x;
  guint count = 0;

  for (const char *c = self->squares; *c != '\0'; c++)
    steps += *c == GAP ? GROUP_GAP : 1;
  pitch = MIN (width / MAX (steps, 1), MOST_PITCH);
  x = (width - pitch * steps) / 2;

  for (const char *c = self->squares; *c != '\0'; c++)
    if (*c == GAP)
      x += pitch * GROUP_GAP;
    else
      {
        letters[count] = *c;
        boxes[count++] = muster_rect (roundf (x), top, floorf (pitch * 0.85F), SQUARE);
        x += pitch;
      }

  return count;
}

static void
draw_square (MusterSketch *sketch, graphene_rect_t box, char letter)
{
  float radius = MIN (3, box.size.width / 2);

  if (letter == LOST)
    muster_sketch_outline (sketch, box, radius, 1, muster_sketch_faint (sketch, 0.4F));
  else if (letter == SELECTED)
    muster_sketch_fill (sketch, box, radius, sketch->side);
  else
    muster_sketch_fill (sketch, box, radius,
                        muster_sketch_tint (sketch, sketch->side, letter == SPENT ? 0.22F : 0.45F));
}

static void
muster_line_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterLineMap *self = MUSTER_LINE_MAP (widget);
  MusterSketch sketch = muster_sketch_begin (widget, 1, FRAME_MARGIN);
  graphene_rect_t boxes[MUSTER_MAX_UNITS];
  char letters[MUSTER_MAX_UNITS];
  guint count = arrange (self, boxes, letters);
  graphene_rect_t frame;

  for (guint i = 0; i < count; i++)
    draw_square (&sketch, boxes[i], letters[i]);

  graphene_rect_union (&boxes[self->first], &boxes[self->first + self->n_shown - 1], &frame);
  graphene_rect_inset (&frame, -FRAME_MARGIN, -FRAME_MARGIN);
  muster_sketch_outline (&sketch, frame, 4, 1.5F, sketch.ink);
  muster_sketch_finish (&sketch, snapshot);
}

static void
muster_line_map_finalize (GObject *object)
{
  g_free (MUSTER_LINE_MAP (object)->squares);

  G_OBJECT_CLASS (muster_line_map_parent_class)->finalize (object);
}

static void
muster_line_map_class_init (MusterLineMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_line_map_finalize;
  widget_class->snapshot = muster_line_map_snapshot;

  gtk_widget_class_set_css_name (widget_class, "linemap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_line_map_init (MusterLineMap *self)
{
  muster_widget_explain (self, _ ("Map of the Whole Line"));
}

static char
get_letter (const MusterTile *tile)
{
  if (tile->is_selected)
    return SELECTED;
  if (tile->is_lost)
    return LOST;

  return tile->is_spent ? SPENT : STANDING;
}

void
muster_line_map_show (MusterLineMap *self,
                      const MusterBoardSide *side,
                      const MusterLineLayout *layout)
{
  GString *squares = g_string_new (NULL);

  for (guint i = 0; i < side->groups->len; i++)
    {
      const GPtrArray *tiles = ((const MusterTileGroup *) side->groups->pdata[i])->tiles;

      if (i > 0)
        g_string_append_c (squares, GAP);
      for (guint j = 0; j < tiles->len; j++)
        g_string_append_c (squares, get_letter (tiles->pdata[j]));
    }

  if (muster_signature_replace (&self->squares, squares) || self->first != layout->first ||
      self->n_shown != layout->n_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->first = layout->first;
  self->n_shown = layout->n_shown;
}

guint
muster_line_map_find (MusterLineMap *self, double x)
{
  graphene_rect_t boxes[MUSTER_MAX_UNITS];
  char letters[MUSTER_MAX_UNITS];
  guint count = arrange (self, boxes, letters);
  guint item = 0;

  while (item + 1 < count && boxes[item + 1].origin.x <= x)
    item++;

  return item;
}
