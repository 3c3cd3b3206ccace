#include "gui/table/line/muster-score-view.h"

#include "core/muster-text.h"
#include "gui/table/line/muster-sketch.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 44
#define LARGE_ZOOM 1.5F
#define SMALL_TEXT 11
#define LABEL_TEXT 14
#define LIMIT_TEXT 21
#define VALUE_TEXT 36
#define COMPACT_VALUE_TEXT 28
#define LABEL_ROOM 180
#define COMPACT_LABEL_ROOM 64
#define BOX_SIZE 30
#define SMALLEST_BOX_SIZE 14
#define BOX_GAP 4
#define BOXES_MARGIN 10
#define MOST_BOXES 12

struct _MusterScoreView
{
  GtkWidget parent_instance;

  const MusterScore *score;
  MusterScoreSize size;
  char *signature;
  int least_width;
  int natural_width;
};

G_DEFINE_FINAL_TYPE (MusterScoreView, muster_score_view, GTK_TYPE_WIDGET)

/* The words, and where each part of them ends. */
typedef struct
{
  char *value_text;
  char *limit_text;
  MusterWords label;
  MusterWords caption;
  MusterWords value;
  MusterWords limit;
  float label_end;
  float value_end;
  float end;
} Wording;

static void
wording_clear (Wording *wording)
{
  g_free (wording->value_text);
  g_free (wording->limit_text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wording, wording_clear)

static char *
format_value (const MusterScore *score)
{
  return score->value != MUSTER_UNKNOWN ? g_strdup_printf ("%d", score->value) : g_strdup ("?");
}

static Wording
word (MusterScoreView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const MusterScore *score = self->score;
  gboolean is_compact = self->size == MUSTER_SCORE_COMPACT;
  Wording words = {
    .value_text = format_value (score),
    /* Translators: it follows a score, as in “2 of 5”. */
    .limit_text = score->limit > 0 ? g_strdup_printf (_ ("of %d"), score->limit) : NULL,
    .label = is_compact ? (MusterWords){ score->short_label, SMALL_TEXT, FALSE, COMPACT_LABEL_ROOM }
                        : (MusterWords){ score->label, LABEL_TEXT, FALSE, LABEL_ROOM },
    .caption = { is_compact ? NULL : score->caption, SMALL_TEXT, FALSE, LABEL_ROOM },
  };

  words.value =
      (MusterWords){ words.value_text, is_compact ? COMPACT_VALUE_TEXT : VALUE_TEXT, TRUE };
  words.limit = (MusterWords){ words.limit_text, is_compact ? LABEL_TEXT : LIMIT_TEXT, TRUE };
  words.label_end = MAX (muster_words_measure (words.label, widget),
                         muster_words_measure (words.caption, widget));

  /* Every digit has a nought's room, so that a new value moves nothing. */
  words.value_end =
      words.label_end + (is_compact ? 4.0F : 10.0F) +
      (float) strlen (words.value_text) *
          muster_words_measure ((MusterWords){ "0", words.value.pixels, TRUE }, widget);
  words.end =
      words.value_end + (score->limit > 0 ? 3 + muster_words_measure (words.limit, widget) : 0);

  return words;
}

static int
count_boxes (MusterScoreView *self)
{
  return self->size != MUSTER_SCORE_COMPACT && self->score->limit <= MOST_BOXES
             ? MAX (self->score->limit, 0)
             : 0;
}

static float
get_zoom (MusterScoreView *self)
{
  return muster_sketch_get_text_zoom (GTK_WIDGET (self)) *
         (self->size == MUSTER_SCORE_LARGE ? LARGE_ZOOM : 1);
}

/* Returns whether they have changed. */
static gboolean
update_widths (MusterScoreView *self)
{
  g_auto (Wording) words = word (self);
  int count = count_boxes (self);
  int boxes = count > 0 ? BOXES_MARGIN + count * (BOX_SIZE + BOX_GAP) : 0;
  int least = (int) ceilf (words.end * muster_sketch_get_text_zoom (GTK_WIDGET (self)));
  int natural = (int) ceilf ((words.end + (float) boxes) * get_zoom (self));
  gboolean has_changed = least != self->least_width || natural != self->natural_width;

  self->least_width = least;
  self->natural_width = natural;

  return has_changed;
}

static void
draw_box (MusterScoreView *self, MusterSketch *sketch, graphene_rect_t box, gboolean is_filled)
{
  gboolean is_gain = self->score->is_gain;
  float radius = box.size.width / 5;
  float inset = roundf (box.size.width / 4.4F);
  GdkRGBA ink = muster_sketch_faint (sketch, 0.45F);

  if (is_filled)
    {
      muster_sketch_fill (
          sketch, box, radius,
          muster_color_look_up (sketch->widget, is_gain ? "accent_bg_color" : "error_bg_color"));
      ink = muster_color_look_up (sketch->widget, is_gain ? "accent_fg_color" : "error_fg_color");
    }
  else
    muster_sketch_outline (sketch, box, radius, 1.5F, muster_sketch_faint (sketch, 0.25F));

  muster_sketch_glyph (sketch, is_filled && !is_gain ? "close" : self->score->glyph,
                       box.origin.x + inset, box.origin.y + inset, box.size.width - 2 * inset, ink);
}

static void
muster_score_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterScoreView *self = MUSTER_SCORE_VIEW (widget);
  g_auto (Wording) words = word (self);
  float zoom = MIN (get_zoom (self), (float) gtk_widget_get_width (widget) / words.end);
  MusterSketch sketch = muster_sketch_begin (widget, zoom, 2);
  GdkRGBA faint = muster_sketch_faint (&sketch, 0.75F);
  int count = count_boxes (self);
  float pitch = floorf ((sketch.width - words.end - BOXES_MARGIN) / (float) MAX (count, 1));
  float size = MIN (pitch - BOX_GAP, BOX_SIZE);
  float middle = floorf (sketch.height / 2);
  float baseline = middle + (float) words.value.pixels * 0.36F;
  float label_baseline = middle + (muster_text_is_empty (words.caption.text) ? 5.0F : -2.0F);
  float x;

  if (size < SMALLEST_BOX_SIZE)
    count = 0;
  x = floorf ((sketch.width - words.end -
               (count > 0 ? BOXES_MARGIN + (float) count * (size + BOX_GAP) : 0)) /
              2);

  muster_sketch_write (&sketch, words.label, x + words.label_end,
                       self->size == MUSTER_SCORE_COMPACT ? baseline : label_baseline, 1, faint);
  muster_sketch_write (&sketch, words.caption, x + words.label_end, middle + 13, 1, faint);
  muster_sketch_write (&sketch, words.value, x + words.value_end, baseline, 1, sketch.ink);
  muster_sketch_write (&sketch, words.limit, x + words.end, baseline, 1, faint);

  x += words.end + BOXES_MARGIN + BOX_GAP;
  for (int i = 0; i < count; i++)
    draw_box (
        self, &sketch,
        muster_rect (x + (float) i * (size + BOX_GAP), middle - floorf (size / 2), size, size),
        i < self->score->value);
  muster_sketch_finish (&sketch, snapshot);
}

