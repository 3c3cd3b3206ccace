#include "gui/table/line/muster-tile-face.h"

#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-style.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define PADDING 5
#define TIGHT_WIDTH 56
#define THREE_LINE_WIDTH 68 /* below which a name may need three lines */
#define HEAD_HEIGHT 17
#define FIGURE_HEIGHT 23
#define TALL_TOP 68 /* from here the glyph stands above the figure, and not beside it */
#define MARK_SIZE 13
#define SMALLEST_GLYPH 16
#define SMALLEST_TEXT 10
#define SMALL_TEXT 11
#define LABEL_TEXT 12
#define REST_TEXT 14
#define FIGURE_TEXT 21
#define PIP_PITCH 15
#define SMALL_PIP_PITCH 10
#define SMALLEST_PIP_PITCH 8
#define TALLY_PITCH 10
#define TAG_HEIGHT 18
#define TAG_GLYPH 11
#define TAG_PITCH 19
#define SMALLEST_TAG_PITCH 13
#define SPENT_VEIL 0.5F

static const GdkRGBA white = { 1, 1, 1, 1 };

static gboolean
is_dark (const MusterSketch *sketch)
{
  return sketch->paper.green < sketch->ink.green;
}

static void
draw_ground (MusterSketch *sketch, const MusterTile *tile, MusterTilePart lit)
{
  GdkRGBA color = muster_side_get_ground (muster_side_of (tile->unit), sketch->widget);
  float step = is_dark (sketch) ? 0.09F : 0.2F;
  float top_strength = tile->is_selected ? 1 : step * (lit == MUSTER_TILE_PART_TOP ? 3 : 2.2F);
  float strip_strength = step * (lit == MUSTER_TILE_PART_STRIP ? 1.8F : 1.1F);
  GdkRGBA top = muster_sketch_tint (sketch, color, top_strength);
  float seam = sketch->height - MUSTER_TILE_STRIP_HEIGHT;
  float width = sketch->width;

  muster_sketch_fill (sketch, muster_rect (0, seam / 2, width, sketch->height - seam / 2),
                      MUSTER_TILE_RADIUS, muster_sketch_tint (sketch, color, strip_strength));
  muster_sketch_fill (sketch, muster_rect (0, 0, width, seam), MUSTER_TILE_RADIUS, top);
  muster_sketch_fill (sketch, muster_rect (0, seam / 2, width, seam / 2), 0, top);
  if (tile->is_due)
    muster_sketch_fill (sketch, muster_rect (PADDING, seam - 1, width - 2 * PADDING, 3), 1.5F,
                        sketch->side);
}

/* On a tight tile the margins and the marks give way, so that the label stays whole. */
static void
draw_head (MusterSketch *sketch, const MusterTile *tile, GdkRGBA ink)
{
  gboolean is_tight = sketch->width < TIGHT_WIDTH;
  float padding = is_tight ? 3 : PADDING;
  float mark = is_tight ? MARK_SIZE - 3 : MARK_SIZE;
  float key_left = sketch->width - (tile->is_key ? mark + padding - 1 : 2);
  MusterWords label = { tile->label, is_tight ? SMALL_TEXT : LABEL_TEXT, TRUE,
                        (int) (key_left - padding) + 1 };
  float end = padding + muster_sketch_write (sketch, label, padding, HEAD_HEIGHT - 2, 0, ink);
  float star = MARK_SIZE - 2;

  if (tile->is_key)
    muster_sketch_glyph (sketch, "key", key_left, (HEAD_HEIGHT + 4 - mark) / 2, mark, ink);

  if (tile->is_veteran && end + star + 1 < key_left)
    muster_sketch_glyph (sketch, "veteran", end + 1, 5, star, ink);
  else if (tile->is_veteran)
    muster_sketch_glyph (sketch, "veteran", sketch->width - star - 3, HEAD_HEIGHT - 2, star, ink);
}

