#include "print/muster-glyph-svg.h"

#include "print/muster-glyph-private.h"

static const char *const caps[] = {
  [CAIRO_LINE_CAP_BUTT] = "butt",
  [CAIRO_LINE_CAP_ROUND] = "round",
  [CAIRO_LINE_CAP_SQUARE] = "square",
};

static const char *const joins[] = {
  [CAIRO_LINE_JOIN_MITER] = "miter",
  [CAIRO_LINE_JOIN_ROUND] = "round",
  [CAIRO_LINE_JOIN_BEVEL] = "bevel",
};

/* Leaves the element's path data open. */
static void
open_path (GString *out, const MusterGlyphStep *step)
{
  const gint16 *point = step->points;

  g_string_append (out, "<path d=\"");
  for (const char *verb = step->verbs; *verb != '\0'; verb++)
    {
      guint n_points = *verb == 'C' ? 3 : *verb != 'Z';

      g_string_append_c (out, *verb);
      for (guint i = 0; i < n_points; i++, point += 2)
        g_string_append_printf (out, "%s%d %d", i > 0 ? " " : "", point[0], point[1]);
    }
}

static void
append_fill (GString *out, const MusterGlyphStep *step)
{
  open_path (out, step);
  if (step->colour != 0)
    g_string_append_printf (out, "\" fill=\"#%06x", step->colour);
  if (step->action == MUSTER_GLYPH_FILL_EVEN_ODD)
    g_string_append (out, "\" fill-rule=\"evenodd");
  g_string_append (out, "\"/>");
}

static void
append_stroke (GString *out, const MusterGlyphStep *step)
{
  open_path (out, step);
  g_string_append_printf (out,
                          "\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"%d\" "
                          "stroke-linecap=\"%s\" stroke-linejoin=\"%s\"",
                          step->width, caps[step->cap], joins[step->join]);
  if (step->dash[0] > 0)
    g_string_append_printf (out, " stroke-dasharray=\"%d %d\"", step->dash[0], step->dash[1]);
  g_string_append (out, "/>");
}

/* Opens a group whose ink keeps out of the step's path. */
static void
open_knock_out (GString *out, const MusterGlyph *glyph, gsize step)
{
  g_autofree char *id = g_strdup_printf ("%s.%" G_GSIZE_FORMAT, glyph->name, step);

  g_string_append_printf (out, "<clipPath id=\"%s\">", id);
  open_path (out, &glyph->steps[step]);
  g_string_append_printf (out, "M0 0H%dV%dH0Z\" clip-rule=\"evenodd\"/></clipPath>",
                          MUSTER_GLYPH_UNITS, MUSTER_GLYPH_UNITS);
  g_string_append_printf (out, "<g clip-path=\"url(#%s)\">", id);
}

void
muster_glyph_append_symbol (GString *out, const char *name)
{
  const MusterGlyph *glyph = muster_glyph_find (name);
  g_autoptr (GArray) saved_depths = g_array_new (FALSE, FALSE, sizeof (guint));
  guint depth = 0;

  g_return_if_fail (glyph != NULL);

  g_string_append_printf (out, "<symbol id=\"%s\" viewBox=\"0 0 %d %d\" fill=\"currentColor\">",
                          name, MUSTER_GLYPH_UNITS, MUSTER_GLYPH_UNITS);
  for (gsize i = 0; i < glyph->n_steps; i++)
    switch (glyph->steps[i].action)
      {
      case MUSTER_GLYPH_FILL:
      case MUSTER_GLYPH_FILL_EVEN_ODD:
        append_fill (out, &glyph->steps[i]);
        break;
      case MUSTER_GLYPH_STROKE:
        append_stroke (out, &glyph->steps[i]);
        break;
      case MUSTER_GLYPH_SAVE:
        g_array_append_val (saved_depths, depth);
        break;
      case MUSTER_GLYPH_KNOCK_OUT:
        open_knock_out (out, glyph, i);
        depth++;
        break;
      case MUSTER_GLYPH_RESTORE:
        for (; depth > g_array_index (saved_depths, guint, saved_depths->len - 1); depth--)
          g_string_append (out, "</g>");
        g_array_set_size (saved_depths, saved_depths->len - 1);
        break;
      }

  for (; depth > 0; depth--)
    g_string_append (out, "</g>");
  g_string_append (out, "</symbol>\n");
}
