#include "gui/table/line/muster-line-drop.h"

#define REACH 56    /* above or below a row, beyond which a drag is given up */
#define GROUP_LIP 4 /* of a group's end, which counts as outside it */
#define MARK_WIDTH 4
#define ALONE_MARK_WIDTH 10
#define ALONE_MARK_GAP 5
#define BEHIND_MARK_HEIGHT 6

static int
get_distance (int at, int start, int length)
{
  return MAX (MAX (start - at, at - start - length), 0);
}

/* Returns the run that is nearest, with its row counting above all, or NULL. */
static const MusterLineRun *
find_run (const MusterLineLayout *layout, int x, int y)
{
  const MusterLineRun *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < layout->n_runs; i++)
    {
      const MusterLineRun *run = &layout->runs[i];
      GdkRectangle area;
      int rise;
      int distance;

      gdk_rectangle_union (&run->title, &layout->places[run->first].box, &area);
      rise = get_distance (y, area.y, area.height);
      distance = rise * G_MAXINT16 + get_distance (x, area.x, area.width);
      if (rise <= REACH && distance < least)
        {
          least = distance;
          nearest = run;
        }
    }

  return nearest;
}

static MusterLineDrop
drop_alone (const MusterLineLayout *layout, const MusterLineRun *run, guint item, int x)
{
  MusterLineDrop drop = { MUSTER_DROP_ALONE, x > run->title.x + run->title.width / 2 };

  drop.other = drop.is_after ? run->last : run->first;
  drop.mark = layout->places[drop.other].box;
  drop.mark.x +=
      drop.is_after ? drop.mark.width + ALONE_MARK_GAP : -ALONE_MARK_GAP - ALONE_MARK_WIDTH;
  drop.mark.width = ALONE_MARK_WIDTH;

  /* A unit that steps out of its own group is placed by one that stays. */
  if (drop.other == item && run->first == run->last)
    drop.kind = MUSTER_DROP_NOWHERE;
  else if (drop.other == item)
    drop.other = drop.is_after ? item - 1 : item + 1;

  return drop;
}

static MusterLineDrop
drop_on_tile (const MusterLineLayout *layout, guint other, int x, int y)
{
  GdkRectangle box = layout->places[other].box;
  int offset = x - box.x - box.width / 2;
  gboolean is_at_rear = (y > box.y + box.height * 2 / 3 && layout->faces_up) ||
                        (y < box.y + box.height / 3 && !layout->faces_up);
  MusterLineDrop drop = { MUSTER_DROP_BESIDE, offset > 0, other, box };

  if (is_at_rear && ABS (offset) < box.width / 3)
    {
      drop.kind = MUSTER_DROP_BEHIND;
      drop.mark.y += layout->faces_up ? box.height + 1 : -BEHIND_MARK_HEIGHT - 1;
      drop.mark.height = BEHIND_MARK_HEIGHT;
    }
  else
    {
      drop.mark.x += drop.is_after ? box.width : -MARK_WIDTH;
      drop.mark.width = MARK_WIDTH;
    }

  return drop;
}

MusterLineDrop
muster_line_drop_find (
    const MusterLineLayout *layout, guint item, gboolean whole_group, int x, int y)
{
  const MusterLineRun *run = find_run (layout, x, y);
  MusterLineDrop nowhere = { MUSTER_DROP_NOWHERE };
  guint other;

  if (run == NULL || (whole_group && layout->items[run->first].group == layout->items[item].group))
    return nowhere;

  if (whole_group ||
      get_distance (x, run->title.x + GROUP_LIP, run->title.width - 2 * GROUP_LIP) > 0)
    return drop_alone (layout, run, item, x);

  other = muster_line_layout_find_in_row (layout, layout->places[run->first].row, x);

  return other != item ? drop_on_tile (layout, other, x, y) : nowhere;
}

const char *
muster_line_drop_get_to (const MusterLineDrop *self)
{
  if (self->kind == MUSTER_DROP_BEHIND)
    return "behind";
  if (self->kind == MUSTER_DROP_ALONE)
    return self->is_after ? "alone-after" : "alone-before";

  return self->is_after ? "after" : "before";
}
