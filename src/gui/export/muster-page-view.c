#include "gui/export/muster-page-view.h"

#include "gui/export/muster-page-run.h"

#include <math.h>

#define GAP 14
#define NARROWEST 80
#define WIDEST_FIT 1000
#define WIDEST 2400
#define KEY_STEP 60

struct _MusterPageView
{
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  MusterPageRun *run;
  guint counting;
  double paper_width;
  double paper_height;
  double zoom;

  int page_width;
  int page_height;
  GHashTable *textures; /* of the pages in view, by index */
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterPageView,
                               muster_page_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint moved_signal;

static int
get_offset (MusterPageView *self, GtkOrientation orientation)
{
  return (int) gtk_adjustment_get_value (self->adjustments[orientation]);
}

static guint
find_page (MusterPageView *self, int y)
{
  guint index =
      (guint) ((get_offset (self, GTK_ORIENTATION_VERTICAL) + y) / (self->page_height + GAP));

  return MIN (index, MAX (muster_page_view_get_count (self), 1) - 1);
}

static GdkTexture *
render_page (MusterPageView *self, guint index)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int width = self->page_width * factor;
  int height = self->page_height * factor;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, width / self->paper_width, width / self->paper_width);
  muster_page_run_draw (self->run, cr, index);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static GHashTable *
new_textures (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

static void
muster_page_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  g_autoptr (GHashTable) before = self->textures;
  int left = MAX ((gtk_widget_get_width (widget) - self->page_width) / 2, GAP) -
             get_offset (self, GTK_ORIENTATION_HORIZONTAL);
  guint last = find_page (self, gtk_widget_get_height (widget));

  self->textures = new_textures ();
  for (guint i = find_page (self, 0); self->run != NULL && i <= last; i++)
    {
      GdkTexture *texture = g_hash_table_lookup (before, GUINT_TO_POINTER (i));
      int top =
          GAP + (int) i * (self->page_height + GAP) - get_offset (self, GTK_ORIENTATION_VERTICAL);

      if (texture != NULL && gdk_texture_get_width (texture) ==
                                 self->page_width * gtk_widget_get_scale_factor (widget))
        g_object_ref (texture);
      else
        texture = render_page (self, i);
      g_hash_table_insert (self->textures, GUINT_TO_POINTER (i), texture);
      gtk_snapshot_append_texture (
          snapshot, texture, &GRAPHENE_RECT_INIT (left, top, self->page_width, self->page_height));
    }
}

/* What was at the top, and in the middle from left to right, stays there when the pages grow. */
static void
muster_page_view_size_allocate (GtkWidget *widget,
                                int width,
                                int height,
                                G_GNUC_UNUSED int baseline)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  GtkAdjustment *across = self->adjustments[GTK_ORIENTATION_HORIZONTAL];
  GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double middle = (gtk_adjustment_get_value (across) + gtk_adjustment_get_page_size (across) / 2) /
                  MAX (gtk_adjustment_get_upper (across), 1);
  double top = gtk_adjustment_get_value (down) / (self->page_height + GAP);
  int fit = MIN (width - 2 * GAP, WIDEST_FIT);
  double breadth;
  double step;

  self->page_width = CLAMP ((int) (fit * self->zoom), NARROWEST, WIDEST);
  self->page_height = (int) ceil (self->page_width * self->paper_height / self->paper_width);
  breadth = MAX (self->page_width + 2 * GAP, width);
  step = self->page_height + GAP;

  gtk_adjustment_configure (across, middle * breadth - width / 2.0, 0, breadth, KEY_STEP,
                            width * 0.9, width);
  gtk_adjustment_configure (down, round (top * step), 0,
                            MAX (muster_page_view_get_count (self) * step + GAP, height), KEY_STEP,
                            height * 0.9, height);
}