static void
draw_body (MusterSketch *sketch, const MusterTile *tile, GdkRGBA ink, GdkRGBA glyph_ink)
{
  MusterWords figure = { tile->figure, FIGURE_TEXT, TRUE };
  MusterWords rest = { tile->figure_rest, REST_TEXT, TRUE };
  float seam = sketch->height - MUSTER_TILE_STRIP_HEIGHT;
  float lead = muster_words_measure (figure, sketch->widget);
  float baseline = seam - 5;
  float width;
  float left;

  if (lead + muster_words_measure (rest, sketch->widget) >
      sketch->width - 4 - (seam < TALL_TOP ? 1.5F * SMALLEST_GLYPH : 0))
    rest.pixels = SMALL_TEXT;
  rest.room = (int) MAX (sketch->width - lead, 1);
  width = lead + muster_words_measure (rest, sketch->widget);
  left = (sketch->width - width) / 2;

  if (seam >= TALL_TOP)
    {
      float room = seam - HEAD_HEIGHT - FIGURE_HEIGHT;
      float size = MIN (room, sketch->width - 2 * PADDING);

      muster_sketch_glyph (sketch, tile->glyph, (sketch->width - size) / 2,
                           HEAD_HEIGHT + (room - size) / 2, size, glyph_ink);
    }
  else if (sketch->width - width - PADDING >= SMALLEST_GLYPH)
    {
      float size = MIN (seam - HEAD_HEIGHT - 2, sketch->width - width - PADDING);
      float middle = (seam + HEAD_HEIGHT) / 2 - 1;

      muster_sketch_glyph (sketch, tile->glyph, left - size / 2 - 1, middle - size / 2, size,
                           glyph_ink);
      left += size / 2;
      baseline = middle + 8;
    }

  muster_sketch_write (sketch, figure, left, baseline, 0, ink);
  muster_sketch_write (sketch, rest, left + lead, baseline, 0, ink);
}

/* For more pips than there is room for. */
static void
draw_fraction (MusterSketch *sketch, int count, int limit, float middle, GdkRGBA ink)
{
  g_autofree char *text = g_strdup_printf ("%d/%d", count, limit);

  muster_sketch_write (sketch, (MusterWords){ text, SMALL_TEXT, TRUE }, sketch->width / 2,
                       middle + 4, 0.5F, ink);
}

static void
draw_pips (MusterSketch *sketch, const MusterTile *tile, float middle, float most_pitch)
{
  int count = MAX (MAX (tile->max_hits, tile->hits), 1);
  float pitch = MIN (most_pitch, floorf ((sketch->width - 4) / (float) count));
  float size = pitch - (pitch < PIP_PITCH ? 2 : 3);
  float left = roundf ((sketch->width - pitch * (float) (count - 1) - size) / 2);
  GdkRGBA red = muster_color_look_up (sketch->widget, "error_color");

  if (pitch < SMALLEST_PIP_PITCH)
    {
      draw_fraction (sketch, tile->hits, tile->max_hits, middle, sketch->ink);
      return;
    }

  for (int i = 0; i < MAX (tile->max_hits, tile->hits); i++)
    {
      graphene_rect_t pip = muster_rect (left + pitch * (float) i, middle - size / 2, size, size);

      if (i < tile->hits)
        muster_sketch_fill (sketch, pip, size / 2, red);
      else
        muster_sketch_outline (sketch, pip, size / 2, 1.5F, muster_sketch_faint (sketch, 0.65F));
    }
}

static gboolean
has_tally (const MusterTile *tile)
{
  return (tile->shows_tally || tile->tally > 0) && tile->max_tally > 0;
}

static void
draw_tally (MusterSketch *sketch, const MusterTile *tile, float middle)
{
  float left = (sketch->width - (float) tile->max_tally * TALLY_PITCH) / 2;

  if (left < 0)
    draw_fraction (sketch, tile->tally, tile->max_tally, middle,
                   muster_sketch_faint (sketch, 0.7F));
  else
    for (int i = 0; i < tile->max_tally; i++)
      muster_sketch_glyph (sketch, "fatigue", left + (float) i * TALLY_PITCH,
                           middle - TALLY_PITCH / 2.0F, TALLY_PITCH,
                           muster_sketch_tint (sketch, sketch->ink, i < tile->tally ? 1 : 0.3F));
}

static void
draw_strip (MusterSketch *sketch, const MusterTile *tile)
{
  MusterWords name = { tile->name, SMALL_TEXT };
  float seam = sketch->height - MUSTER_TILE_STRIP_HEIGHT;

  if (muster_words_measure (name, sketch->widget) > sketch->width - 4)
    name = (MusterWords){ tile->name, SMALLEST_TEXT, FALSE, (int) sketch->width - 2 };
  muster_sketch_write (sketch, name, sketch->width / 2, seam + 14, 0.5F, sketch->ink);
  draw_pips (sketch, tile, seam + 24, PIP_PITCH);
  if (has_tally (tile))
    draw_tally (sketch, tile, seam + 36);
}

