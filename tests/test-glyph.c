#include "support.h"

#include "print/muster-glyph.h"

#define SIDE 48
#define INSET 8

typedef struct
{
  guint inked;
  guint stray; /* outside the glyph's square */
  guint8 darkest;
} Ink;

static Ink
draw (const char *name, double alpha)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  const guint8 *pixels;
  Ink ink = { 0 };

  cairo_set_source_rgba (cr, 0, 0, 0, alpha);
  muster_glyph_draw (cr, name, INSET, INSET, SIDE - 2 * INSET);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  pixels = cairo_image_surface_get_data (surface);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        guint8 level = pixels[y * cairo_image_surface_get_stride (surface) + x];

        ink.inked += level > 0;
        ink.stray += level > 0 && (MIN (x, y) < INSET || MAX (x, y) >= SIDE - INSET);
        ink.darkest = MAX (ink.darkest, level);
      }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return ink;
}

static void
assert_draws (const char *name)
{
  Ink ink;

  g_assert_true (muster_glyph_exists (name));
  ink = draw (name, 1);
  g_assert_cmpuint (ink.inked, >, SIDE);
  g_assert_cmpuint (ink.stray, ==, 0);
}

static void
test_every_game (void)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      for (const MusterType *type = (*game)->troop_types; type->id != NULL; type++)
        assert_draws (type->glyph);
      for (const MusterType *type = (*game)->terrain_types; type->id != NULL; type++)
        assert_draws (type->glyph);
      for (const MusterExtra *extra = (*game)->extras; extra->id != NULL; extra++)
        assert_draws (extra->glyph);
    }

  for (MusterStanding standing = 0; muster_standings[standing].id != NULL; standing++)
    assert_draws (muster_standing_get_glyph (standing));
  g_assert_false (muster_glyph_exists ("no-such-glyph"));
}

static void
test_translucent (void)
{
  g_assert_cmpuint (draw ("knight", 1).darkest, ==, 255);
  g_assert_cmpfloat_with_epsilon (draw ("knight", 0.5).darkest, 128, 2);
}

/* Draws in black, and returns the pixel at the middle, as 0xAARRGGBB. */
static guint32
get_middle (const char *name)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  guint32 pixel;

  muster_glyph_draw (cr, name, -SIDE / 2.0, -SIDE / 2.0, SIDE);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  memcpy (&pixel, cairo_image_surface_get_data (surface), sizeof pixel);
  cairo_surface_destroy (surface);

  return pixel;
}

static void
test_colour (void)
{
  g_assert_true (muster_glyph_has_colour ("block-knight-cavalry"));
  g_assert_false (muster_glyph_has_colour ("knight"));
  g_assert_cmphex (get_middle ("face-red"), ==, 0xffed333b);
  g_assert_cmphex (get_middle ("veteran"), ==, 0xff000000);
}

static void
test_leaves_context (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  double x, y;

  cairo_set_line_width (cr, 7);
  cairo_move_to (cr, 3, 4);
  muster_glyph_draw (cr, "assumed", 0, 0, INSET);
  muster_glyph_draw (cr, "assumed", 0, 0, 0);
  cairo_get_current_point (cr, &x, &y);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpfloat (cairo_get_line_width (cr), ==, 7);
  g_assert_cmpfloat (x, ==, 3);
  g_assert_cmpfloat (y, ==, 4);
  g_assert_true (cairo_in_clip (cr, SIDE - 1, SIDE - 1));

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/glyph/every-game", test_every_game);
  g_test_add_func ("/glyph/translucent", test_translucent);
  g_test_add_func ("/glyph/colour", test_colour);
  g_test_add_func ("/glyph/leaves-context", test_leaves_context);

  return g_test_run ();
}
