#include "config.h"

#include "gui/editor/rows/muster-row-line.h"

#include "gui/editor/muster-typing.h"
#include "gui/editor/rows/muster-row-cell.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterRowLine
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkBox *body;
  GtkLabel *fault;

  /* Once it has been revealed. */
  GPtrArray *cells;
  MusterGlyphIcon *glyph;
  GtkButton *suggestion;
  GtkWidget *figures;
  GtkWidget *weapon;
  GtkWidget *more;

  MusterListDraft *draft;
  const char *id;
  gboolean is_revealed;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (MusterRowLine, muster_row_line, GTK_TYPE_BOX)

static int
suggest_cost (MusterRowLine *self)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);

  return list->game->suggest_cost != NULL
             ? list->game->suggest_cost (list, &muster_row_line_get_row (self)->profile)
             : MUSTER_UNKNOWN;
}

static void
show_suggestion (MusterRowLine *self, const MusterSlot *row)
{
  int cost = suggest_cost (self);
  gboolean differs = cost != MUSTER_UNKNOWN && cost != row->profile.cost;
  g_autofree char *label = differs ? g_strdup_printf ("%d", cost) : g_strdup ("");
  g_autofree char *explanation = g_strdup_printf (_ ("Take the formula’s cost of %s"), label);

  gtk_button_set_label (self->suggestion, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->suggestion), differs);
  muster_widget_set_class (self->suggestion, "differs", differs && row->profile.cost > 0);
  muster_widget_update_tooltip (self->suggestion, differs ? explanation : "");
  muster_spoken_names_set (GTK_WIDGET (self->suggestion), differs ? explanation : _ ("Formula"));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->suggestion), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !differs, -1);
}

static void
show_cells (MusterRowLine *self)
{
  const MusterSlot *row = muster_row_line_get_row (self);
  g_autofree char *label = muster_slot_dup_label (row);

  self->is_stale = FALSE;
  for (guint i = 0; i < self->cells->len; i++)
    muster_row_cell_show (self->cells->pdata[i], row);
  muster_glyph_icon_set_glyph (self->glyph, muster_slot_get_glyph (row));
  show_suggestion (self, row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* The actions “rows.*” work on the line that has the focus. */
static void
take_focus (MusterRowLine *self)
{
  muster_typing_finish (gtk_widget_get_root (GTK_WIDGET (self)));
  if (muster_row_line_get_column (self) < 0)
    muster_row_line_focus (self, (int) self->cells->len - 1);
}

static void
on_suggestion_clicked (MusterRowLine *self)
{
  take_focus (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "rows.take-cost", NULL);
}

static void
on_more_clicked (MusterRowLine *self)
{
  take_focus (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "rows.menu", NULL);
}

static void
fill (MusterRowLine *self)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "row-cells.ui");
  const MusterGame *game = muster_list_draft_get_list (self->draft)->game;
  g_autoptr (GArray) values = muster_row_values_collect_printed (game);
  GtkBox *leading = GTK_BOX (gtk_builder_get_object (ui, "leading"));
  GtkBox *figures = GTK_BOX (gtk_builder_get_object (ui, "figures"));

  self->cells = g_ptr_array_new ();
  for (guint i = 0; i < values->len; i++)
    {
      GtkWidget *cell = muster_row_cell_new (
          self->draft, &g_array_index (values, MusterListValue, i), self->fault);

      gtk_box_append (i < MUSTER_ROW_N_LEADING_CELLS ? leading : figures, cell);
      g_ptr_array_add (self->cells, cell);
      if (g_str_equal (g_array_index (values, MusterListValue, i).key,
                       muster_game_get_weapon_key (game)))
        self->weapon = cell;
    }

  self->glyph = MUSTER_GLYPH_ICON (gtk_builder_get_object (ui, "glyph"));
  self->suggestion = GTK_BUTTON (gtk_builder_get_object (ui, "suggestion"));
  self->more = GTK_WIDGET (gtk_builder_get_object (ui, "more"));
  self->figures = GTK_WIDGET (figures);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), game->suggest_cost != NULL);
  muster_widget_explain (self->more, _ ("Row Menu"));
  g_signal_connect_swapped (self->suggestion, "clicked", G_CALLBACK (on_suggestion_clicked), self);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more_clicked), self);
  gtk_box_append (figures, GTK_WIDGET (gtk_builder_get_object (ui, "tools")));
  gtk_box_append (self->body, GTK_WIDGET (leading));
  gtk_box_append (self->body, self->figures);
  muster_row_line_set_narrow (self, gtk_orientable_get_orientation (GTK_ORIENTABLE (self->body)) ==
                                        GTK_ORIENTATION_VERTICAL);
}

