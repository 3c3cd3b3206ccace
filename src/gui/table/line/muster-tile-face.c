#include "gui/table/line/muster-tile-face.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define PADDING 5
#define HEAD_HEIGHT 17
#define FIGURE_HEIGHT 23
#define TALL_TOP 68 /* from here the glyph stands above the figure, and not beside it */
#define MARK_SIZE 13
#define SMALLEST_GLYPH 16
#define SMALL_TEXT 11
#define LABEL_TEXT 12
#define REST_TEXT 14
#define FIGURE_TEXT 21
#define PIP_PITCH 15
#define SMALLEST_PIP_PITCH 8
#define TALLY_PITCH 10
#define TAG_HEIGHT 18
#define TAG_GLYPH 11
#define TAG_PITCH 19
#define SMALLEST_TAG_PITCH 13
#define SPENT_VEIL 0.5F

static const GdkRGBA white = { 1, 1, 1, 1 };

static gboolean
is_dark (const MusterCanvas *canvas)
{
  return canvas->paper.green < canvas->ink.green;
}

GdkRGBA
muster_side_get_ground (MusterSubject side, GtkWidget *widget)
{
  return muster_color_look_up (widget,
                               side == MUSTER_SIDE_A ? "side_a_bg_color" : "side_b_bg_color");
}

static void
draw_ground (MusterCanvas *canvas, const MusterTile *tile, MusterTilePart lit)
{
  GdkRGBA color = muster_side_get_ground (muster_side_of (tile->unit), canvas->widget);
  float step = is_dark (canvas) ? 0.09F : 0.2F;
  float top_strength = tile->is_selected ? 1 : step * (lit == MUSTER_TILE_PART_TOP ? 3 : 2.2F);
  float strip_strength = step * (lit == MUSTER_TILE_PART_STRIP ? 1.8F : 1.1F);
  GdkRGBA top = muster_canvas_tint (canvas, color, top_strength);
  float seam = canvas->height - MUSTER_TILE_STRIP_HEIGHT;
  float width = canvas->width;

  muster_canvas_paint (canvas, muster_box (0, seam / 2, width, canvas->height - seam / 2),
                       MUSTER_TILE_RADIUS, muster_canvas_tint (canvas, color, strip_strength));
  muster_canvas_paint (canvas, muster_box (0, 0, width, seam), MUSTER_TILE_RADIUS, top);
  muster_canvas_paint (canvas, muster_box (0, seam / 2, width, seam / 2), 0, top);
  if (tile->is_due)
    muster_canvas_paint (canvas, muster_box (PADDING, seam - 1, width - 2 * PADDING, 3), 1.5F,
                         canvas->side);
}

static void
draw_head (MusterCanvas *canvas, const MusterTile *tile, GdkRGBA ink)
{
  float key_left = canvas->width - (tile->is_key ? MARK_SIZE + PADDING - 1 : 2);
  MusterWords label = { tile->label, LABEL_TEXT, TRUE, (int) key_left - PADDING + 1 };
  float end = PADDING + muster_canvas_show_text (canvas, label, PADDING, HEAD_HEIGHT - 2, 0, ink);
  float star = MARK_SIZE - 2;

  if (tile->is_key)
    muster_canvas_stamp (canvas, "key", key_left, 4, MARK_SIZE, ink);

  if (tile->is_veteran && end + star + 1 < key_left)
    muster_canvas_stamp (canvas, "veteran", end + 1, 5, star, ink);
  else if (tile->is_veteran)
    muster_canvas_stamp (canvas, "veteran", canvas->width - star - 3, HEAD_HEIGHT - 2, star, ink);
}

