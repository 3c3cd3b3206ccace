#include "config.h"

#include "gui/rules/muster-grid-table.h"

#include "gui/rules/muster-grid-cell.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define MAX_TYPED 12
#define NAME_CHARS 20

struct _MusterGridTable
{
  GtkBox parent_instance;

  GtkWidget *corner;
  GtkGrid *headings;
  GtkScrolledWindow *scroller;
  GtkBox *lines;
  GtkSizeGroup *names;

  const MusterRuleGrid *grid;
  const char *const *rows;
  MusterRuleValues *values;
  GtkWidget **line_of_row; /* a line has no cells until it is first shown */
  MusterGridCell **cells;  /* in reading order; NULL for a gap */
  int cursor;              /* an index into the cells, or -1 */
  int margin;              /* the column to which Enter returns */
  GString *typed;
  gboolean is_compact;
};

enum
{
  PROP_COMPACT = 1,
};

enum
{
  MOVED,
  TYPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterGridTable, muster_grid_table, GTK_TYPE_BOX)

static int
get_width (MusterGridTable *self)
{
  return (int) self->grid->n_columns;
}

static int
get_size (MusterGridTable *self)
{
  return (int) self->grid->n_rows * get_width (self);
}

/* Returns the first cell on show from @index on, going by @step, or -1. */
static int
find_cell (MusterGridTable *self, int index, int step)
{
  for (; index >= 0 && index < get_size (self); index += step)
    if (self->cells[index] != NULL &&
        muster_rule_grid_has_row (self->grid, self->rows, (guint) (index / get_width (self))))
      return index;

  return -1;
}

static void
show_typed (MusterGridTable *self)
{
  muster_grid_cell_show (self->cells[self->cursor], self->values, self->typed->str);
}

static void
move_to (MusterGridTable *self, int index)
{
  if (index < 0 || index == self->cursor)
    return;

  if (self->cursor >= 0)
    gtk_widget_remove_css_class (GTK_WIDGET (self->cells[self->cursor]), "cursor");
  self->cursor = index;
  self->margin = MIN (self->margin, index % get_width (self));
  gtk_widget_add_css_class (GTK_WIDGET (self->cells[index]), "cursor");
  gtk_widget_grab_focus (GTK_WIDGET (self->cells[index]));
  muster_scroller_await_focus (self->scroller);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
jump_to (MusterGridTable *self, int index)
{
  move_to (self, index);
  self->margin = self->cursor % get_width (self);
}

static void
on_cell_chosen (MusterGridCell *cell)
{
  MusterGridTable *self =
      MUSTER_GRID_TABLE (gtk_widget_get_ancestor (GTK_WIDGET (cell), MUSTER_TYPE_GRID_TABLE));

  if (self->cursor >= 0 && cell == self->cells[self->cursor])
    return;

  if (muster_grid_table_commit (self))
    muster_grid_table_set_cursor (self, muster_grid_cell_get_rule (cell));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
}

/* Returns where @key leads: -1 for nowhere, and G_MININT if it is not one that moves. */
static int
find_goal (MusterGridTable *self, guint key)
{
  int width = get_width (self);
  int start = self->cursor - self->cursor % width;

  switch (key)
    {
    case GDK_KEY_Tab:
    case GDK_KEY_Right:
      return find_cell (self, self->cursor + 1, 1);
    case GDK_KEY_ISO_Left_Tab:
    case GDK_KEY_Left:
      return find_cell (self, self->cursor - 1, -1);
    case GDK_KEY_Down:
      return find_cell (self, self->cursor + width, width);
    case GDK_KEY_Up:
      return find_cell (self, self->cursor - width, -width);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return find_cell (self, start + width + self->margin, width);
    case GDK_KEY_Home:
      return find_cell (self, start, 1);
    case GDK_KEY_End:
      return find_cell (self, start + width - 1, -1);
    default:
      return G_MININT;
    }
}

static gboolean
type_key (MusterGridTable *self, guint key)
{
  gunichar character = gdk_keyval_to_unicode (key);
  GString *typed = self->typed;

  if (key == GDK_KEY_BackSpace && typed->len > 0)
    g_string_truncate (typed, (gsize) (g_utf8_prev_char (typed->str + typed->len) - typed->str));
  else if ((key == GDK_KEY_Escape || key == GDK_KEY_Delete) && typed->len > 0)
    g_string_truncate (typed, 0);
  else if (!g_unichar_isgraph (character))
    return FALSE;
  else if (typed->len < MAX_TYPED)
    g_string_append_unichar (typed, character);

  show_typed (self);
  return TRUE;
}

static gboolean
on_key_pressed (MusterGridTable *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  gboolean is_tab = key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
  int goal;

  if (self->cursor < 0 || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_space && self->typed->len == 0)
    return gtk_widget_activate_action (GTK_WIDGET (self), "grid.confirm", NULL);
  if (type_key (self, key))
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return gtk_widget_activate_action (GTK_WIDGET (self), "grid.clear", NULL);

  goal = find_goal (self, key == GDK_KEY_space ? GDK_KEY_Tab : key);
  if (goal == G_MININT)
    return GDK_EVENT_PROPAGATE;
  if (!muster_grid_table_commit (self))
    return GDK_EVENT_STOP;

  if (is_tab || key == GDK_KEY_space)
    move_to (self, goal);
  else
    jump_to (self, goal);

  return goal >= 0 || !is_tab;
}

static void
add_heading (MusterGridTable *self, const char *text, guint column, guint span, int line)
{
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "text", text, "xalign", 0.5, "min-chars",
                                   0, "hexpand", TRUE, NULL);

  muster_widget_set_class (label, "group", line == 0);
  muster_label_reveal_when_cut (label);
  gtk_grid_attach (self->headings, label, (int) column, line, (int) span, 1);
}

