#include "print/muster-canvas.h"

#include <pango/pangocairo.h>

/* A phrase's glyph and the space after it, in sizes of its type. */
#define GLYPH_SIZE 1.2
#define QUIET_GLYPH_SIZE 0.8
#define GLYPH_GAP 0.4

#define NEXT_GLYPH_GAP 1

#define BLANK_WIDTH 27
#define BLANK_HEIGHT 11.5
#define TALLEST_BLANK 15

/* So that any one text fits on a page, with its title and the foot. */
#define MAX_TEXT_SHARE 0.6

/* Lets a text into a box that was measured for it, whatever the rounding. */
#define TOLERANCE 0.05

typedef enum
{
  MARK_TEXT,
  MARK_GLYPH,
  MARK_FILL,
  MARK_FRAME,
  MARK_CIRCLE,
} MarkKind;

typedef struct
{
  MarkKind kind;
  MusterInk ink;
  MusterBox box;
  union
  {
    PangoLayout *layout;
    const char *glyph;
    double thickness;
  };
  double scale; /* of a layout */
} Mark;

/* A phrase as it has been set. */
typedef struct
{
  PangoLayout *layout;
  MusterBox text; /* within the layout */
  double glyph_size;
  double indent;
} Setting;

static const double ink_levels[] = {
  [MUSTER_INK_BLACK] = 0,
  [MUSTER_INK_GREY] = 0.62,
  [MUSTER_INK_WHITE] = 1,
};

static void
add_page (MusterCanvas *self)
{
  self->page = self->pages->len;
  g_ptr_array_add (self->pages, g_array_new (FALSE, FALSE, sizeof (Mark)));
}

static void
add_mark (MusterCanvas *self, Mark mark)
{
  GArray *marks = self->pages->pdata[self->page];

  g_array_append_val (marks, mark);
}

static MusterBox
get_square (MusterBox box)
{
  double side = MIN (box.width, box.height);

  return muster_box_inset (box, (box.width - side) / 2, (box.height - side) / 2);
}

static Setting
set_phrase (MusterCanvas *self, MusterPhrase phrase, MusterPen pen, double width, double height)
{
  double size = muster_style_get_size (pen.style);
  double unit = muster_style_get_scale (pen.style) / PANGO_SCALE;
  Setting setting = { 0 };
  PangoRectangle extents;

  if (phrase.is_blank)
    return (Setting){ .text = { 0, 0, BLANK_WIDTH, BLANK_HEIGHT } };
  if (phrase.glyph != NULL)
    setting.indent = setting.glyph_size = setting.text.height =
        (phrase.is_quiet ? QUIET_GLYPH_SIZE : GLYPH_SIZE) * size;
  if (phrase.next_glyph != NULL)
    setting.indent += NEXT_GLYPH_GAP + setting.glyph_size;
  if (phrase.text == NULL)
    return setting;

  if (phrase.glyph != NULL)
    setting.indent += GLYPH_GAP * size;
  setting.layout = muster_typesetter_set (self->typesetter, &phrase, pen.style, pen.alignment,
                                          width - setting.indent + TOLERANCE,
                                          MIN (height + TOLERANCE, self->max_text_height));
  pango_layout_get_extents (setting.layout, NULL, &extents);
  setting.text = (MusterBox){ extents.x * unit, 0, extents.width * unit, extents.height * unit };

  return setting;
}

