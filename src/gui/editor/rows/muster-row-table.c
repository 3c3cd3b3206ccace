#include "config.h"

#include "gui/editor/rows/muster-row-table.h"

#include "gui/editor/rows/muster-row-cell.h"
#include "gui/editor/rows/muster-row-entry.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define FIRST_SCREENFUL 24
#define NEAR_PIXELS 120
#define SHORT_TITLE 3

struct _MusterRowTable
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *caption;
  GtkBox *titles;
  GtkWidget *formula_title;
  GtkBox *table;

  MusterListDraft *draft;
  MusterSlotKind kind;
  MusterRowEntry *entry;
  GPtrArray *lines;
  MusterRowTable *above;
  MusterRowTable *below;
  gboolean is_narrow;
  gboolean has_short_titles; /* so that those of the figures fit a narrow window */
  int column;                /* that Up and Down keep to */
};

G_DEFINE_FINAL_TYPE (MusterRowTable, muster_row_table, GTK_TYPE_BOX)

static void
place_entry (MusterRowTable *self)
{
  const MusterSlot *next = muster_row_entry_get_next_row (self->entry);
  guint n_above = next != NULL ? next->number - 1 : self->lines->len;

  gtk_box_reorder_child_after (self->table, GTK_WIDGET (self->entry),
                               n_above > 0 ? self->lines->pdata[n_above - 1] : NULL);
}

static void
focus_line (MusterRowTable *self, GtkWidget *line)
{
  if (MUSTER_IS_ROW_LINE (line))
    muster_row_line_focus (MUSTER_ROW_LINE (line), self->column);
  else
    gtk_widget_grab_focus (line);
}

static gboolean
enter_from (MusterRowTable *self, MusterRowTable *other)
{
  GtkWidget *table = GTK_WIDGET (self->table);

  self->column = other->column;
  focus_line (self, other == self->above ? gtk_widget_get_first_child (table)
                                         : gtk_widget_get_last_child (table));

  return GDK_EVENT_STOP;
}

/* GTK's own way goes by distance, and strays between columns. */
static gboolean
on_key_pressed (MusterRowTable *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  GtkWidget *line = muster_focus_find_child (self->table);
  int column = MUSTER_IS_ROW_LINE (line) ? muster_row_line_get_column (MUSTER_ROW_LINE (line)) : -1;
  int forward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  if (line == NULL || (state & gtk_accelerator_get_default_mod_mask ()))
    return GDK_EVENT_PROPAGATE;
  if (column >= 0)
    self->column = column;

  if (key == GDK_KEY_Up)
    line = gtk_widget_get_prev_sibling (line);
  else if (key == GDK_KEY_Down)
    line = gtk_widget_get_next_sibling (line);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    self->column += key == GDK_KEY_Right ? forward : -forward;
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    self->column = key == GDK_KEY_Home ? 0 : G_MAXINT16;
  else
    line = NULL;

  if (line != NULL)
    focus_line (self, line);
  else if (key == GDK_KEY_Up && self->above != NULL)
    return enter_from (self->above, self);
  else if (key == GDK_KEY_Down && self->below != NULL)
    return enter_from (self->below, self);

  return line != NULL;
}

static void
append_line (MusterRowTable *self)
{
  MusterRowLine *line = muster_row_line_new (self->draft);

  muster_row_line_set_narrow (line, self->is_narrow);
  gtk_box_append (self->table, GTK_WIDGET (line));
  g_ptr_array_add (self->lines, line);
}

static void
remove_lines (MusterRowTable *self, guint n_kept)
{
  while (self->lines->len > n_kept)
    {
      GtkWidget *line = g_ptr_array_steal_index (self->lines, self->lines->len - 1);

      if (muster_focus_find_child (line) != NULL)
        focus_line (self, n_kept > 0 ? self->lines->pdata[n_kept - 1] : (gpointer) self->entry);
      gtk_box_remove (self->table, line);
    }
}

static void
fill_titles (MusterRowTable *self, const MusterGame *game)
{
  g_autoptr (GArray) values = muster_row_values_collect_printed (game);

  self->has_short_titles = TRUE;
  for (guint i = 0; i < values->len; i++)
    {
      const MusterListValue *value = &g_array_index (values, MusterListValue, i);
      GtkWidget *title =
          g_object_new (GTK_TYPE_INSCRIPTION, "text", value->name, "min-chars", 0, "text-overflow",
                        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

      gtk_inscription_set_xalign (GTK_INSCRIPTION (title),
                                  muster_row_cell_style (title, value, game));
      if (value->description != NULL)
        muster_widget_update_tooltip (title, value->description);
      gtk_box_append (self->titles, title);
      if (value->field != NULL && g_utf8_strlen (value->name, -1) > SHORT_TITLE)
        self->has_short_titles = FALSE;
    }
}

/* Ticks mean nothing without their titles, so a narrow window keeps the first letters. */
static void
abbreviate_titles (MusterRowTable *self)
{
  g_autoptr (GArray) values =
      muster_row_values_collect_printed (muster_list_draft_get_list (self->draft)->game);
  GtkWidget *title = gtk_widget_get_first_child (GTK_WIDGET (self->titles));

  gtk_widget_show (gtk_widget_get_parent (GTK_WIDGET (self->titles)));
  for (guint i = 0; i < values->len; i++, title = gtk_widget_get_next_sibling (title))
    {
      const MusterListValue *value = &g_array_index (values, MusterListValue, i);
      glong length = g_utf8_strlen (value->name, -1);
      g_autofree char *text = g_utf8_substring (
          value->name, 0,
          self->is_narrow && value->field != NULL ? MIN (length, SHORT_TITLE) : length);

      gtk_inscription_set_text (GTK_INSCRIPTION (title), text);
      if (i >= MUSTER_ROW_N_LEADING_CELLS && value->kind == MUSTER_VALUE_WORDS)
        gtk_widget_set_hexpand (title, self->is_narrow);
    }
}

/* A narrow line has its figures under its name, and the titles are theirs. */
static void
show_titles (MusterRowTable *self)
{
  GtkWidget *title = gtk_widget_get_first_child (GTK_WIDGET (self->titles));

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->titles)),
                          !self->is_narrow || self->has_short_titles);
  for (guint i = 0; i < MUSTER_ROW_N_LEADING_CELLS;
       i++, title = gtk_widget_get_next_sibling (title))
    gtk_widget_set_visible (title, !self->is_narrow);
  if (muster_list_draft_get_list (self->draft)->game->has_collections)
    abbreviate_titles (self);
  else
    gtk_widget_set_hexpand (gtk_widget_get_last_child (GTK_WIDGET (self->titles)), self->is_narrow);
}