static void
draw_body (MusterCanvas *canvas, const MusterTile *tile, GdkRGBA ink, GdkRGBA glyph_ink)
{
  MusterWords figure = { tile->figure, FIGURE_TEXT, TRUE };
  MusterWords rest = { tile->figure_rest, REST_TEXT, TRUE };
  float seam = canvas->height - MUSTER_TILE_STRIP_HEIGHT;
  float lead = muster_words_measure (figure, canvas->widget);
  float baseline = seam - 5;
  float width;
  float left;

  if (lead + muster_words_measure (rest, canvas->widget) >
      canvas->width - 4 - (seam < TALL_TOP ? 1.5F * SMALLEST_GLYPH : 0))
    rest.pixels = SMALL_TEXT;
  rest.room = (int) MAX (canvas->width - lead, 1);
  width = lead + muster_words_measure (rest, canvas->widget);
  left = (canvas->width - width) / 2;

  if (seam >= TALL_TOP)
    {
      float room = seam - HEAD_HEIGHT - FIGURE_HEIGHT;
      float size = MIN (room, canvas->width - 2 * PADDING);

      muster_canvas_stamp (canvas, tile->glyph, (canvas->width - size) / 2,
                           HEAD_HEIGHT + (room - size) / 2, size, glyph_ink);
    }
  else if (canvas->width - width - PADDING >= SMALLEST_GLYPH)
    {
      float size = MIN (seam - HEAD_HEIGHT - 2, canvas->width - width - PADDING);
      float middle = (seam + HEAD_HEIGHT) / 2 - 1;

      muster_canvas_stamp (canvas, tile->glyph, left - size / 2 - 1, middle - size / 2, size,
                           glyph_ink);
      left += size / 2;
      baseline = middle + 8;
    }

  muster_canvas_show_text (canvas, figure, left, baseline, 0, ink);
  muster_canvas_show_text (canvas, rest, left + lead, baseline, 0, ink);
}

/* For more pips than there is room for. */
static void
draw_fraction (MusterCanvas *canvas, int count, int limit, float middle, GdkRGBA ink)
{
  g_autofree char *text = g_strdup_printf ("%d/%d", count, limit);

  muster_canvas_show_text (canvas, (MusterWords){ text, SMALL_TEXT, TRUE }, canvas->width / 2,
                           middle + 4, 0.5F, ink);
}

static void
draw_pips (MusterCanvas *canvas, const MusterTile *tile, float middle)
{
  int count = MAX (MAX (tile->max_hits, tile->hits), 1);
  float pitch = MIN (PIP_PITCH, floorf ((canvas->width - 4) / (float) count));
  float size = pitch - (pitch < PIP_PITCH ? 2 : 3);
  float left = roundf ((canvas->width - pitch * (float) (count - 1) - size) / 2);
  GdkRGBA red = muster_color_look_up (canvas->widget, "error_color");

  if (pitch < SMALLEST_PIP_PITCH)
    {
      draw_fraction (canvas, tile->hits, tile->max_hits, middle, canvas->ink);
      return;
    }

  for (int i = 0; i < MAX (tile->max_hits, tile->hits); i++)
    {
      graphene_rect_t pip = muster_box (left + pitch * (float) i, middle - size / 2, size, size);

      if (i < tile->hits)
        muster_canvas_paint (canvas, pip, size / 2, red);
      else
        muster_canvas_outline (canvas, pip, size / 2, 1.5F, muster_canvas_faint (canvas, 0.65F));
    }
}

static void
draw_tally (MusterCanvas *canvas, const MusterTile *tile, float middle)
{
  float left = (canvas->width - (float) tile->max_tally * TALLY_PITCH) / 2;

  if (left < 0)
    draw_fraction (canvas, tile->tally, tile->max_tally, middle,
                   muster_canvas_faint (canvas, 0.7F));
  else
    for (int i = 0; i < tile->max_tally; i++)
      muster_canvas_stamp (canvas, "fatigue", left + (float) i * TALLY_PITCH,
                           middle - TALLY_PITCH / 2.0F, TALLY_PITCH,
                           muster_canvas_tint (canvas, canvas->ink, i < tile->tally ? 1 : 0.3F));
}

