/* Digests run down narrow columns, one after another, each under a bar. */

#include "print/muster-layout.h"

#define COLUMN_WIDTH 165
#define COLUMN_GAP 9
#define BAR_HEIGHT 12.5
#define BAR_ABOVE 3
#define BAR_BELOW 1.5
#define ITEM_GAP 2
#define POINT_GAP 0.4
#define POINT_INDENT 6
#define BULLET_SIZE 1.6
#define BULLET_DROP 4

/* A paragraph, with the bar above it if it is the first of its digest. Either may be empty. */
typedef struct
{
  MusterPhrase title;
  MusterPhrase text;
  gboolean is_point; /* in a list below a stressed paragraph */
  double height;
} Item;

static void
add_items (MusterCanvas *canvas, GArray *items, const MusterNotes *notes, double width)
{
  for (guint i = 0; i < MAX (notes->items->len, 1); i++)
    {
      Item item = { 0 };

      if (i < notes->items->len)
        item.text = g_array_index (notes->items, MusterPhrase, i);
      item.is_point = i > 0 && item.text.strong == NULL;
      item.height = muster_canvas_measure_height (canvas, item.text, MUSTER_STYLE_TINY,
                                                  width - (item.is_point ? POINT_INDENT : 0)) +
                    (item.is_point ? POINT_GAP : ITEM_GAP);
      if (i == 0)
        {
          item.title = notes->title;
          item.height += BAR_ABOVE + BAR_HEIGHT + BAR_BELOW;
        }
      g_array_append_val (items, item);
    }
}

static void
draw_item (MusterCanvas *canvas, const Item *item, MusterBox box)
{
  if (item->title.text != NULL)
    {
      MusterBox bar;

      muster_box_cut_top (&box, BAR_ABOVE);
      bar = muster_box_cut_top (&box, BAR_HEIGHT);
      muster_box_cut_top (&box, BAR_BELOW);
      muster_canvas_fill (canvas, MUSTER_INK_BLACK, bar);
      muster_canvas_write (canvas, item->title,
                           (MusterPen){ MUSTER_STYLE_SECTION, .ink = MUSTER_INK_WHITE },
                           muster_box_inset (bar, MUSTER_BAR_PADDING, 0));
    }
  if (item->is_point)
    {
      muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                          (MusterBox){ box.x + 1, box.y + BULLET_DROP, BULLET_SIZE, BULLET_SIZE });
      muster_box_cut_left (&box, POINT_INDENT);
    }
  muster_canvas_write (canvas, item->text, (MusterPen){ MUSTER_STYLE_TINY }, box);
}

/* A list's first point stays with the paragraph that leads to it. */
static double
get_needed_height (const GArray *items, guint index)
{
  const Item *item = &g_array_index (items, Item, index);
  gboolean leads = !item->is_point && index + 1 < items->len && item[1].is_point;

  return item->height + (leads ? item[1].height : 0);
}

/* The end of the run of items from @first that @n_columns of @height hold, at least one each. */
static guint
fill_columns (const GArray *items, guint first, guint n_columns, double height)
{
  for (guint i = 0; i < n_columns; i++)
    for (double y = 0;
         first < items->len && (y == 0 || y + get_needed_height (items, first) <= height);)
      y += g_array_index (items, Item, first++).height;

  return first;
}

/* Returns the first item that is left for the next page. */
static guint
draw_page (MusterCanvas *canvas, const GArray *items, guint next, guint n_columns)
{
  MusterBox area = { 0, canvas->y - BAR_ABOVE, canvas->width };

  while (area.y + area.height + 1 <= canvas->bottom &&
         fill_columns (items, next, n_columns, area.height) < items->len)
    area.height += 1;

  for (guint i = 0; i < n_columns; i++)
    {
      MusterBox column = muster_box_get_column (area, i, n_columns, COLUMN_GAP);

      for (guint end = fill_columns (items, next, 1, area.height); next < end; next++)
        {
          const Item *item = &g_array_index (items, Item, next);

          draw_item (canvas, item, muster_box_cut_top (&column, item->height));
        }
      canvas->y = MAX (canvas->y, column.y);
    }

  return next;
}

guint
muster_layout_digests (MusterCanvas *canvas, const GArray *blocks, guint first)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  guint n_columns = MAX ((guint) (canvas->width / COLUMN_WIDTH), 1);
  double width =
      muster_box_get_column ((MusterBox){ .width = canvas->width }, 0, n_columns, COLUMN_GAP).width;
  double tallest = 0;
  guint end = first;

  while (end < blocks->len && muster_block_is_digest (&g_array_index (blocks, MusterBlock, end)))
    add_items (canvas, items, &g_array_index (blocks, MusterBlock, end++).notes, width);
  for (guint i = 0; i < items->len; i++)
    tallest = MAX (tallest, g_array_index (items, Item, i).height);

  for (guint next = 0; next < items->len;)
    {
      muster_canvas_make_room (canvas, next == 0 ? tallest : MUSTER_UNBOUNDED);
      next = draw_page (canvas, items, next, n_columns);
    }

  return end;
}