static void
add_headings (MusterGridTable *self)
{
  const MusterRuleHeading *headings = self->grid->headings;
  guint start = 0;

  for (guint i = 0; i < self->grid->n_columns; i++)
    {
      add_heading (self, _ (headings[i].label), i, 1, 1);
      if (i + 1 < self->grid->n_columns &&
          g_strcmp0 (headings[i].group, headings[i + 1].group) == 0)
        continue;

      if (headings[i].group != NULL)
        add_heading (self, _ (headings[i].group), start, i + 1 - start, 0);
      start = i + 1;
    }
}

static void
fill_line (MusterGridTable *self, guint row)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->values);
  GtkWidget *name = muster_paragraph_new (_ (self->grid->rows[row].name), "name");
  GtkBox *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  g_object_set (name, "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, NULL);
  gtk_size_group_add_widget (self->names, name);
  gtk_box_append (GTK_BOX (self->line_of_row[row]), name);
  gtk_box_append (GTK_BOX (self->line_of_row[row]), GTK_WIDGET (cells));
  for (guint column = 0; column < self->grid->n_columns; column++)
    {
      const MusterRule *rule = muster_rule_book_get_cell (book, self->grid, row, column);
      MusterGridCell *cell = rule != NULL ? muster_grid_cell_new (rule) : NULL;

      self->cells[row * self->grid->n_columns + column] = cell;
      gtk_box_append (cells, cell != NULL ? GTK_WIDGET (cell) : gtk_label_new (NULL));
      if (cell == NULL)
        continue;

      muster_grid_cell_show (cell, self->values, "");
      gtk_widget_set_focus_on_click (GTK_WIDGET (cell), FALSE);
      g_signal_connect (cell, "clicked", G_CALLBACK (on_cell_chosen), NULL);
    }
}

static void
arrange (MusterGridTable *self)
{
  gtk_widget_set_visible (self->corner, !self->is_compact);
  muster_widget_set_class (self, "compact", self->is_compact);
  for (guint row = 0; self->grid != NULL && row < self->grid->n_rows; row++)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->line_of_row[row]),
                                    self->is_compact ? GTK_ORIENTATION_VERTICAL
                                                     : GTK_ORIENTATION_HORIZONTAL);
}

static void
set_grid (MusterGridTable *self, const MusterRuleGrid *grid)
{
  self->grid = grid;
  self->cells = g_new0 (MusterGridCell *, (gsize) get_size (self));
  self->line_of_row = g_new (GtkWidget *, grid->n_rows);
  for (guint row = 0; row < grid->n_rows; row++)
    {
      self->line_of_row[row] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      gtk_box_append (self->lines, self->line_of_row[row]);
    }
  add_headings (self);
  arrange (self);
}

