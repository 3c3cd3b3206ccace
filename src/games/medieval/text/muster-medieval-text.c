#include "games/medieval/text/muster-medieval-text.h"

#include "core/muster-error.h"
#include "games/medieval/text/muster-medieval-text-lines.h"

#include <glib/gi18n.h>

guint
muster_medieval_weigh_line (const char *line)
{
  static MusterPattern sign = { "^\\W*side(?: [ab12])?[:\\t]|\\bcommands? (?:&|and) colou?rs|"
                                "\\b(?:command|tokens|banners(?: to win)?)[\\s:=]*\\d|"
                                "\\d (?:command cards|banners|(?:inspired action )?tokens)\\b",
                                .is_hot = TRUE };

  return muster_pattern_find (&sign, line, NULL) ? MUSTER_WEIGHT_SURE : 0;
}

/* A scenario ends where a title stands over another rule set. */
static guint
count_lines_of_part (const Line *lines, guint n_lines)
{
  gboolean has_body = FALSE;

  for (guint i = 0; i + 1 < n_lines; i++)
    {
      if (has_body && (lines[i].kind == LINE_TITLE ||
                       (lines[i].kind == LINE_PROSE && lines[i + 1].kind == LINE_SET)))
        return i;
      has_body |= lines[i].kind == LINE_RATINGS || lines[i].kind == LINE_FORCES;
    }

  return n_lines;
}

gboolean
muster_medieval_read_text (MusterReading *reading, GError **error)
{
  static MusterPattern sheet = { "^.*medieval.* · set-up$" };
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  gboolean has_side = FALSE;

  /* Its tables would be misread as sides. */
  if (muster_reader_has_line (reading, &sheet))
    return muster_fail (error,
                        _ ("A set-up sheet opens only as a PDF, or as unchanged text with the "
                           "code at its foot. Ask for one of these, or for its code."));

  for (guint i = 0; i < reading->text.lines->len; i++)
    if (*(const char *) reading->text.lines->pdata[i] != '\0')
      {
        Line line = muster_medieval_text_read_line (reading, i);

        has_side |= line.kind == LINE_SIDE || line.kind == LINE_RATINGS;
        g_array_append_val (lines, line);
      }

  for (guint first = 0, n_lines; has_side && first < lines->len; first += n_lines)
    {
      const Line *start = &g_array_index (lines, Line, first);

      n_lines = count_lines_of_part (start, lines->len - first);
      if (!muster_medieval_text_read_scenario (reading, start, n_lines, error))
        return FALSE;
    }

  return has_side;
}