/* For a unit that never has a tally, whose name takes that line too. */
static void
draw_wrapped_strip (MusterSketch *sketch, const MusterTile *tile)
{
  gboolean is_tight = sketch->width < THREE_LINE_WIDTH;
  float seam = sketch->height - MUSTER_TILE_STRIP_HEIGHT;
  MusterWords name = { tile->name, SMALL_TEXT };
  g_auto (GStrv) lines = NULL;
  float pitch = is_tight ? SMALLEST_TEXT : SMALL_TEXT;
  float baseline;

  if (muster_words_measure (name, sketch->widget) > sketch->width - 4)
    name.pixels = SMALLEST_TEXT;
  name.room = (int) sketch->width - (is_tight ? 0 : 2);
  lines = muster_words_wrap (name, sketch->widget, is_tight ? 3 : 2);

  baseline = seam + (is_tight ? 20 : 17) - pitch * ((float) g_strv_length (lines) - 1) / 2;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      name.text = lines[i];
      muster_sketch_write (sketch, name, sketch->width / 2, baseline + pitch * (float) i, 0.5F,
                           sketch->ink);
    }
  draw_pips (sketch, tile, seam + (is_tight ? 37 : 32), is_tight ? SMALL_PIP_PITCH : PIP_PITCH);
}

/* Returns the colour for what stands on it. */
static GdkRGBA
draw_tag_ground (MusterSketch *sketch, const MusterTag *tag, graphene_rect_t box)
{
  muster_sketch_fill (sketch, box, MIN (box.size.width, box.size.height) / 2,
                      tag->is_leader    ? muster_color_look_up (sketch->widget, "purple_3")
                      : tag->is_warning ? muster_color_look_up (sketch->widget, "red_4")
                                        : muster_sketch_tint (sketch, sketch->ink, 0.88F));

  return tag->is_leader || tag->is_warning ? white : sketch->paper;
}

/* Returns FALSE if there is no room for the words. */
static gboolean
draw_labelled_tag (MusterSketch *sketch, const MusterTag *tag, float top)
{
  MusterWords words = { tag->label, SMALL_TEXT, TRUE };
  float width = muster_words_measure (words, sketch->widget) + 8;
  float room = sketch->width + 2;
  float lead = tag->glyph != NULL && width + TAG_GLYPH + 2 <= room ? TAG_GLYPH + 2 : 0;
  float left = roundf ((sketch->width - width - lead) / 2);
  GdkRGBA ink;

  if (tag->label == NULL || width > room + 4)
    return FALSE;

  ink = draw_tag_ground (sketch, tag, muster_rect (left, top, width + lead, TAG_HEIGHT));
  if (lead > 0)
    muster_sketch_glyph (sketch, tag->glyph, left + 4, top + 3, TAG_GLYPH, ink);
  muster_sketch_write (sketch, words, left + lead + 4, top + 13, 0, ink);

  return TRUE;
}

static void
draw_tags (MusterSketch *sketch, const MusterTile *tile)
{
  static const MusterTag others = { "more" };
  float top = muster_side_of (tile->unit) == MUSTER_SIDE_A
                  ? -MUSTER_TILE_TAG_REACH
                  : sketch->height + MUSTER_TILE_TAG_REACH - TAG_HEIGHT;
  guint count = MIN (tile->tags->len, (guint) (sketch->width / SMALLEST_TAG_PITCH));
  float pitch = MIN (TAG_PITCH, floorf (sketch->width / (float) MAX (count, 1)));
  float size = MIN (pitch - 3, TAG_GLYPH + 1);
  float left = roundf ((sketch->width - pitch * (float) count + 1) / 2);

  if (tile->tags->len == 1 && draw_labelled_tag (sketch, tile->tags->pdata[0], top))
    return;

  for (guint i = 0; i < count; i++)
    {
      const MusterTag *tag =
          i + 1 == count && count < tile->tags->len ? &others : tile->tags->pdata[i];
      float x = left + pitch * (float) i;
      GdkRGBA ink = draw_tag_ground (sketch, tag, muster_rect (x, top, pitch - 1, TAG_HEIGHT));

      muster_sketch_glyph (sketch, tag->glyph, x + (pitch - 1 - size) / 2,
                           top + (TAG_HEIGHT - size) / 2, size, ink);
    }
}