static void
draw_strip (MusterCanvas *canvas, const MusterTile *tile)
{
  MusterWords name = { tile->name, SMALL_TEXT, FALSE, (int) canvas->width - 4 };
  float seam = canvas->height - MUSTER_TILE_STRIP_HEIGHT;
  gboolean has_tally = tile->shows_tally && tile->max_tally > 0;

  muster_canvas_show_text (canvas, name, canvas->width / 2, seam + (has_tally ? 13.0F : 16.0F),
                           0.5F, canvas->ink);
  draw_pips (canvas, tile, seam + (has_tally ? 22.0F : 28.0F));
  if (has_tally)
    draw_tally (canvas, tile, seam + 35);
}

/* Returns the colour for what stands on it. */
static GdkRGBA
draw_tag_ground (MusterCanvas *canvas, const MusterTag *tag, graphene_rect_t box)
{
  muster_canvas_paint (canvas, box, MIN (box.size.width, box.size.height) / 2,
                       tag->is_leader ? muster_color_look_up (canvas->widget, "purple_3")
                                      : muster_canvas_tint (canvas, canvas->ink, 0.88F));

  return tag->is_leader ? white : canvas->paper;
}

/* Returns FALSE if there is no room for the words. */
static gboolean
draw_labelled_tag (MusterCanvas *canvas, const MusterTag *tag, float top)
{
  MusterWords words = { tag->label, SMALL_TEXT, TRUE };
  float width = muster_words_measure (words, canvas->widget) + 8;
  float room = canvas->width + 2;
  float lead = tag->glyph != NULL && width + TAG_GLYPH + 2 <= room ? TAG_GLYPH + 2 : 0;
  float left = roundf ((canvas->width - width - lead) / 2);
  GdkRGBA ink;

  if (tag->label == NULL || width > room + 4)
    return FALSE;

  ink = draw_tag_ground (canvas, tag, muster_box (left, top, width + lead, TAG_HEIGHT));
  if (lead > 0)
    muster_canvas_stamp (canvas, tag->glyph, left + 4, top + 3, TAG_GLYPH, ink);
  muster_canvas_show_text (canvas, words, left + lead + 4, top + 13, 0, ink);

  return TRUE;
}

static void
draw_tags (MusterCanvas *canvas, const MusterTile *tile)
{
  static const MusterTag others = { "more" };
  float top = muster_side_of (tile->unit) == MUSTER_SIDE_A
                  ? -MUSTER_TILE_TAG_REACH
                  : canvas->height + MUSTER_TILE_TAG_REACH - TAG_HEIGHT;
  guint count = MIN (tile->tags->len, (guint) (canvas->width / SMALLEST_TAG_PITCH));
  float pitch = MIN (TAG_PITCH, floorf (canvas->width / (float) MAX (count, 1)));
  float size = MIN (pitch - 3, TAG_GLYPH + 1);
  float left = roundf ((canvas->width - pitch * (float) count + 1) / 2);

  if (tile->tags->len == 1 && draw_labelled_tag (canvas, tile->tags->pdata[0], top))
    return;

  for (guint i = 0; i < count; i++)
    {
      const MusterTag *tag =
          i + 1 == count && count < tile->tags->len ? &others : tile->tags->pdata[i];
      float x = left + pitch * (float) i;
      GdkRGBA ink = draw_tag_ground (canvas, tag, muster_box (x, top, pitch - 1, TAG_HEIGHT));

      muster_canvas_stamp (canvas, tag->glyph, x + (pitch - 1 - size) / 2,
                           top + (TAG_HEIGHT - size) / 2, size, ink);
    }
}

