#include "core/muster-rule-grid.h"

#include "core/muster-game.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

const MusterRuleGrid *
muster_rule_book_get_grid (const MusterRuleBook *book)
{
  for (guint i = 0; i < book->n_rules; i++)
    if (book->rules[i].grid != NULL)
      return book->rules[i].grid;

  return NULL;
}

const MusterRule *
muster_rule_book_get_cell (const MusterRuleBook *book,
                           const MusterRuleGrid *grid,
                           guint row,
                           guint column)
{
  g_autofree char *id = NULL;

  if (row >= grid->n_rows || column >= grid->n_columns)
    return NULL;

  id = g_strjoin ("-", grid->id, grid->rows[row].id, grid->columns[column].id, NULL);

  return muster_rule_book_lookup (book, id);
}

gboolean
muster_rule_grid_has_row (const MusterRuleGrid *grid, const char *const *rows, guint row)
{
  return row < grid->n_rows && (rows == NULL || g_strv_contains (rows, grid->rows[row].id));
}

void
muster_rule_grid_add_ids (const MusterRuleBook *book,
                          const MusterRuleGrid *grid,
                          const char *row,
                          GPtrArray *rule_ids)
{
  int index = muster_terms_find (grid->rows, row);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->grid == grid && (int) rule->row == index)
      g_ptr_array_add (rule_ids, (gpointer) rule->id);
}

GStrv
muster_rule_grid_list_rows (const MusterRuleBook *book,
                            const MusterRuleGrid *grid,
                            const GPtrArray *rule_ids)
{
  g_autoptr (GStrvBuilder) rows = g_strv_builder_new ();

  for (guint row = 0; row < grid->n_rows; row++)
    for (guint i = 0; i < rule_ids->len; i++)
      {
        const MusterRule *rule = muster_rule_book_lookup (book, rule_ids->pdata[i]);

        if (rule != NULL && rule->grid == grid && rule->row == row)
          {
            g_strv_builder_add (rows, grid->rows[row].id);
            break;
          }
      }

  return g_strv_builder_end (rows);
}

static void
add_count (GString *text, guint count, char *words)
{
  muster_text_join (text, " · ", count > 0 ? words : NULL);
  g_free (words);
}

char *
muster_rule_grid_summarise (const MusterRuleGrid *grid,
                            const MusterRuleValues *values,
                            const char *const *rows)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  GString *text = g_string_new (NULL);
  guint n_unknown = 0;
  guint n_assumed = 0;
  guint n_yours = 0;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      if (rule->grid != grid || !muster_rule_grid_has_row (grid, rows, rule->row))
        continue;

      if (muster_rule_values_get (values, rule) == MUSTER_UNKNOWN)
        n_unknown++;
      else if (muster_rule_values_is_unconfirmed (values, rule))
        n_assumed++;
      else if (muster_rule_values_get_state (values, rule) == MUSTER_RULE_CONFIRMED)
        n_yours++;
    }

  /* Translators: these three count the values in a table of the rules. */
  add_count (text, n_unknown,
             g_strdup_printf (ngettext ("%u unknown", "%u unknown", n_unknown), n_unknown));
  add_count (text, n_assumed,
             g_strdup_printf (ngettext ("%u assumed", "%u assumed", n_assumed), n_assumed));
  add_count (text, n_yours, g_strdup_printf (ngettext ("%u yours", "%u yours", n_yours), n_yours));
  if (text->len == 0)
    g_string_assign (text, _ ("All published"));

  return g_string_free (text, FALSE);
}

char *
muster_rule_grid_format_cell (const MusterRule *cell, int value)
{
  if (value == MUSTER_UNKNOWN)
    return g_strdup ("?");
  if (cell->min < 0 && value != 0)
    return g_strdup_printf (value < 0 ? "−%d" : "+%d", ABS (value));
  return muster_rule_format (cell, value);
}