static void
draw_lost (MusterSketch *sketch, const MusterTile *tile)
{
  GdkRGBA ink = muster_sketch_faint (sketch, 0.6F);
  float middle = sketch->width / 2;
  float size = MIN (MIN (sketch->width - 14, sketch->height - 60), 36);
  int room = (int) sketch->width - 2;
  graphene_rect_t box = muster_rect (0, 0, sketch->width, sketch->height);

  muster_sketch_fill (sketch, box, MUSTER_TILE_RADIUS, sketch->paper);
  cairo_set_dash (sketch->cr, (double[]){ 3, 2 }, 2, 0);
  muster_sketch_outline (sketch, box, MUSTER_TILE_RADIUS, 1, muster_sketch_faint (sketch, 0.4F));
  cairo_set_dash (sketch->cr, NULL, 0, 0);

  muster_sketch_write (sketch, (MusterWords){ tile->label, LABEL_TEXT, TRUE, room }, middle,
                       HEAD_HEIGHT - 2, 0.5F, ink);
  muster_sketch_glyph (sketch, tile->glyph, middle - size / 2, (sketch->height - size) / 2 - 8,
                       size, muster_sketch_faint (sketch, 0.3F));
  if (tile->is_key)
    muster_sketch_glyph (sketch, "key", middle - MARK_SIZE / 2.0F, sketch->height - 34, MARK_SIZE,
                         ink);
  /* Translators: on the narrow outline of a unit that has left the table. */
  muster_sketch_write (sketch, (MusterWords){ C_ ("unit", "Lost"), SMALL_TEXT, TRUE, room }, middle,
                       sketch->height - 9, 0.5F, ink);
}

static void
draw_standing (MusterSketch *sketch, const MusterTile *tile, MusterTilePart lit)
{
  graphene_rect_t box = muster_rect (0, 0, sketch->width, sketch->height);
  GdkRGBA veil = sketch->paper;
  GdkRGBA ink = sketch->ink;

  if (tile->is_selected)
    ink = muster_color_look_up (sketch->widget, muster_side_of (tile->unit) == MUSTER_SIDE_A
                                                    ? "side_a_fg_color"
                                                    : "side_b_fg_color");

  draw_ground (sketch, tile, lit);
  draw_head (sketch, tile, ink);
  draw_body (sketch, tile, ink, tile->is_selected ? ink : sketch->side);
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    muster_sketch_outline (sketch, box, MUSTER_TILE_RADIUS, 1, sketch->side);

  /* Its hits still matter, and so they are not dimmed. */
  veil.alpha = SPENT_VEIL;
  box.size.height -= MUSTER_TILE_STRIP_HEIGHT;
  if (tile->is_spent && !tile->is_selected)
    muster_sketch_fill (sketch, box, 0, veil);
  if (tile->max_tally > 0)
    draw_strip (sketch, tile);
  else
    draw_wrapped_strip (sketch, tile);
}

void
muster_tile_face_draw (MusterSketch *sketch, const MusterTile *tile, MusterTilePart lit)
{
  if (tile->is_lost)
    draw_lost (sketch, tile);
  else
    draw_standing (sketch, tile, lit);

  if (tile->is_selected)
    muster_sketch_outline (sketch, muster_rect (-2, -2, sketch->width + 4, sketch->height + 4),
                           MUSTER_TILE_RADIUS + 2, 2, sketch->ink);
  /* The style sheet's outline would cross the tags. */
  if (gtk_widget_has_visible_focus (sketch->widget))
    muster_sketch_outline (sketch, muster_rect (-1, -1, sketch->width + 2, sketch->height + 2),
                           MUSTER_TILE_RADIUS + 1, 3,
                           muster_color_look_up (sketch->widget, "accent_color"));
  draw_tags (sketch, tile);
}

GString *
muster_tile_face_sign (const MusterTile *tile)
{
  const char *texts[] = { tile->label, tile->name, tile->glyph, tile->figure, tile->figure_rest };
  GString *signature = g_string_new (NULL);

  g_string_printf (signature, "%d/%d %d/%d %d%d%d%d%d%d", tile->hits, tile->max_hits, tile->tally,
                   has_tally (tile) ? tile->max_tally : 0, tile->is_key, tile->is_veteran,
                   tile->is_lost, tile->is_selected, tile->is_spent, tile->is_due);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    muster_signature_add (signature, texts[i]);
  for (guint i = 0; i < tile->tags->len; i++)
    {
      const MusterTag *tag = tile->tags->pdata[i];

      muster_signature_add (signature, tag->glyph);
      muster_signature_add (signature, tag->label);
      g_string_append_c (signature, tag->is_leader ? '1' : tag->is_warning ? '2' : '0');
    }

  return signature;
}
