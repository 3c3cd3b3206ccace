/* What stands around a sheet's blocks: the heading, the titles of sections and the foot. */

#include "print/muster-layout.h"

#include <glib/gi18n.h>

#define BADGE_WIDTH 44
#define BADGE_HEIGHT 50
#define BADGE_LINE_HEIGHT 13
#define BADGE_PADDING 4
#define HEADING_RULE 2
#define HEADING_RULE_GAP 7
#define TITLE_RULE 1.2
#define RUNNING_TITLE_HEIGHT 22
#define FOOT_GAP 5
#define PAGE_NUMBER_WIDTH 80
#define ROOMY_BOX 15
#define LEAST_REMARK_WIDTH 20

static double
measure_badge (MusterCanvas *canvas, const MusterBadge *badge)
{
  double value =
      muster_canvas_measure_width (canvas, (MusterPhrase){ badge->value }, MUSTER_STYLE_TITLE);
  double caption =
      muster_canvas_measure_width (canvas, (MusterPhrase){ badge->caption }, MUSTER_STYLE_TINY);

  return MAX (BADGE_WIDTH, MAX (value, caption) + 2 * BADGE_PADDING);
}

static void
draw_badge (MusterCanvas *canvas, const MusterBadge *badge, MusterBox box)
{
  MusterBox inside = muster_box_inset (box, 0, 2);

  muster_canvas_frame (canvas, badge->is_stressed ? HEADING_RULE : MUSTER_HAIRLINE, box);
  muster_canvas_write (canvas, muster_phrase_strong (badge->label),
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER },
                       muster_box_cut_top (&inside, BADGE_LINE_HEIGHT));
  muster_canvas_write (canvas, (MusterPhrase){ badge->value },
                       (MusterPen){ MUSTER_STYLE_TITLE, PANGO_ALIGN_CENTER },
                       muster_box_cut_top (&inside, inside.height - BADGE_LINE_HEIGHT));
  muster_canvas_write (canvas, (MusterPhrase){ badge->caption },
                       (MusterPen){ MUSTER_STYLE_TINY, PANGO_ALIGN_CENTER }, inside);
}

/* Writes @phrase in as many lines as it takes, at the left of the page. */
static void
write_lines (MusterCanvas *canvas, MusterPhrase phrase, MusterStyle style, double width)
{
  MusterBox box =
      muster_canvas_advance (canvas, muster_canvas_measure_height (canvas, phrase, style, width));

  muster_canvas_write (canvas, phrase, (MusterPen){ style }, muster_box_cut_left (&box, width));
}

void
muster_layout_heading (MusterCanvas *canvas, const MusterSheetHeading *heading)
{
  MusterBox badges = { canvas->width, canvas->y, 0, heading->badges->len > 0 ? BADGE_HEIGHT : 0 };
  MusterPhrase title = { heading->title };
  double width;
  gboolean is_long;

  for (guint i = 0; i < heading->badges->len; i++)
    badges.x -= measure_badge (canvas, &g_array_index (heading->badges, MusterBadge, i));
  width = badges.x - MUSTER_COLUMN_GAP;
  is_long = muster_canvas_measure_width (canvas, title, MUSTER_STYLE_TITLE) > width;

  write_lines (canvas, (MusterPhrase){ heading->kicker }, MUSTER_STYLE_CAPITALS, width);
  canvas->y += is_long ? 5 : 1;
  write_lines (canvas, title, is_long ? MUSTER_STYLE_LONG_TITLE : MUSTER_STYLE_TITLE, width);
  canvas->y += is_long ? 4 : 0;
  write_lines (canvas, heading->subtitle, MUSTER_STYLE_SUBTITLE, width);

  for (guint i = 0; i < heading->badges->len; i++)
    {
      const MusterBadge *badge = &g_array_index (heading->badges, MusterBadge, i);

      draw_badge (canvas, badge, muster_box_cut_left (&badges, measure_badge (canvas, badge)));
    }

  canvas->y = MAX (canvas->y, badges.y + badges.height);
  muster_canvas_underline (canvas, MUSTER_INK_BLACK, HEADING_RULE,
                           muster_canvas_advance (canvas, HEADING_RULE_GAP + HEADING_RULE));
}

void
muster_layout_bar (MusterCanvas *canvas, const MusterSection *section, MusterBox box)
{
  muster_layout_shared_bar (canvas, section, box, box.x + box.width - MUSTER_BAR_PADDING);
}

