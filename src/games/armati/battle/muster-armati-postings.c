#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"

/* The line as an army remembers it from one battle to the next. */

/* @nth is 0 for any of the slot's units. */
static guint
find_slot (const Line *line, const MusterState *state, guint start, guint end, int slot, int nth)
{
  while (start < end &&
         (state->fields[line->at[start].unit][UNIT_SLOT] != slot ||
          (nth > 0 && muster_state_get_nth_alike (state, line->at[start].unit, UNIT_SLOT) != nth)))
    start++;

  return start;
}

void
muster_armati_recall_line (MusterMove *move, MusterSubject side)
{
  const GArray *postings = move->state->armies[muster_side_index (side)]->army->postings;
  gboolean begins = TRUE;
  guint n_placed = 0;
  Line line;

  muster_armati_line_read (&line, move->state, side);
  for (guint i = 0; i < postings->len; i++)
    {
      const MusterPosting *posting = &g_array_index (postings, MusterPosting, i);
      guint index =
          find_slot (&line, move->state, n_placed, line.len, (int) posting->slot + 1, posting->nth);
      MusterSubject unit;

      begins |= posting->begins_group;
      if (index == line.len)
        continue;

      unit = muster_armati_line_remove (&line, index).unit;
      muster_armati_line_insert (&line, n_placed++,
                                 (Post){ unit, begins, posting->is_behind && !begins, TRUE });
      if (posting->has_leader)
        muster_move_set (move, side, SIDE_GENERAL, unit + 1);
      begins = FALSE;
    }

  /* A unit bought since then joins another of its row. */
  for (guint i = n_placed; i < line.len; i++)
    {
      MusterSubject unit = line.at[i].unit;
      guint fellow = find_slot (&line, move->state, 0, i, move->state->fields[unit][UNIT_SLOT], 0);

      if (n_placed > 0 && fellow < i)
        muster_armati_line_put (&line, unit, TO_AFTER, line.at[fellow].unit);
      else
        line.at[i].is_placed = n_placed > 0;
    }

  muster_armati_line_write (&line, move);
}

GArray *
muster_armati_list_postings (const MusterState *state, MusterSubject side)
{
  GArray *postings = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  const MusterVerdict *army = state->armies[muster_side_index (side)];
  gboolean begins = FALSE;
  Line line;

  muster_armati_line_read (&line, state, side);
  for (const Post *post = line.at; army != NULL && post < line.at + line.len; post++)
    {
      guint slot = (guint) state->fields[post->unit][UNIT_SLOT] - 1;
      MusterPosting posting = { slot, begins || post->begins_division, post->is_behind,
                                muster_armati_has_general (state, post->unit),
                                muster_state_get_nth_alike (state, post->unit, UNIT_SLOT) };

      begins = posting.begins_group && slot >= army->roster.list->slots->len;
      if (slot < army->roster.list->slots->len)
        g_array_append_val (postings, posting);
    }

  return postings;
}