static void
on_moved (MusterPageView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
count_more (gpointer data)
{
  MusterPageView *self = data;

  if (!muster_page_run_count_more (self->run))
    self->counting = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  on_moved (self);

  return self->counting != 0;
}

static gboolean
scroll_by_key (GtkWidget *widget, GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  GtkAdjustment *adjustment;
  int orientation;
  int pixels;

  g_variant_get (arguments, "(ii)", &orientation, &pixels);
  adjustment = MUSTER_PAGE_VIEW (widget)->adjustments[orientation];
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + pixels);

  return TRUE;
}

static void
set_adjustment (MusterPageView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **place = &self->adjustments[orientation];

  if (*place != NULL)
    g_signal_handlers_disconnect_by_data (*place, self);
  g_clear_object (place);
  *place = g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*place, "value-changed", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
}

static void
muster_page_view_get_property (GObject *object,
                               guint id,
                               GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, MUSTER_PAGE_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
muster_page_view_set_property (GObject *object,
                               guint id,
                               const GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (MUSTER_PAGE_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
muster_page_view_finalize (GObject *object)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (object);

  g_clear_handle_id (&self->counting, g_source_remove);
  g_clear_pointer (&self->run, muster_page_run_free);
  g_hash_table_unref (self->textures);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (muster_page_view_parent_class)->finalize (object);
}

static void
bind_arrow (GtkWidgetClass *widget_class, guint key, GtkOrientation orientation, int pixels)
{
  gtk_widget_class_add_binding (widget_class, key, 0, scroll_by_key, "(ii)", orientation, pixels);
}

static void
muster_page_view_class_init (MusterPageViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_page_view_get_property;
  object_class->set_property = muster_page_view_set_property;
  object_class->finalize = muster_page_view_finalize;
  widget_class->size_allocate = muster_page_view_size_allocate;
  widget_class->snapshot = muster_page_view_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  moved_signal = g_signal_new ("moved", MUSTER_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  bind_arrow (widget_class, GDK_KEY_Up, GTK_ORIENTATION_VERTICAL, -KEY_STEP);
  bind_arrow (widget_class, GDK_KEY_Down, GTK_ORIENTATION_VERTICAL, KEY_STEP);
  bind_arrow (widget_class, GDK_KEY_Left, GTK_ORIENTATION_HORIZONTAL, -KEY_STEP);
  bind_arrow (widget_class, GDK_KEY_Right, GTK_ORIENTATION_HORIZONTAL, KEY_STEP);

  gtk_widget_class_set_css_name (widget_class, "pageview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_page_view_init (MusterPageView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  self->zoom = 1;
  self->textures = new_textures ();
  muster_paper_get_size (MUSTER_PAPER_A4, &self->paper_width, &self->paper_height);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
muster_page_view_set_sheets (MusterPageView *self, GPtrArray *sheets, MusterPaper paper)
{
  g_clear_handle_id (&self->counting, g_source_remove);
  g_clear_pointer (&self->run, muster_page_run_free);
  g_hash_table_remove_all (self->textures);
  if (sheets == NULL)
    return;

  muster_paper_get_size (paper, &self->paper_width, &self->paper_height);
  self->run = muster_page_run_new (sheets, self->paper_width, self->paper_height);
  if (muster_page_run_count_more (self->run))
    self->counting = g_idle_add (count_more, self);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_VERTICAL], 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  on_moved (self);
}

void
muster_page_view_set_zoom (MusterPageView *self, double zoom)
{
  self->zoom = zoom;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  on_moved (self);
}

/* The point that counts slides down the view, so that the first page and the last both get a turn.
 */
guint
muster_page_view_get_page (MusterPageView *self)
{
  GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double height = gtk_adjustment_get_page_size (down);
  double range = MAX (gtk_adjustment_get_upper (down) - height, 1);

  return find_page (self, (int) (height * gtk_adjustment_get_value (down) / range));
}

guint
muster_page_view_get_count (MusterPageView *self)
{
  return self->run != NULL ? muster_page_run_get_count (self->run) : 0;
}

gboolean
muster_page_view_is_counting (MusterPageView *self)
{
  return self->counting != 0;
}