static void
muster_score_view_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           G_GNUC_UNUSED int for_size,
                           int *minimum,
                           int *natural,
                           G_GNUC_UNUSED int *minimum_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
  MusterScoreView *self = MUSTER_SCORE_VIEW (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = (int) (HEIGHT * get_zoom (self));
      return;
    }

  update_widths (self);
  *minimum = self->least_width;
  *natural = self->natural_width;
}

static void
muster_score_view_finalize (GObject *object)
{
  g_free (MUSTER_SCORE_VIEW (object)->signature);

  G_OBJECT_CLASS (muster_score_view_parent_class)->finalize (object);
}

static void
muster_score_view_class_init (MusterScoreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_score_view_finalize;
  widget_class->measure = muster_score_view_measure;
  widget_class->snapshot = muster_score_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "score");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
muster_score_view_init (G_GNUC_UNUSED MusterScoreView *self)
{
}

static char *
describe (const MusterScore *score)
{
  GString *text = g_string_new (NULL);
  g_autofree char *value = format_value (score);

  if (score->limit > 0)
    /* Translators: a score, as in “Key units lost: 2 of 5”. */
    g_string_printf (text, _ ("%s: %s of %d"), score->label, value, score->limit);
  else
    /* Translators: a score, as in “Initiative: 6”. */
    g_string_printf (text, C_ ("score", "%s: %s"), score->label, value);
  muster_text_join (text, "\n", score->caption);
  if (score->tap != NULL)
    muster_text_join (text, "\n", score->tap->label);

  return g_string_free (text, FALSE);
}

void
muster_score_view_show (MusterScoreView *self, const MusterScore *score, MusterScoreSize size)
{
  g_autofree char *description = describe (score);
  GString *signature = g_string_new (description);

  self->score = score;
  self->size = size;
  g_string_append_printf (signature, "\n%d", size);
  muster_signature_add (signature, score->short_label);
  muster_signature_add (signature, score->glyph);
  if (!muster_signature_replace (&self->signature, signature))
    return;

  muster_widget_explain (self, description);
  if (update_widths (self))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MusterScore *
muster_score_view_get_score (MusterScoreView *self)
{
  return self->score;
}
