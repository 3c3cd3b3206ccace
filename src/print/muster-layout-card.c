/* One card. Its bar, figures and boxes have fixed heights, and its texts share the rest. */

#include "print/muster-layout.h"

#define PADDING 9
#define GAP 4
#define BAR_HEIGHT 22
#define PICTURE_SIZE 42
#define SMALL_PICTURE_SIZE 20
#define FIGURES_HEIGHT 38
#define FIGURE_LABEL_HEIGHT 11
#define TRACK_HEIGHT 21
#define TRACK_TITLE_WIDTH 37
#define OWNER_HEIGHT 10
#define NOTE_INDENT 11
#define NOTE_GLYPH_SIZE 8.5

static MusterBox
cut_bottom (MusterBox *box, double height)
{
  box->height -= height;

  return (MusterBox){ box->x, box->y + box->height, box->width, height };
}

/* The marks keep their words if the label leaves room for them. */
static void
draw_bar (MusterCanvas *canvas, const MusterCutout *card, MusterBox box)
{
  MusterPhrase label = { card->label };
  MusterBox inside = muster_box_inset (box, MUSTER_BAR_PADDING, 0);
  double wanted = 0;
  gboolean has_words;

  muster_canvas_fill (canvas, MUSTER_INK_BLACK, box);
  muster_canvas_write (
      canvas, label, (MusterPen){ MUSTER_STYLE_LONG_TITLE, .ink = MUSTER_INK_WHITE },
      muster_box_cut_left (
          &inside, MIN (muster_canvas_measure_width (canvas, label, MUSTER_STYLE_LONG_TITLE),
                        inside.width * 3 / 4)));

  for (guint i = 0; i < MUSTER_TRACK_MAX_MARKS; i++)
    wanted += muster_canvas_measure_width (canvas, card->marks[i], MUSTER_STYLE_CAPITALS) + GAP;
  has_words = wanted <= inside.width;

  for (guint i = 0; i < MUSTER_TRACK_MAX_MARKS; i++)
    {
      MusterPhrase mark = { has_words ? card->marks[i].text : NULL, .glyph = card->marks[i].glyph };
      double width = muster_canvas_measure_width (canvas, mark, MUSTER_STYLE_CAPITALS);

      if (width > 0)
        muster_canvas_write (
            canvas, mark, (MusterPen){ MUSTER_STYLE_CAPITALS, PANGO_ALIGN_RIGHT, MUSTER_INK_WHITE },
            muster_box_cut_right (&inside, width + GAP));
    }
}

/* Draws the picture, and beside it the name in the largest type that @most height allows. */
static void
draw_name (MusterCanvas *canvas, const MusterCutout *card, MusterBox *space, double most)
{
  MusterPhrase name = { card->name };
  MusterPhrase remark = { card->remark };
  MusterStyle name_style = MUSTER_STYLE_SECTION;
  MusterStyle remark_style = MUSTER_STYLE_SMALL;
  double picture = PICTURE_SIZE;
  double width = space->width - picture - GAP;
  double name_height = muster_canvas_measure_height (canvas, name, name_style, width);
  double remark_height = muster_canvas_measure_height (canvas, remark, remark_style, width);
  MusterBox box;

  if (name_height + remark_height > most || picture > most)
    {
      name = muster_phrase_strong (card->name);
      name_style = remark_style = MUSTER_STYLE_TINY;
      picture = SMALL_PICTURE_SIZE;
      width = space->width - picture - GAP;
      remark_height =
          MIN (muster_canvas_measure_height (canvas, remark, remark_style, width), most / 2);
      name_height = MIN (muster_canvas_measure_height (canvas, name, name_style, width),
                         most - remark_height);
    }

  box = muster_box_cut_top (space, MAX (picture, name_height + remark_height));
  muster_canvas_glyph (canvas, card->glyph, MUSTER_INK_BLACK, muster_box_cut_left (&box, picture));
  muster_box_cut_left (&box, GAP);
  box = muster_box_inset (box, 0, (box.height - name_height - remark_height) / 2);
  muster_canvas_write (canvas, name, (MusterPen){ name_style },
                       muster_box_cut_top (&box, name_height));
  muster_canvas_write (canvas, remark, (MusterPen){ remark_style }, box);
}

static void
draw_figure (MusterCanvas *canvas, const MusterBadge *figure, MusterStyle style, MusterBox box)
{
  MusterPhrase value = { figure->value };

  if (muster_canvas_measure_width (canvas, value, style) > box.width - GAP)
    style = style == MUSTER_STYLE_TITLE ? MUSTER_STYLE_LONG_TITLE : MUSTER_STYLE_SECTION;

  muster_canvas_frame (canvas, MUSTER_HAIRLINE, box);
  box = muster_box_inset (box, 0, 1.5);
  muster_canvas_write (canvas, (MusterPhrase){ figure->label },
                       (MusterPen){ MUSTER_STYLE_CAPITALS, PANGO_ALIGN_CENTER },
                       muster_box_cut_top (&box, FIGURE_LABEL_HEIGHT));
  muster_canvas_write (canvas, value, (MusterPen){ style, PANGO_ALIGN_CENTER }, box);
}

