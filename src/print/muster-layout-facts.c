/* Labels with values: as fields across the page, and as facts in columns. */

#include "print/muster-layout.h"

#define LABEL_GAP 6
#define FIELD_HEIGHT 14
#define BLANK_FIELD_WIDTH 60
#define FACT_PADDING 1
#define BOX_PADDING 5
#define BOX_MARGIN 2.5

/* A fact, fitted to a column. */
typedef struct
{
  MusterStyle label_style;
  MusterStyle value_style;
  double label_width;
  double height;
} Fit;

static double
measure_field_label (MusterCanvas *canvas, const MusterFact *field)
{
  return muster_canvas_measure_width (canvas, field->label, MUSTER_STYLE_CAPITALS) + LABEL_GAP;
}

/* The width that a field would like, with its label and the gap after it. */
static double
measure_field (MusterCanvas *canvas, const MusterFact *field)
{
  double value = muster_canvas_measure_width (canvas, field->value, MUSTER_STYLE_BODY);

  return measure_field_label (canvas, field) + (value > 0 ? value + LABEL_GAP : BLANK_FIELD_WIDTH) +
         MUSTER_COLUMN_GAP;
}

/* Draws the fields from @first to before @end side by side, each with @extra more than it asks. */
static void
draw_fields (MusterCanvas *canvas, const MusterFact *first, const MusterFact *end, double extra)
{
  /* Only a field that is alone in its row can wrap. */
  double text = muster_canvas_measure_height (canvas, first->value, MUSTER_STYLE_BODY,
                                              canvas->width - measure_field_label (canvas, first));
  double height = MAX (FIELD_HEIGHT, text + 2 * FACT_PADDING);
  MusterBox row;

  muster_canvas_make_room (canvas, height);
  row = muster_canvas_advance (canvas, height);

  for (const MusterFact *field = first; field < end; field++)
    {
      MusterBox line = muster_box_cut_left (&row, measure_field (canvas, field) + extra);
      MusterBox label = muster_box_cut_left (&line, measure_field_label (canvas, field));

      muster_box_cut_right (&line, MUSTER_COLUMN_GAP);
      muster_canvas_write (canvas, field->label, (MusterPen){ MUSTER_STYLE_CAPITALS },
                           muster_box_cut_top (&label, FIELD_HEIGHT + FACT_PADDING));
      muster_canvas_write (canvas, field->value, (MusterPen){ MUSTER_STYLE_BODY }, line);
      muster_layout_row_rule (canvas, TRUE, line);
    }
}

void
muster_layout_fields (MusterCanvas *canvas, const GArray *fields)
{
  const MusterFact *all = (const MusterFact *) fields->data;

  for (guint first = 0, end = 0; first < fields->len; first = end)
    {
      double spare = canvas->width + MUSTER_COLUMN_GAP;

      do
        spare -= measure_field (canvas, &all[end++]);
      while (end < fields->len && measure_field (canvas, &all[end]) <= spare);

      canvas->y += first > 0 ? LABEL_GAP : 0;
      draw_fields (canvas, &all[first], &all[end], spare / (end - first));
    }
}

static Fit
fit_fact (MusterCanvas *canvas, const MusterFact *fact, double width)
{
  Fit fit = { fact->is_boxed ? MUSTER_STYLE_SECTION : MUSTER_STYLE_SMALL,
              fact->is_boxed ? MUSTER_STYLE_BODY : MUSTER_STYLE_SMALL };
  double inside = width - LABEL_GAP - (fact->is_boxed ? 2 * BOX_PADDING : 0);
  double label = muster_canvas_measure_width (canvas, fact->label, fit.label_style);
  double value = muster_canvas_measure_width (canvas, fact->value, fit.value_style);

  fit.label_width = MIN (label, MAX (inside - value, inside / 2));
  label = muster_canvas_measure_height (canvas, fact->label, fit.label_style, fit.label_width);
  value =
      muster_canvas_measure_height (canvas, fact->value, fit.value_style, inside - fit.label_width);
  fit.height = MAX (label, value) + 2 * (fact->is_boxed ? BOX_PADDING + BOX_MARGIN : FACT_PADDING);

  return fit;
}

static void
draw_fact (MusterCanvas *canvas, const MusterFact *fact, const Fit *fit, MusterBox box)
{
  if (fact->is_boxed)
    {
      muster_canvas_frame (canvas, MUSTER_HEAVY_LINE,
                           muster_box_inset (box, MUSTER_HEAVY_LINE / 2, BOX_MARGIN));
      box = muster_box_inset (box, BOX_PADDING, 0);
    }

  muster_canvas_write (canvas, fact->label, (MusterPen){ fit->label_style },
                       muster_box_cut_left (&box, fit->label_width));
  muster_box_cut_left (&box, LABEL_GAP);
  muster_canvas_write (canvas, fact->value, (MusterPen){ fit->value_style, PANGO_ALIGN_RIGHT },
                       box);
}

/* The end of the run of @facts, from @first, that fits in @column; it is at least one long. */
static guint
fit_facts (
    MusterCanvas *canvas, const GArray *facts, guint first, MusterBox *column, gboolean draws)
{
  guint i;

  for (i = first; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);
      Fit fit = fit_fact (canvas, fact, column->width);
      MusterBox box;

      if (i > first && fit.height > column->height)
        break;
      box = muster_box_cut_top (column, fit.height);
      if (draws)
        draw_fact (canvas, fact, &fit, box);
    }

  return i;
}

static MusterBox
get_facts_column (MusterCanvas *canvas, const GArray *sections, guint index)
{
  MusterBox page = { 0, canvas->y, canvas->width, canvas->bottom - canvas->y };

  return muster_box_get_column (page, index, sections->len, MUSTER_COLUMN_GAP);
}

static double
measure_facts (MusterCanvas *canvas, const GArray *sections, const guint *next)
{
  double height = 0;

  for (guint i = 0; i < sections->len; i++)
    {
      MusterBox column = { 0, 0, get_facts_column (canvas, sections, i).width, MUSTER_UNBOUNDED };

      fit_facts (canvas, g_array_index (sections, MusterSection, i).items, next[i], &column, FALSE);
      height = MAX (height, column.y);
    }

  return height;
}

/* Draws what fits on this page of each section's facts from @next onwards, and updates @next. */
static void
draw_facts (MusterCanvas *canvas, const GArray *sections, guint *next, double head_height)
{
  double end = canvas->y;

  for (guint i = 0; i < sections->len; i++)
    {
      const MusterSection *section = &g_array_index (sections, MusterSection, i);
      MusterBox column = get_facts_column (canvas, sections, i);

      if (next[i] == section->items->len)
        continue;

      muster_layout_ruled_title (canvas, (MusterPhrase){ section->title },
                                 muster_box_cut_top (&column, head_height));
      muster_box_cut_top (&column, BOX_MARGIN);
      next[i] = fit_facts (canvas, section->items, next[i], &column, TRUE);
      end = MAX (end, column.y);
    }

  canvas->y = end;
}

void
muster_layout_facts (MusterCanvas *canvas, const MusterDensity *density, const GArray *sections)
{
  g_autofree guint *next = g_new0 (guint, sections->len);
  double head_height = muster_density_get_head_height (density);
  double height;

  while ((height = measure_facts (canvas, sections, next)) > 0)
    {
      muster_canvas_make_room (canvas, head_height + BOX_MARGIN + height);
      draw_facts (canvas, sections, next, head_height);
    }
}