void
muster_layout_shared_bar (MusterCanvas *canvas,
                          const MusterSection *section,
                          MusterBox box,
                          double end)
{
  MusterBox inside = { box.x + MUSTER_BAR_PADDING, box.y, end - box.x - MUSTER_BAR_PADDING,
                       box.height };
  MusterPhrase title = { section->title };
  double width = muster_canvas_measure_width (canvas, title, MUSTER_STYLE_SECTION);

  muster_canvas_fill (canvas, MUSTER_INK_BLACK, box);
  muster_canvas_write (
      canvas, title, (MusterPen){ MUSTER_STYLE_SECTION, .ink = MUSTER_INK_WHITE },
      muster_box_cut_left (&inside, MIN (width + MUSTER_BAR_PADDING, inside.width)));
  if (inside.width >= LEAST_REMARK_WIDTH)
    muster_canvas_write (canvas, (MusterPhrase){ section->remark },
                         (MusterPen){ MUSTER_STYLE_SMALL, .ink = MUSTER_INK_WHITE }, inside);
}

void
muster_layout_ruled_title (MusterCanvas *canvas, MusterPhrase title, MusterBox box)
{
  muster_canvas_underline (canvas, MUSTER_INK_BLACK, TITLE_RULE, box);
  box.height -= 2 * TITLE_RULE;
  muster_canvas_write (canvas, title, (MusterPen){ MUSTER_STYLE_SECTION }, box);
}

void
muster_layout_numbered_box (MusterCanvas *canvas, int number, MusterBox box)
{
  g_autofree char *text = number > 0 ? g_strdup_printf ("%d", number) : NULL;
  MusterPen pen = { box.height >= ROOMY_BOX && box.width >= ROOMY_BOX ? MUSTER_STYLE_BODY
                                                                      : MUSTER_STYLE_TINY,
                    PANGO_ALIGN_CENTER };

  muster_canvas_frame (canvas, MUSTER_HAIRLINE, box);
  if (muster_canvas_measure_width (canvas, (MusterPhrase){ text }, pen.style) <= box.width)
    muster_canvas_write (canvas, (MusterPhrase){ text }, pen, box);
}

void
muster_layout_row_rule (MusterCanvas *canvas, gboolean is_last, MusterBox box)
{
  muster_canvas_underline (canvas, is_last ? MUSTER_INK_BLACK : MUSTER_INK_GREY,
                           is_last ? MUSTER_HAIRLINE : MUSTER_HAIRLINE * 2 / 3, box);
}

void
muster_layout_reserve_margins (MusterCanvas *canvas, const MusterSheet *sheet)
{
  canvas->top = RUNNING_TITLE_HEIGHT;
  canvas->bottom -= 2 * FOOT_GAP;
  for (guint i = 0; i < sheet->foot->len; i++)
    canvas->bottom -=
        muster_canvas_measure_height (canvas, g_array_index (sheet->foot, MusterPhrase, i),
                                      MUSTER_STYLE_TINY, canvas->width - PAGE_NUMBER_WIDTH);
}

static void
draw_foot (MusterCanvas *canvas, const GArray *foot)
{
  g_autofree char *number =
      g_strdup_printf (_ ("Page %u of %u"), canvas->page + 1, canvas->pages->len);
  MusterPhrase phrase = muster_phrase_strong (number);
  double height = muster_canvas_measure_height (canvas, phrase, MUSTER_STYLE_TINY, canvas->width);

  canvas->y = canvas->bottom;
  muster_layout_row_rule (canvas, TRUE, muster_canvas_advance (canvas, FOOT_GAP + 1));
  canvas->y += FOOT_GAP - 1;
  for (guint i = 0; i < foot->len; i++)
    write_lines (canvas, g_array_index (foot, MusterPhrase, i), MUSTER_STYLE_TINY,
                 canvas->width - PAGE_NUMBER_WIDTH);
  muster_canvas_write (canvas, phrase, (MusterPen){ MUSTER_STYLE_TINY, PANGO_ALIGN_RIGHT },
                       (MusterBox){ 0, canvas->y - height, canvas->width, height });
}

void
muster_layout_margins (MusterCanvas *canvas, const MusterSheet *sheet)
{
  for (canvas->page = 0; canvas->page < canvas->pages->len; canvas->page++)
    {
      if (canvas->page > 0)
        muster_canvas_write (canvas, muster_phrase_strong (sheet->title),
                             (MusterPen){ MUSTER_STYLE_BODY },
                             (MusterBox){ 0, 0, canvas->width, RUNNING_TITLE_HEIGHT / 2.0 });
      draw_foot (canvas, sheet->foot);
    }
}