/* The main figure takes a little over half of the width. */
static void
draw_figures (MusterCanvas *canvas, const GArray *figures, MusterBox box)
{
  MusterBox main_box = muster_box_cut_left (&box, box.width * (figures->len > 1 ? 0.56 : 1));

  for (guint i = 0; i < figures->len; i++)
    draw_figure (canvas, &g_array_index (figures, MusterBadge, i),
                 i == 0 ? MUSTER_STYLE_TITLE : MUSTER_STYLE_LONG_TITLE,
                 i == 0 ? main_box : muster_box_get_column (box, i - 1, figures->len - 1, 0));
}

/* Returns the height of @notes at the top of @box, where it also @draws them. */
static double
fit_notes (
    MusterCanvas *canvas, const GArray *notes, MusterStyle style, MusterBox box, gboolean draws)
{
  double top = box.y;
  MusterBox margin = muster_box_cut_left (&box, NOTE_INDENT);

  for (guint i = 0; i < notes->len; i++)
    {
      const MusterPhrase *note = &g_array_index (notes, MusterPhrase, i);
      MusterPhrase text = { note->text, note->strong };
      double height = muster_canvas_measure_height (canvas, text, style, box.width);

      if (draws)
        {
          muster_canvas_glyph (
              canvas, note->glyph, MUSTER_INK_BLACK,
              (MusterBox){ margin.x, box.y + 0.5, NOTE_GLYPH_SIZE, NOTE_GLYPH_SIZE });
          muster_canvas_write (canvas, text, (MusterPen){ style },
                               (MusterBox){ box.x, box.y, box.width, height });
        }
      box.y += height;
    }

  return box.y - top;
}

/* More than one line of full size holds go on two lines of half the size. */
static void
draw_track (MusterCanvas *canvas, const char *title, int count, gboolean is_round, MusterBox box)
{
  double side = box.height - 2;
  int per_line = count;

  muster_canvas_write (canvas, (MusterPhrase){ title }, (MusterPen){ MUSTER_STYLE_CAPITALS },
                       muster_box_cut_left (&box, TRACK_TITLE_WIDTH));
  if (count * side / 2 > box.width)
    {
      per_line = (count + 1) / 2;
      side /= 2;
    }
  side = MIN (side, box.width / MAX (per_line, 1));
  box.y += (box.height - (per_line < count ? 2 : 1) * side) / 2;

  for (int i = 0; i < count; i++)
    {
      MusterBox cell = { box.x + (i % per_line) * side, box.y + (i < per_line ? 0 : side), side,
                         side };

      if (is_round)
        muster_canvas_circle (canvas, muster_box_inset (cell, side / 10, side / 10));
      else
        muster_canvas_frame (canvas, MUSTER_HAIRLINE, cell);
    }
}

void
muster_layout_card (MusterCanvas *canvas,
                    const MusterCutouts *cutouts,
                    const MusterCutout *card,
                    MusterBox box)
{
  MusterBox space = muster_box_inset (box, PADDING, PADDING);
  MusterBox owner = cut_bottom (&space, OWNER_HEIGHT);
  MusterBox tracks = cut_bottom (&space, 2 * TRACK_HEIGHT);
  MusterStyle style = MUSTER_STYLE_SMALL;
  double shared = space.height - BAR_HEIGHT - FIGURES_HEIGHT - 3 * GAP;

  /* The notes are rules, and are never cut short: the name makes do with what they leave. */
  if (fit_notes (canvas, card->notes, style, space, FALSE) > shared - PICTURE_SIZE)
    style = MUSTER_STYLE_TINY;

  draw_bar (canvas, card, muster_box_cut_top (&space, BAR_HEIGHT));
  muster_box_cut_top (&space, GAP);
  draw_name (
      canvas, card, &space,
      MAX (shared - fit_notes (canvas, card->notes, style, space, FALSE), SMALL_PICTURE_SIZE));
  muster_box_cut_top (&space, GAP);
  draw_figures (canvas, card->figures, muster_box_cut_top (&space, FIGURES_HEIGHT));
  muster_box_cut_top (&space, GAP);
  fit_notes (canvas, card->notes, style, space, TRUE);

  draw_track (canvas, cutouts->boxes_title, card->n_boxes, FALSE,
              muster_box_cut_top (&tracks, TRACK_HEIGHT));
  draw_track (canvas, cutouts->circles_title, card->n_circles, TRUE, tracks);
  muster_canvas_write (canvas, (MusterPhrase){ cutouts->owner }, (MusterPen){ MUSTER_STYLE_TINY },
                       (MusterBox){ owner.x, owner.y + 2, owner.width, owner.height });
}
