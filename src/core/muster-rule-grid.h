#pragma once

#include "core/muster-rules.h"

/* Wherever a function takes @rows, they are ids that end with NULL, or else NULL for every row. */

/* The longest text that is read as a block of cells, in bytes. */
#define MUSTER_MAX_GRID_TEXT 16384

/* Returns the book's first grid, or NULL. */
const MusterRuleGrid *muster_rule_book_get_grid (const MusterRuleBook *book);

/* Returns the cell, or NULL for a gap or a place outside the grid. */
const MusterRule *muster_rule_book_get_cell (const MusterRuleBook *book,
                                             const MusterRuleGrid *grid,
                                             guint row,
                                             guint column);

gboolean muster_rule_grid_has_row (const MusterRuleGrid *grid, const char *const *rows, guint row);

/* Adds the static ids of the cells of the row called @row. */
void muster_rule_grid_add_ids (const MusterRuleBook *book,
                               const MusterRuleGrid *grid,
                               const char *row,
                               GPtrArray *rule_ids);

/* Returns the new ids of the rows that have any of @rule_ids. */
GStrv muster_rule_grid_list_rows (const MusterRuleBook *book,
                                  const MusterRuleGrid *grid,
                                  const GPtrArray *rule_ids);

/* Returns a new line such as “12 unknown · 30 assumed · 4 yours”. */
char *muster_rule_grid_summarise (const MusterRuleGrid *grid,
                                  const MusterRuleValues *values,
                                  const char *const *rows);

/* Returns a cell's value as a new text, with its sign if it can be negative. */
char *muster_rule_grid_format_cell (const MusterRule *cell, int value);

/* These return new values with @text confirmed, or NULL if any of it is at fault. A blank or a dash
 * leaves its cell alone, and a choice may be cut short. */
MusterRuleValues *muster_rule_grid_read_cell (const MusterRuleValues *values,
                                              const MusterRule *cell,
                                              const char *text,
                                              GError **error);

/* A block from a spreadsheet, whose lines go down @rows from @corner. Headings may come with it,
 * and a line that begins with a row's name goes to that row. */
MusterRuleValues *muster_rule_grid_read (const MusterRuleValues *values,
                                         const MusterRule *corner,
                                         const char *const *rows,
                                         const char *text,
                                         GError **error);

/* Returns the rows with their headings, as a new text with tabs that reads back. */
char *muster_rule_grid_write (const MusterRuleGrid *grid,
                              const MusterRuleValues *values,
                              const char *const *rows);