static void
draw_lost (MusterCanvas *canvas, const MusterTile *tile)
{
  GdkRGBA ink = muster_canvas_faint (canvas, 0.6F);
  float middle = canvas->width / 2;
  float size = MIN (MIN (canvas->width - 14, canvas->height - 60), 36);
  int room = (int) canvas->width - 2;
  graphene_rect_t box = muster_box (0, 0, canvas->width, canvas->height);

  muster_canvas_paint (canvas, box, MUSTER_TILE_RADIUS, canvas->paper);
  cairo_set_dash (canvas->cr, (double[]){ 3, 2 }, 2, 0);
  muster_canvas_outline (canvas, box, MUSTER_TILE_RADIUS, 1, muster_canvas_faint (canvas, 0.4F));
  cairo_set_dash (canvas->cr, NULL, 0, 0);

  muster_canvas_show_text (canvas, (MusterWords){ tile->label, LABEL_TEXT, TRUE, room }, middle,
                           HEAD_HEIGHT - 2, 0.5F, ink);
  muster_canvas_stamp (canvas, tile->glyph, middle - size / 2, (canvas->height - size) / 2 - 8,
                       size, muster_canvas_faint (canvas, 0.3F));
  if (tile->is_key)
    muster_canvas_stamp (canvas, "key", middle - MARK_SIZE / 2.0F, canvas->height - 34, MARK_SIZE,
                         ink);
  /* Translators: on the narrow outline of a unit that has left the table. */
  muster_canvas_show_text (canvas, (MusterWords){ C_ ("unit", "Lost"), SMALL_TEXT, TRUE, room },
                           middle, canvas->height - 9, 0.5F, ink);
}

static void
draw_standing (MusterCanvas *canvas, const MusterTile *tile, MusterTilePart lit)
{
  graphene_rect_t box = muster_box (0, 0, canvas->width, canvas->height);
  GdkRGBA veil = canvas->paper;
  GdkRGBA ink = canvas->ink;

  if (tile->is_selected)
    ink = muster_color_look_up (canvas->widget, muster_side_of (tile->unit) == MUSTER_SIDE_A
                                                    ? "side_a_fg_color"
                                                    : "side_b_fg_color");

  draw_ground (canvas, tile, lit);
  draw_head (canvas, tile, ink);
  draw_body (canvas, tile, ink, tile->is_selected ? ink : canvas->side);
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    muster_canvas_outline (canvas, box, MUSTER_TILE_RADIUS, 1, canvas->side);

  /* Its hits still matter, and so they are not dimmed. */
  veil.alpha = SPENT_VEIL;
  box.size.height -= MUSTER_TILE_STRIP_HEIGHT;
  if (tile->is_spent && !tile->is_selected)
    muster_canvas_paint (canvas, box, 0, veil);
  draw_strip (canvas, tile);
}

void
muster_tile_face_draw (MusterCanvas *canvas, const MusterTile *tile, MusterTilePart lit)
{
  if (tile->is_lost)
    draw_lost (canvas, tile);
  else
    draw_standing (canvas, tile, lit);

  if (tile->is_selected)
    muster_canvas_outline (canvas, muster_box (-2, -2, canvas->width + 4, canvas->height + 4),
                           MUSTER_TILE_RADIUS + 2, 2, canvas->ink);
  draw_tags (canvas, tile);
}

GString *
muster_tile_face_sign (const MusterTile *tile)
{
  const char *texts[] = { tile->label, tile->name, tile->glyph, tile->figure, tile->figure_rest };
  GString *signature = g_string_new (NULL);

  g_string_printf (signature, "%d/%d %d/%d %d%d%d%d%d%d", tile->hits, tile->max_hits,
                   tile->shows_tally ? tile->tally : 0, tile->shows_tally ? tile->max_tally : 0,
                   tile->is_key, tile->is_veteran, tile->is_lost, tile->is_selected, tile->is_spent,
                   tile->is_due);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    muster_signature_add (signature, texts[i]);
  for (guint i = 0; i < tile->tags->len; i++)
    {
      const MusterTag *tag = tile->tags->pdata[i];

      muster_signature_add (signature, tag->glyph);
      muster_signature_add (signature, tag->label);
      g_string_append_c (signature, tag->is_leader ? '1' : '0');
    }

  return signature;
}