static void
muster_row_table_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_ROW_TABLE (object)->lines);
  g_object_unref (MUSTER_ROW_TABLE (object)->draft);

  G_OBJECT_CLASS (muster_row_table_parent_class)->finalize (object);
}

static void
muster_row_table_class_init (MusterRowTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_row_table_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "row-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRowTable, title);
  gtk_widget_class_bind_template_child (widget_class, MusterRowTable, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterRowTable, titles);
  gtk_widget_class_bind_template_child (widget_class, MusterRowTable, formula_title);
  gtk_widget_class_bind_template_child (widget_class, MusterRowTable, table);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
muster_row_table_init (MusterRowTable *self)
{
  self->lines = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterRowTable *
muster_row_table_new (MusterListDraft *draft, MusterSlotKind kind)
{
  MusterRowTable *self = g_object_new (MUSTER_TYPE_ROW_TABLE, NULL);
  const MusterGame *game = muster_list_draft_get_list (draft)->game;
  const char *caption = kind == MUSTER_SLOT_CORE ? _ ("in every army")
                        : game->has_collections  ? _ ("that you can build from")
                                                 : _ ("for the player to buy");

  self->draft = g_object_ref (draft);
  self->kind = kind;
  self->entry = muster_row_entry_new (draft, kind);
  g_signal_connect_swapped (self->entry, "moved", G_CALLBACK (place_entry), self);
  gtk_box_append (self->table, GTK_WIDGET (self->entry));
  gtk_label_set_text (self->title, muster_row_name_section (game, kind));
  gtk_label_set_text (self->caption,
                      muster_game_has_points (game) ? caption : _ ("as listed, before any option"));
  gtk_widget_set_visible (self->formula_title, game->suggest_cost != NULL);
  fill_titles (self, game);

  return self;
}

void
muster_row_table_link (MusterRowTable *above, MusterRowTable *below)
{
  above->below = below;
  below->above = above;
}

void
muster_row_table_refresh (MusterRowTable *self)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);
  const MusterSlot *previous = NULL;
  gboolean has_formula = FALSE;
  guint n_before = self->lines->len;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (list, i);

      if (row->kind != self->kind || muster_slot_is_variant (row))
        continue;

      if (row->number > self->lines->len)
        append_line (self);
      muster_row_line_show (muster_row_table_get_line (self, row), row, previous);
      if (row->number > n_before && row->number <= n_before + FIRST_SCREENFUL)
        muster_row_line_reveal (muster_row_table_get_line (self, row), TRUE);
      has_formula =
          has_formula || (list->game->suggest_cost != NULL &&
                          list->game->suggest_cost (list, &row->profile) != MUSTER_UNKNOWN);
      previous = row;
    }

  remove_lines (self, previous != NULL ? previous->number : 0);
  place_entry (self);
  gtk_widget_set_opacity (self->formula_title, has_formula ? 1 : 0);
}

void
muster_row_table_set_narrow (MusterRowTable *self, gboolean narrow)
{
  self->is_narrow = narrow;
  muster_row_entry_set_narrow (self->entry, narrow);
  show_titles (self);
  for (guint i = 0; i < self->lines->len; i++)
    muster_row_line_set_narrow (self->lines->pdata[i], narrow);
}

void
muster_row_table_reveal (MusterRowTable *self, GtkAdjustment *scrolling)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));
  double top = gtk_adjustment_get_value (scrolling) - NEAR_PIXELS;
  double bottom = top + gtk_adjustment_get_page_size (scrolling) + 2 * NEAR_PIXELS;
  graphene_rect_t bounds;

  for (guint i = 0; i < self->lines->len; i++)
    muster_row_line_reveal (self->lines->pdata[i],
                            gtk_widget_compute_bounds (self->lines->pdata[i], page, &bounds) &&
                                bounds.origin.y + bounds.size.height > top &&
                                bounds.origin.y < bottom);
}

MusterRowLine *
muster_row_table_get_line (MusterRowTable *self, const MusterSlot *row)
{
  return self->lines->pdata[row->number - 1];
}

void
muster_row_table_type_row (MusterRowTable *self, const MusterSlot *row)
{
  muster_row_entry_place (self->entry, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
