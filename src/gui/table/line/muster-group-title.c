#include "gui/table/line/muster-group-title.h"

#include "gui/table/line/muster-sketch.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_PIXELS 11
#define WARNING_SIZE 13
#define TEXT_MARGIN 5
#define CLEARANCE 2
#define TICK_LENGTH 6

struct _MusterGroupTitle
{
  GtkWidget parent_instance;

  char *signature;
  char *title;
  gboolean has_fault;
  gboolean opens_up;
  float zoom;
  float room_before;
  float room_after;
};

G_DEFINE_FINAL_TYPE (MusterGroupTitle, muster_group_title, GTK_TYPE_WIDGET)

static void
draw_bracket (MusterGroupTitle *self, MusterSketch *sketch, float arm, GdkRGBA color)
{
  float thickness = self->has_fault ? 2 : 1;
  float y = floorf (sketch->height / 2) - (self->opens_up ? 0.0F : 2.0F);
  float tick = self->opens_up ? y - TICK_LENGTH : y + thickness;

  muster_sketch_fill (sketch, muster_rect (0, y, arm, thickness), 0, color);
  muster_sketch_fill (sketch, muster_rect (sketch->width - arm, y, arm, thickness), 0, color);
  muster_sketch_fill (sketch, muster_rect (0, tick, thickness, TICK_LENGTH), 0, color);
  muster_sketch_fill (sketch, muster_rect (sketch->width - thickness, tick, thickness, TICK_LENGTH),
                      0, color);
}

static void
muster_group_title_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterGroupTitle *self = MUSTER_GROUP_TITLE (widget);
  GdkRGBA red = muster_color_look_up (widget, "error_color");
  float span = (float) gtk_widget_get_width (widget) / self->zoom;
  float lead = self->has_fault ? WARNING_SIZE + 3 : 0;
  MusterWords title = { self->title, TEXT_PIXELS, TRUE,
                        (int) (self->room_before + span + self->room_after - lead) };
  float width = lead + muster_words_measure (title, widget);
  float left =
      floorf (MAX (MIN ((span - width) / 2, span + self->room_after - width), -self->room_before));
  MusterSketch sketch =
      muster_sketch_begin (widget, self->zoom, MAX (width - span, 0) + TEXT_MARGIN);

  if (self->has_fault)
    muster_sketch_glyph (&sketch, "warning", left, (sketch.height - WARNING_SIZE) / 2, WARNING_SIZE,
                         red);
  muster_sketch_write (&sketch, title, left + lead,
                       sketch.height / 2 + (self->opens_up ? 5.0F : 2.0F), 0,
                       self->has_fault ? red : muster_sketch_faint (&sketch, 0.8F));
  if (left > TEXT_MARGIN)
    draw_bracket (self, &sketch, width > 0 ? left - TEXT_MARGIN : left,
                  self->has_fault ? red : muster_sketch_faint (&sketch, 0.3F));
  muster_sketch_finish (&sketch, snapshot);
}

static void
muster_group_title_finalize (GObject *object)
{
  MusterGroupTitle *self = MUSTER_GROUP_TITLE (object);

  g_free (self->signature);
  g_free (self->title);

  G_OBJECT_CLASS (muster_group_title_parent_class)->finalize (object);
}

static void
muster_group_title_class_init (MusterGroupTitleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_group_title_finalize;
  widget_class->snapshot = muster_group_title_snapshot;

  gtk_widget_class_set_css_name (widget_class, "grouptitle");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
muster_group_title_init (MusterGroupTitle *self)
{
  self->zoom = 1;
}

void
muster_group_title_show (MusterGroupTitle *self,
                         const MusterTileGroup *group,
                         const MusterBoardSide *side,
                         const MusterLineRun *run,
                         float zoom)
{
  GString *signature = g_string_new (NULL);
  g_autofree char *fault = NULL;

  g_string_printf (signature, "%d%d%d %d %d %g", group->has_fault, side->is_arranged, side->side,
                   run->room_before, run->room_after, zoom);
  muster_signature_add (signature, group->title);
  if (!muster_signature_replace (&self->signature, signature))
    return;

  g_free (self->title);
  self->title = g_strdup (group->title != NULL ? group->title : "");
  self->has_fault = group->has_fault;
  self->opens_up = side->side == MUSTER_SIDE_A;
  self->zoom = zoom;
  self->room_before = floorf ((float) run->room_before / zoom) - CLEARANCE;
  self->room_after = floorf ((float) run->room_after / zoom) - CLEARANCE;

  /* Translators: %s is the title of a group of units, such as “Heavy 2”. */
  fault = g_strdup_printf (_ ("%s is against the rules"), self->title);
  muster_widget_explain (self, self->has_fault ? fault : self->title);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), side->is_arranged ? "grab" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