static void
play_text (const Mark *mark, cairo_t *cr)
{
  cairo_save (cr);
  cairo_move_to (cr, mark->box.x, mark->box.y);
  cairo_scale (cr, mark->scale, mark->scale);
  pango_cairo_show_layout (cr, mark->layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
play_glyph (const Mark *mark, cairo_t *cr, MusterTypesetter *typesetter)
{
  double scale = mark->box.width / MUSTER_RECORDING_SIZE;

  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, mark->box.x, mark->box.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (
      cr, muster_typesetter_record_glyph (typesetter, mark->glyph, ink_levels[mark->ink]), 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static gboolean
is_outline (const Mark *mark)
{
  return mark->kind == MARK_FRAME || mark->kind == MARK_CIRCLE;
}

/* A unit's boxes and circles are many, and one stroke for them all is quicker in a PDF. */
static gboolean
share_stroke (const Mark *mark, const Mark *next)
{
  return next->kind == mark->kind && next->ink == mark->ink && next->thickness == mark->thickness;
}

/* Leaves an outline as a path, for the caller to stroke. */
static void
play_mark (const Mark *mark, cairo_t *cr, MusterTypesetter *typesetter)
{
  const MusterBox *box = &mark->box;

  switch (mark->kind)
    {
    case MARK_TEXT:
      play_text (mark, cr);
      break;
    case MARK_GLYPH:
      play_glyph (mark, cr, typesetter);
      break;
    case MARK_FILL:
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      cairo_fill (cr);
      break;
    case MARK_FRAME:
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      break;
    case MARK_CIRCLE:
      cairo_new_sub_path (cr);
      cairo_arc (cr, box->x + box->width / 2, box->y + box->height / 2, box->width / 2, 0,
                 2 * G_PI);
      break;
    }
}

MusterCanvas *
muster_canvas_new (MusterTypesetter *typesetter, double width, double height)
{
  MusterCanvas *self = g_new0 (MusterCanvas, 1);

  self->typesetter = typesetter;
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->width = width;
  self->bottom = height;
  self->max_text_height = MAX_TEXT_SHARE * height;
  add_page (self);

  return self;
}

void
muster_canvas_free (MusterCanvas *self)
{
  g_ptr_array_unref (self->pages);
  g_free (self);
}

void
muster_canvas_turn_page (MusterCanvas *self)
{
  add_page (self);
  self->y = self->top;
}

gboolean
muster_canvas_make_room (MusterCanvas *self, double height)
{
  if (self->y + height <= self->bottom + TOLERANCE || self->y <= self->top)
    return FALSE;

  muster_canvas_turn_page (self);

  return TRUE;
}

MusterBox
muster_canvas_advance (MusterCanvas *self, double height)
{
  MusterBox box = { 0, self->y, self->width, height };

  self->y += height;

  return box;
}

double
muster_canvas_measure_width (MusterCanvas *self, MusterPhrase phrase, MusterStyle style)
{
  Setting setting = set_phrase (self, phrase, (MusterPen){ style }, MUSTER_UNBOUNDED, 0);

  return setting.indent + setting.text.width;
}

double
muster_canvas_measure_height (MusterCanvas *self,
                              MusterPhrase phrase,
                              MusterStyle style,
                              double width)
{
  return set_phrase (self, phrase, (MusterPen){ style }, width, self->max_text_height).text.height;
}

void
muster_canvas_write (MusterCanvas *self, MusterPhrase phrase, MusterPen pen, MusterBox box)
{
  Setting setting = set_phrase (self, phrase, pen, box.width, box.height);
  int n_lines = setting.layout != NULL ? pango_layout_get_line_count (setting.layout) : 1;
  double spare = box.width - setting.indent - setting.text.width;

  if (pen.alignment != PANGO_ALIGN_LEFT)
    box.x += pen.alignment == PANGO_ALIGN_CENTER ? spare / 2 : spare;
  if (phrase.is_blank)
    setting.text.height = CLAMP (box.height - 4, BLANK_HEIGHT, TALLEST_BLANK);
  box.y += (box.height - setting.text.height) / 2;

  if (phrase.is_blank)
    muster_canvas_frame (self, MUSTER_HAIRLINE,
                         (MusterBox){ box.x, box.y, BLANK_WIDTH, setting.text.height });
  muster_canvas_glyph (
      self, phrase.glyph, pen.ink,
      (MusterBox){ box.x, box.y, setting.glyph_size, setting.text.height / n_lines });
  muster_canvas_glyph (self, phrase.next_glyph, pen.ink,
                       (MusterBox){ box.x + setting.glyph_size + NEXT_GLYPH_GAP, box.y,
                                    setting.glyph_size, setting.text.height / n_lines });
  box.x += setting.indent - setting.text.x;
  if (setting.layout != NULL)
    add_mark (self, (Mark){ MARK_TEXT, pen.ink, box, .layout = setting.layout,
                            .scale = muster_style_get_scale (pen.style) });
}

void
muster_canvas_glyph (MusterCanvas *self, const char *glyph, MusterInk ink, MusterBox box)
{
  if (glyph != NULL)
    add_mark (self, (Mark){ MARK_GLYPH, ink, get_square (box), .glyph = glyph });
}

void
muster_canvas_circle (MusterCanvas *self, MusterBox box)
{
  add_mark (self, (Mark){ MARK_CIRCLE, MUSTER_INK_BLACK, get_square (box),
                          .thickness = MUSTER_HAIRLINE });
}

void
muster_canvas_fill (MusterCanvas *self, MusterInk ink, MusterBox box)
{
  add_mark (self, (Mark){ MARK_FILL, ink, box });
}

void
muster_canvas_frame (MusterCanvas *self, double thickness, MusterBox box)
{
  add_mark (self, (Mark){ MARK_FRAME, MUSTER_INK_BLACK, box, .thickness = thickness });
}

void
muster_canvas_underline (MusterCanvas *self, MusterInk ink, double thickness, MusterBox box)
{
  muster_canvas_fill (self, ink,
                      (MusterBox){ box.x, box.y + box.height - thickness, box.width, thickness });
}

void
muster_canvas_play (const MusterCanvas *self, guint page, cairo_t *cr)
{
  const GArray *marks = self->pages->pdata[page];

  cairo_new_path (cr);
  for (guint i = 0; i < marks->len; i++)
    {
      const Mark *mark = &g_array_index (marks, Mark, i);
      double level = ink_levels[mark->ink];

      cairo_set_source_rgb (cr, level, level, level);
      play_mark (mark, cr, self->typesetter);
      if (is_outline (mark) && (i + 1 == marks->len || !share_stroke (mark, mark + 1)))
        {
          cairo_set_line_width (cr, mark->thickness);
          cairo_stroke (cr);
        }
    }
}
