#include "gui/table/muster-odds-bar.h"

#include "gui/table/muster-side-style.h"

#include <math.h>

#define GAP 2
#define NEUTRAL_ALPHA 0.4F

typedef struct
{
  float chance;
  MusterSubject side;
} Stretch;

struct _MusterOddsBar
{
  GtkWidget parent_instance;

  GArray *stretches;
};

G_DEFINE_FINAL_TYPE (MusterOddsBar, muster_odds_bar, GTK_TYPE_WIDGET)

static GdkRGBA
get_colour (GtkWidget *widget, MusterSubject side)
{
  GdkRGBA colour;

  if (side != MUSTER_NOBODY)
    return muster_side_get_ground (side, widget);

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  colour.alpha *= NEUTRAL_ALPHA;

  return colour;
}

static void
muster_odds_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GArray *stretches = MUSTER_ODDS_BAR (widget)->stretches;
  float length = (float) (gtk_widget_get_height (widget) + GAP);
  float sum = 0;

  for (guint i = 0; i < stretches->len; i++)
    {
      const Stretch *stretch = &g_array_index (stretches, Stretch, i);
      GdkRGBA colour = get_colour (widget, stretch->side);
      float top = roundf (sum * length);

      sum += stretch->chance;
      gtk_snapshot_append_color (snapshot, &colour,
                                 &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (widget),
                                                      MAX (roundf (sum * length) - GAP - top, 1)));
    }
}

static void
muster_odds_bar_finalize (GObject *object)
{
  g_array_unref (MUSTER_ODDS_BAR (object)->stretches);

  G_OBJECT_CLASS (muster_odds_bar_parent_class)->finalize (object);
}

static void
muster_odds_bar_class_init (MusterOddsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_odds_bar_finalize;
  widget_class->snapshot = muster_odds_bar_snapshot;

  gtk_widget_class_set_css_name (widget_class, "oddsbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_odds_bar_init (MusterOddsBar *self)
{
  self->stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

gboolean
muster_odds_bar_show (MusterOddsBar *self, const GPtrArray *outcomes)
{
  g_array_set_size (self->stretches, 0);
  for (guint i = 0; i < outcomes->len; i++)
    {
      const MusterOffer *outcome = outcomes->pdata[i];
      Stretch stretch = { (float) outcome->chance, outcome->side };

      if (stretch.chance > 0)
        g_array_append_val (self->stretches, stretch);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return self->stretches->len > 0;
}
