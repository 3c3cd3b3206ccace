/* SPDX-License-Identifier: MIT */

#include "print/muster-glyph.h"

#include <stdlib.h>
#include <string.h>

#include "print/muster-glyph-private.h"

#define SVG_MITER_LIMIT 4

static int
compare_name (const void *name, const void *glyph)
{
  return strcmp (name, ((const MusterGlyph *) glyph)->name);
}

const MusterGlyph *
muster_glyph_find (const char *name)
{
  return bsearch (name, muster_glyphs, muster_n_glyphs, sizeof (MusterGlyph), compare_name);
}

static void
trace_path (cairo_t *cr, const MusterGlyphStep *step)
{
  const gint16 *p = step->points;

  for (const char *verb = step->verbs; *verb != '\0'; verb++)
    switch (*verb)
      {
      case 'M':
        cairo_move_to (cr, p[0], p[1]);
        p += 2;
        break;
      case 'L':
        cairo_line_to (cr, p[0], p[1]);
        p += 2;
        break;
      case 'C':
        cairo_curve_to (cr, p[0], p[1], p[2], p[3], p[4], p[5]);
        p += 6;
        break;
      case 'Z':
        cairo_close_path (cr);
        break;
      default:
        g_assert_not_reached ();
      }
}

static void
stroke_path (cairo_t *cr, const MusterGlyphStep *step)
{
  const double dash[] = { step->dash[0], step->dash[1] };

  cairo_set_line_width (cr, step->width);
  cairo_set_line_cap (cr, step->cap);
  cairo_set_line_join (cr, step->join);
  cairo_set_miter_limit (cr, SVG_MITER_LIMIT);
  cairo_set_dash (cr, dash, step->dash[0] > 0 ? 2 : 0, 0);
  cairo_stroke (cr);
}

static double
get_channel (guint32 colour, guint shift)
{
  return ((colour >> shift) & G_MAXUINT8) / (double) G_MAXUINT8;
}

static void
fill_path (cairo_t *cr, const MusterGlyphStep *step, cairo_fill_rule_t rule)
{
  cairo_save (cr);
  if (step->colour != 0)
    cairo_set_source_rgb (cr, get_channel (step->colour, 16), get_channel (step->colour, 8),
                          get_channel (step->colour, 0));
  cairo_set_fill_rule (cr, rule);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
run_step (cairo_t *cr, const MusterGlyphStep *step)
{
  trace_path (cr, step);

  switch (step->action)
    {
    case MUSTER_GLYPH_FILL:
      fill_path (cr, step, CAIRO_FILL_RULE_WINDING);
      break;
    case MUSTER_GLYPH_FILL_EVEN_ODD:
      fill_path (cr, step, CAIRO_FILL_RULE_EVEN_ODD);
      break;
    case MUSTER_GLYPH_STROKE:
      stroke_path (cr, step);
      break;
    case MUSTER_GLYPH_SAVE:
      cairo_save (cr);
      break;
    case MUSTER_GLYPH_KNOCK_OUT:
      cairo_rectangle (cr, 0, 0, MUSTER_GLYPH_UNITS, MUSTER_GLYPH_UNITS);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      cairo_clip (cr);
      break;
    case MUSTER_GLYPH_RESTORE:
      cairo_restore (cr);
      break;
    default:
      g_assert_not_reached ();
    }
}

static void
paint_glyph (cairo_t *cr, const MusterGlyph *glyph)
{
  double red, green, blue, alpha = 1;

  /* A translucent colour, such as the theme's for text, would darken where shapes overlap. */
  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  if (alpha < 1)
    {
      cairo_push_group (cr);
      cairo_set_source_rgb (cr, red, green, blue);
    }

  for (gsize i = 0; i < glyph->n_steps; i++)
    run_step (cr, &glyph->steps[i]);

  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
}

gboolean
muster_glyph_exists (const char *name)
{
  g_return_val_if_fail (name != NULL, FALSE);

  return muster_glyph_find (name) != NULL;
}

gboolean
muster_glyph_has_colour (const char *name)
{
  const MusterGlyph *glyph = muster_glyph_find (name);

  for (gsize i = 0; glyph != NULL && i < glyph->n_steps; i++)
    if (glyph->steps[i].colour != 0)
      return TRUE;

  return FALSE;
}

void
muster_glyph_draw (cairo_t *cr, const char *name, double x, double y, double size)
{
  const MusterGlyph *glyph;
  cairo_path_t *callers_path;

  g_return_if_fail (cr != NULL);
  g_return_if_fail (name != NULL);

  glyph = muster_glyph_find (name);
  g_return_if_fail (glyph != NULL);

  /* Scaling by zero would put the context in an error state for good. */
  if (size <= 0)
    return;

  /* The path is no part of what cairo_save() keeps. */
  callers_path = cairo_copy_path (cr);
  cairo_new_path (cr);

  cairo_save (cr);
  cairo_rectangle (cr, x, y, size, size);
  cairo_clip (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / MUSTER_GLYPH_UNITS, size / MUSTER_GLYPH_UNITS);
  paint_glyph (cr, glyph);
  cairo_restore (cr);

  cairo_append_path (cr, callers_path);
  cairo_path_destroy (callers_path);
}