/* The table is one stop for the focus, which comes to the cursor. */
static gboolean
muster_grid_table_focus (GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
  MusterGridTable *self = MUSTER_GRID_TABLE (widget);

  return gtk_widget_get_focus_child (widget) == NULL && self->cursor >= 0 &&
         gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
}

static void
muster_grid_table_set_property (GObject *object,
                                G_GNUC_UNUSED guint id,
                                const GValue *value,
                                G_GNUC_UNUSED GParamSpec *pspec)
{
  MUSTER_GRID_TABLE (object)->is_compact = g_value_get_boolean (value);
  arrange (MUSTER_GRID_TABLE (object));
}

static void
muster_grid_table_finalize (GObject *object)
{
  MusterGridTable *self = MUSTER_GRID_TABLE (object);

  g_free (self->cells);
  g_free (self->line_of_row);
  g_string_free (self->typed, TRUE);
  g_clear_pointer (&self->values, muster_rule_values_unref);

  G_OBJECT_CLASS (muster_grid_table_parent_class)->finalize (object);
}

static void
muster_grid_table_class_init (MusterGridTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = muster_grid_table_set_property;
  object_class->finalize = muster_grid_table_finalize;
  widget_class->focus = muster_grid_table_focus;

  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[MOVED] = g_signal_new ("moved", MUSTER_TYPE_GRID_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[TYPED] = g_signal_new ("typed", MUSTER_TYPE_GRID_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "grid-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterGridTable, corner);
  gtk_widget_class_bind_template_child (widget_class, MusterGridTable, headings);
  gtk_widget_class_bind_template_child (widget_class, MusterGridTable, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterGridTable, lines);
  gtk_widget_class_bind_template_child (widget_class, MusterGridTable, names);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
muster_grid_table_init (MusterGridTable *self)
{
  self->cursor = -1;
  self->typed = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

void
muster_grid_table_show (MusterGridTable *self,
                        const MusterRuleGrid *grid,
                        const char *const *rows,
                        MusterRuleValues *values)
{
  g_autoptr (MusterRuleValues) before = self->values;

  self->values = muster_rule_values_ref (values);
  self->rows = rows;
  if (self->grid == NULL)
    set_grid (self, grid);

  for (int i = 0; i < get_size (self); i++)
    if (self->cells[i] != NULL &&
        !muster_rule_values_agree (before, values, muster_grid_cell_get_rule (self->cells[i])))
      muster_grid_cell_show (self->cells[i], values, "");

  for (guint row = 0; row < grid->n_rows; row++)
    {
      gboolean is_shown = muster_rule_grid_has_row (grid, rows, row);

      gtk_widget_set_visible (self->line_of_row[row], is_shown);
      if (is_shown && gtk_widget_get_first_child (self->line_of_row[row]) == NULL)
        fill_line (self, row);
    }

  if (self->cursor < 0 || find_cell (self, self->cursor, 1) != self->cursor)
    jump_to (self, find_cell (self, 0, 1));
}

const MusterRule *
muster_grid_table_get_cursor (MusterGridTable *self)
{
  return self->cursor >= 0 ? muster_grid_cell_get_rule (self->cells[self->cursor]) : NULL;
}

void
muster_grid_table_set_cursor (MusterGridTable *self, const MusterRule *cell)
{
  jump_to (self, find_cell (self, (int) (cell->row * self->grid->n_columns + cell->column), 1));
  gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
}

void
muster_grid_table_advance (MusterGridTable *self)
{
  move_to (self, find_cell (self, self->cursor + 1, 1));
}

gboolean
muster_grid_table_commit (MusterGridTable *self)
{
  g_autofree char *text = g_strdup (self->typed->str);
  gboolean is_taken = TRUE;

  if (*text != '\0')
    {
      g_string_truncate (self->typed, 0);
      show_typed (self);
      g_signal_emit (self, signals[TYPED], 0, text, &is_taken);
    }

  return is_taken;
}
