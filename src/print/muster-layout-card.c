/* One card. Its picture, figures and boxes are as large as its texts allow. */

#include "print/muster-layout.h"

#define PADDING 9
#define GAP 4
#define BAR_HEIGHT 22
#define SMALL_PICTURE_SIZE 20
#define FIGURE_LABEL_HEIGHT 11
#define TRACK_TITLE_WIDTH 37
#define OWNER_HEIGHT 10
#define NOTE_INDENT 11
#define TALLEST_NOTE 40
#define NOTE_GLYPH_SIZE 8.5

typedef enum
{
  CELL_BOX,
  CELL_NUMBER,
  CELL_CIRCLE,
} Cell;

typedef struct
{
  double picture_size;
  double figures_height;
  double track_height;
  MusterStyle notes_style;
} Fit;

/* A card takes the first of these that holds its texts. */
static const Fit fits[] = {
  { 54, 46, 26, MUSTER_STYLE_SMALL },
  { 42, 42, 22, MUSTER_STYLE_SMALL },
  { 32, 42, 19, MUSTER_STYLE_TINY },
  { SMALL_PICTURE_SIZE, 42, 16, MUSTER_STYLE_TINY },
};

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

/* Returns the height of the picture and the name beside it, at the top of @box, where it also
 * @draws them. */
static double
fit_name (
    MusterCanvas *canvas, const MusterCutout *card, const Fit *fit, MusterBox box, gboolean draws)
{
  gboolean is_small = fit->picture_size <= SMALL_PICTURE_SIZE;
  MusterStyle style = is_small ? MUSTER_STYLE_TINY : MUSTER_STYLE_SECTION;
  MusterPhrase name = is_small ? muster_phrase_strong (card->name) : (MusterPhrase){ card->name };
  MusterPhrase remark = { card->remark };
  double width = box.width - fit->picture_size - GAP;
  double name_height = muster_canvas_measure_height (canvas, name, style, width);
  double remark_height = muster_canvas_measure_height (canvas, remark, fit->notes_style, width);

  if (!draws)
    return MAX (fit->picture_size, name_height + remark_height);

  remark_height = MIN (remark_height, MAX (box.height - name_height, box.height / 2));
  name_height = MIN (name_height, box.height - remark_height);
  box.height = MAX (fit->picture_size, name_height + remark_height);

  muster_canvas_glyph (canvas, card->glyph, MUSTER_INK_BLACK,
                       muster_box_cut_left (&box, fit->picture_size));
  muster_box_cut_left (&box, GAP);
  box = muster_box_inset (box, 0, (box.height - name_height - remark_height) / 2);
  muster_canvas_write (canvas, name, (MusterPen){ style }, muster_box_cut_top (&box, name_height));
  muster_canvas_write (canvas, remark, (MusterPen){ fit->notes_style }, box);

  return MAX (fit->picture_size, name_height + remark_height);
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

/* The main figure takes a little over half of the width, or less beside three others. */
static void
draw_figures (MusterCanvas *canvas, const GArray *figures, MusterBox box)
{
  double share = figures->len > 3 ? 0.37 : 0.56;
  MusterBox main_box = muster_box_cut_left (&box, box.width * (figures->len > 1 ? share : 1));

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
      double height =
          MIN (muster_canvas_measure_height (canvas, text, style, box.width), TALLEST_NOTE);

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
draw_track (MusterCanvas *canvas, int count, Cell kind, MusterBox box)
{
  double side = box.height - 2;
  int per_line = count;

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

      if (kind == CELL_CIRCLE)
        muster_canvas_circle (canvas, muster_box_inset (cell, side / 10, side / 10));
      else
        muster_layout_numbered_box (canvas, kind == CELL_NUMBER ? count - i : 0, cell);
    }
}

static void
draw_tracks (MusterCanvas *canvas,
             const MusterCutouts *cutouts,
             const MusterCutout *card,
             MusterBox box)
{
  const MusterPhrase titles[] = { { cutouts->boxes_title }, { cutouts->circles_title } };
  double height = box.height / 2;
  double width = 0;
  MusterBox margin;

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    width = MAX (width, muster_canvas_measure_width (canvas, titles[i], MUSTER_STYLE_CAPITALS));
  margin = muster_box_cut_left (&box, width > TRACK_TITLE_WIDTH ? width + GAP : TRACK_TITLE_WIDTH);

  muster_canvas_write (canvas, titles[0], (MusterPen){ MUSTER_STYLE_CAPITALS },
                       muster_box_cut_top (&margin, height));
  draw_track (canvas, card->n_boxes, cutouts->counts_down ? CELL_NUMBER : CELL_BOX,
              muster_box_cut_top (&box, height));
  muster_canvas_write (canvas, titles[1], (MusterPen){ MUSTER_STYLE_CAPITALS }, margin);
  draw_track (canvas, card->n_circles, cutouts->counts_down ? CELL_BOX : CELL_CIRCLE, box);
}

/* What @fit leaves of @space for the picture, the name and the notes. */
static double
get_shared_height (const Fit *fit, MusterBox space)
{
  return space.height - fit->figures_height - 2 * fit->track_height - 4 * GAP;
}

static const Fit *
choose_fit (MusterCanvas *canvas, const MusterCutout *card, MusterBox space)
{
  const Fit *fit = fits;

  while (fit < fits + G_N_ELEMENTS (fits) - 1 &&
         fit_name (canvas, card, fit, space, FALSE) +
                 fit_notes (canvas, card->notes, fit->notes_style, space, FALSE) >
             get_shared_height (fit, space))
    fit++;

  return fit;
}

void
muster_layout_card (MusterCanvas *canvas,
                    const MusterCutouts *cutouts,
                    const MusterCutout *card,
                    MusterBox box)
{
  MusterBox space = muster_box_inset (box, PADDING, PADDING);
  MusterBox bar = muster_box_cut_top (&space, BAR_HEIGHT);
  MusterBox owner = cut_bottom (&space, OWNER_HEIGHT);
  const Fit *fit = choose_fit (canvas, card, space);
  double notes_height = fit_notes (canvas, card->notes, fit->notes_style, space, FALSE);
  /* The notes are rules, so it is the name that makes do when there is no room for both. */
  MusterBox name = { space.x, space.y + GAP, space.width,
                     get_shared_height (fit, space) - notes_height };
  MusterBox tracks = cut_bottom (&space, 2 * fit->track_height);

  draw_bar (canvas, card, bar);
  muster_box_cut_top (&space, fit_name (canvas, card, fit, name, TRUE) + 2 * GAP);
  draw_figures (canvas, card->figures, muster_box_cut_top (&space, fit->figures_height));
  muster_box_cut_top (&space, GAP);
  fit_notes (canvas, card->notes, fit->notes_style, space, TRUE);

  draw_tracks (canvas, cutouts, card, tracks);
  muster_canvas_write (canvas, (MusterPhrase){ cutouts->owner }, (MusterPen){ MUSTER_STYLE_TINY },
                       (MusterBox){ owner.x, owner.y + 2, owner.width, owner.height });
}