static gboolean
muster_row_line_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  muster_row_line_reveal (MUSTER_ROW_LINE (widget), TRUE);

  return GTK_WIDGET_CLASS (muster_row_line_parent_class)->focus (widget, direction);
}

static void
muster_row_line_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_ROW_LINE (object)->cells, g_ptr_array_unref);
  g_object_unref (MUSTER_ROW_LINE (object)->draft);

  G_OBJECT_CLASS (muster_row_line_parent_class)->finalize (object);
}

static void
muster_row_line_class_init (MusterRowLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_row_line_finalize;
  widget_class->focus = muster_row_line_move_focus;

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "row-line.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRowLine, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterRowLine, body);
  gtk_widget_class_bind_template_child (widget_class, MusterRowLine, fault);
}

static void
muster_row_line_init (MusterRowLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterRowLine *
muster_row_line_new (MusterListDraft *draft)
{
  MusterRowLine *self = g_object_new (MUSTER_TYPE_ROW_LINE, NULL);

  self->draft = g_object_ref (draft);

  return self;
}

void
muster_row_line_show (MusterRowLine *self, const MusterSlot *row, const MusterSlot *previous)
{
  gboolean has_heading = g_strcmp0 (row->under, previous != NULL ? previous->under : NULL) != 0;

  self->id = g_intern_string (row->id);
  self->is_stale = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->heading), has_heading);
  if (has_heading)
    gtk_label_set_text (self->heading, row->under != NULL ? row->under : _ ("Others"));
  if (gtk_widget_has_css_class (GTK_WIDGET (self->body), "error"))
    muster_row_line_show_fault (self, NULL);
  if (self->is_revealed)
    show_cells (self);
}

void
muster_row_line_reveal (MusterRowLine *self, gboolean revealed)
{
  self->is_revealed = revealed || muster_focus_find_child (self) != NULL ||
                      gtk_widget_get_visible (GTK_WIDGET (self->fault));
  if (self->is_revealed && self->cells == NULL)
    fill (self);
  if (self->is_revealed && self->is_stale)
    show_cells (self);

  /* What is out of view is not drawn. GTK 4.8 does not always redraw a child that comes back. */
  for (GtkWidget *half = gtk_widget_get_first_child (GTK_WIDGET (self->body)); half != NULL;
       half = gtk_widget_get_next_sibling (half))
    if (gtk_widget_get_child_visible (half) != self->is_revealed)
      {
        gtk_widget_set_child_visible (half, self->is_revealed);
        gtk_widget_queue_draw (GTK_WIDGET (self->body));
      }
}

void
muster_row_line_set_narrow (MusterRowLine *self, gboolean narrow)
{
  GtkWidget *tools;
  GtkWidget *holder;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  if (self->cells == NULL)
    return;

  gtk_widget_set_hexpand (self->weapon, narrow);
  tools = gtk_widget_get_parent (self->more);
  holder = narrow ? gtk_widget_get_prev_sibling (self->figures) : self->figures;
  if (gtk_widget_get_parent (tools) == holder)
    return;

  g_object_ref (tools);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (tools)), tools);
  gtk_box_append (GTK_BOX (holder), tools);
  g_object_unref (tools);
}

const MusterSlot *
muster_row_line_get_row (MusterRowLine *self)
{
  return muster_list_find_slot (muster_list_draft_get_list (self->draft), self->id);
}

int
muster_row_line_get_column (MusterRowLine *self)
{
  GtkWidget *half = muster_focus_find_child (self->body);
  guint column;

  return half != NULL && g_ptr_array_find (self->cells, muster_focus_find_child (half), &column)
             ? (int) column
             : -1;
}

void
muster_row_line_focus (MusterRowLine *self, int column)
{
  muster_row_line_reveal (self, TRUE);
  gtk_widget_grab_focus (self->cells->pdata[CLAMP (column, 0, (int) self->cells->len - 1)]);
}

void
muster_row_line_show_fault (MusterRowLine *self, const GError *error)
{
  muster_typing_show_fault (self->body, self->fault, error);
}
