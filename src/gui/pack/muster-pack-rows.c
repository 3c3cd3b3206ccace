#include "gui/pack/muster-pack-rows.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

static void
clear_order (gpointer order)
{
  g_free (((MusterPackRowOrder *) order)->detail);
}

static gboolean
share_row (const MusterPackRowOrder *a, const MusterPackRowOrder *b)
{
  return a == b || (a->value->rule->grid != NULL && a->value->rule->grid == b->value->rule->grid &&
                    a->section == b->section && !a->stands_alone && !b->stands_alone);
}

static MusterReviewRow *
add_row (const GArray *orders, const MusterPackRowOrder *first)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autofree char *own = muster_pack_value_dup_title (first->value);
  g_autofree char *count = NULL;
  MusterReviewRow *row;
  guint n_cells = 0;

  for (guint i = 0; i < orders->len; i++)
    {
      const MusterPackRowOrder *order = &g_array_index (orders, MusterPackRowOrder, i);
      g_autofree char *line = NULL;

      if (!share_row (first, order))
        continue;

      line = g_strdup_printf (_ ("%s: %s"), _ (order->value->rule->title), order->detail);
      muster_text_join (cells, "\n", line);
      n_cells++;
    }

  g_string_append (title, n_cells == 1 ? own : _ (first->value->rule->grid->title));
  if (first->value->rule->edition == NULL)
    muster_text_join (title, " · ", first->value->game->name);
  if (n_cells == 1)
    return muster_review_section_add (first->section, title->str, first->detail);

  count = g_strdup_printf (ngettext ("%u value", "%u values", n_cells), n_cells);
  row = muster_review_section_add (first->section, title->str, NULL);
  muster_review_row_add_lines (row, count, cells->str);

  return row;
}

GArray *
muster_pack_row_orders_new (void)
{
  GArray *orders = g_array_new (FALSE, FALSE, sizeof (MusterPackRowOrder));

  g_array_set_clear_func (orders, clear_order);

  return orders;
}

GPtrArray *
muster_pack_rows_add (const GArray *orders)
{
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < orders->len; i++)
    {
      const MusterPackRowOrder *order = &g_array_index (orders, MusterPackRowOrder, i);
      guint first = 0;

      while (!share_row (&g_array_index (orders, MusterPackRowOrder, first), order))
        first++;
      g_ptr_array_add (rows, first < i ? rows->pdata[first] : add_row (orders, order));
    }

  return rows;
}
