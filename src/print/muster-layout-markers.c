/* Tracks on which a marker is moved. Each runs over several lines, with boxes as large as the rest
 * of the page allows. */

#include "print/muster-layout.h"

#define LABEL_HEIGHT 17
#define FEWEST_IN_LINE 11
#define MOST_IN_LINE 31
#define BOX_SHAPE 0.8 /* its height, in widths */
#define STRESSED_STEP 5

static int
count_lines (const MusterMarkerTracks *tracks, int n_in_line)
{
  return tracks->last / n_in_line + 1;
}

static double
measure_box_height (const MusterCanvas *canvas, int n_in_line)
{
  return BOX_SHAPE * canvas->width / n_in_line;
}

static double
measure_track (const MusterCanvas *canvas, const MusterMarkerTracks *tracks, int n_in_line)
{
  return LABEL_HEIGHT + count_lines (tracks, n_in_line) * measure_box_height (canvas, n_in_line);
}

/* The fewest boxes in a line that keep all on this page, shared evenly between the lines. */
static int
count_in_line (const MusterCanvas *canvas, const MusterMarkerTracks *tracks)
{
  double room = (canvas->bottom - canvas->y) / tracks->labels->len;

  for (int n_lines = count_lines (tracks, FEWEST_IN_LINE); n_lines > 0; n_lines--)
    {
      int n_in_line = MAX (tracks->last / n_lines + 1, FEWEST_IN_LINE);

      if (n_in_line <= MOST_IN_LINE && measure_track (canvas, tracks, n_in_line) <= room)
        return n_in_line;
    }

  return MIN (tracks->last + 1, MOST_IN_LINE);
}

static void
draw_box (MusterCanvas *canvas, int number, MusterBox box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  muster_canvas_frame (canvas, MUSTER_HAIRLINE, box);
  muster_canvas_write (canvas, (MusterPhrase){ text, number % STRESSED_STEP == 0 ? text : NULL },
                       (MusterPen){ MUSTER_STYLE_BODY, PANGO_ALIGN_CENTER }, box);
}

void
muster_layout_marker_tracks (MusterCanvas *canvas, const MusterMarkerTracks *tracks)
{
  int n_in_line = count_in_line (canvas, tracks);

  for (guint i = 0; i < tracks->labels->len; i++)
    {
      MusterBox line = { 0 };

      muster_canvas_make_room (canvas, measure_track (canvas, tracks, n_in_line));
      muster_canvas_write (
          canvas, muster_phrase_strong (g_array_index (tracks->labels, const char *, i)),
          (MusterPen){ MUSTER_STYLE_BODY }, muster_canvas_advance (canvas, LABEL_HEIGHT));
      for (int number = 0; number < count_lines (tracks, n_in_line) * n_in_line; number++)
        {
          if (number % n_in_line == 0)
            line = muster_canvas_advance (canvas, measure_box_height (canvas, n_in_line));
          draw_box (canvas, number, muster_box_cut_left (&line, canvas->width / n_in_line));
        }
    }
}
