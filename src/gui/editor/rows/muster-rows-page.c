#include "config.h"

#include "gui/editor/rows/muster-rows-page.h"

#include "gui/editor/muster-editor-toast.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/rows/muster-core-value.h"
#include "gui/editor/rows/muster-row-changes.h"
#include "gui/editor/rows/muster-row-form.h"
#include "gui/editor/rows/muster-row-table.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-width-bin.h"
#include "storage/proviso/muster-proviso.h"

#include <glib/gi18n.h>

/* Room for a section's titles above the focus, or for a fault under it. */
#define FOCUS_MARGIN 64

struct _MusterRowsPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkLabel *core_value;
  GtkLabel *hint;
  GtkPopover *menu;

  MusterListDraft *draft;
  MusterPlayer *player;
  MusterRowTable *tables[2]; /* by MusterSlotKind */
  GtkWidget *menu_cell;      /* weak: where the focus goes back to */
};

typedef gboolean (*RowFunc) (MusterRowsPage *self, const MusterSlot *row, GError **error);

G_DEFINE_FINAL_TYPE (MusterRowsPage, muster_rows_page, ADW_TYPE_BIN)

static GtkWidget *
get_focus (MusterRowsPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->content)) ? focus : NULL;
}

static MusterRowLine *
get_focus_line (MusterRowsPage *self)
{
  GtkWidget *focus = get_focus (self);

  return focus != NULL ? (MusterRowLine *) gtk_widget_get_ancestor (focus, MUSTER_TYPE_ROW_LINE)
                       : NULL;
}

static MusterRowLine *
get_line (MusterRowsPage *self, const MusterSlot *row)
{
  return muster_row_table_get_line (self->tables[row->kind], row);
}

static void
reveal (MusterRowsPage *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->tables); i++)
    muster_row_table_reveal (self->tables[i], gtk_scrolled_window_get_vadjustment (self->scroller));
}

static void
on_laid_out (gpointer data)
{
  MusterRowsPage *self = data;
  GtkWidget *focus = get_focus (self);
  GtkWidget *line = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_BOX) : NULL;
  graphene_rect_t bounds;

  if (line != NULL && gtk_widget_compute_bounds (line, GTK_WIDGET (self->content), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - FOCUS_MARGIN,
                               bounds.origin.y + bounds.size.height + FOCUS_MARGIN);
  reveal (self);
}

static void
await_layout (MusterRowsPage *self)
{
  muster_widget_after_first_frame (self, on_laid_out);
}

/* Lines stay in their places, so the focus has to follow its row. */
static void
refresh (MusterRowsPage *self)
{
  MusterList *list = muster_list_draft_get_list (self->draft);
  MusterRowLine *line = get_focus_line (self);
  const MusterSlot *row = line != NULL ? muster_row_line_get_row (line) : NULL;
  int column = line != NULL ? muster_row_line_get_column (line) : 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->tables); i++)
    muster_row_table_refresh (self->tables[i]);
  if (row != NULL && get_line (self, row) != get_focus_line (self))
    muster_row_line_focus (get_line (self, row), column);

  muster_core_value_show (self->core_value, list,
                          muster_player_get_rules (self->player, list->game));
  await_layout (self);
}

static gboolean
insert (MusterRowsPage *self, const MusterSlot *row, G_GNUC_UNUSED GError **error)
{
  muster_row_table_type_row (self->tables[row->kind], row);
  await_layout (self);

  return TRUE;
}

static gboolean
duplicate (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  int column = muster_row_line_get_column (get_line (self, row));

  if (!muster_row_duplicate (self->draft, row, error))
    return FALSE;

  row = muster_list_find_row (muster_list_draft_get_list (self->draft), row->kind, row->number + 1);
  muster_row_line_focus (get_line (self, row), column);

  return TRUE;
}

/* A row that is typed again is under no rule, so the player must know that this one was. */
static char *
word_deletion (MusterList *list, const MusterSlot *row)
{
  g_autofree char *label = muster_slot_dup_label (row);
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
  guint n_rules = 0;

  for (guint i = 0; i < provisos->len; i++)
    n_rules += muster_proviso_names_slot (provisos->pdata[i], row);

  if (n_rules == 0)
    return g_strdup_printf (_ ("%s deleted"), label);
  return g_strdup_printf (ngettext ("%s deleted, and taken out of %u rule",
                                    "%s deleted, and taken out of %u rules", n_rules),
                          label, n_rules);
}

static gboolean
delete_row (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  g_autofree char *text = word_deletion (muster_list_draft_get_list (self->draft), row);
  g_autoptr (GPtrArray) lost = muster_row_delete (self->draft, row, error);

  if (lost != NULL)
    muster_editor_toast_undo (GTK_WIDGET (self), self->draft, text, lost);

  return lost != NULL;
}

static gboolean
move_up (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  return muster_row_move (self->draft, row, -1, error);
}

static gboolean
move_down (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  return muster_row_move (self->draft, row, 1, error);
}

static gboolean
change_section (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  return muster_row_change_section (self->draft, row, error);
}

static gboolean
take_cost (MusterRowsPage *self, const MusterSlot *row, GError **error)
{
  return muster_row_take_suggested_cost (self->draft, row, error);
}

static gboolean
open_form (MusterRowsPage *self, const MusterSlot *row, G_GNUC_UNUSED GError **error)
{
  gtk_window_present (
      muster_row_form_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->draft, row));

  return TRUE;
}

static gboolean
open_menu (MusterRowsPage *self, const MusterSlot *row, G_GNUC_UNUSED GError **error)
{
  graphene_rect_t line;

  if (gtk_widget_compute_bounds (GTK_WIDGET (get_line (self, row)),
                                 gtk_widget_get_parent (GTK_WIDGET (self->menu)), &line))
    gtk_popover_set_pointing_to (self->menu,
                                 &(GdkRectangle){ (int) line.origin.x, (int) line.origin.y,
                                                  (int) line.size.width, (int) line.size.height });
  g_set_weak_pointer (&self->menu_cell, get_focus (self));
  gtk_popover_popup (self->menu);

  return TRUE;
}

static const struct
{
  const char *action;
  RowFunc run;
  guint key;
  GdkModifierType modifiers;
} commands[] = {
  { "rows.insert", insert, GDK_KEY_i, GDK_CONTROL_MASK },
  { "rows.duplicate", duplicate, GDK_KEY_d, GDK_CONTROL_MASK },
  { "rows.delete", delete_row, GDK_KEY_Delete },
  { "rows.move-up", move_up, GDK_KEY_Up, GDK_ALT_MASK },
  { "rows.move-down", move_down, GDK_KEY_Down, GDK_ALT_MASK },
  { "rows.change-section", change_section, GDK_KEY_m, GDK_CONTROL_MASK },
  { "rows.take-cost", take_cost, GDK_KEY_equal, GDK_CONTROL_MASK },
  { "rows.form", open_form, GDK_KEY_Return, GDK_ALT_MASK },
  { "rows.menu", open_menu, GDK_KEY_F10, GDK_SHIFT_MASK },
};

static void
run_command (GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  MusterRowsPage *self = MUSTER_ROWS_PAGE (widget);
  MusterRowLine *line = get_focus_line (self);
  g_autoptr (GError) error = NULL;

  if (line == NULL || !muster_typing_finish (gtk_widget_get_root (widget)))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].action, action) &&
        !commands[i].run (self, muster_row_line_get_row (line), &error))
      muster_row_line_show_fault (line, error);
}

static void
on_menu_closed (MusterRowsPage *self)
{
  if (self->menu_cell != NULL)
    gtk_widget_grab_focus (self->menu_cell);
}

static void
on_width_changed (MusterRowsPage *self, G_GNUC_UNUSED GParamSpec *pspec, MusterWidthBin *width)
{
  muster_widget_set_class (self, "compact", muster_width_bin_get_narrow (width));
  for (guint i = 0; i < G_N_ELEMENTS (self->tables); i++)
    muster_row_table_set_narrow (self->tables[i], muster_width_bin_get_narrow (width));
}

static void
on_resized (MusterRowsPage *self)
{
  muster_widget_after_first_frame (self, (GSourceOnceFunc) reveal);
}

static gboolean
muster_rows_page_grab_focus (GtkWidget *widget)
{
  MusterRowsPage *self = MUSTER_ROWS_PAGE (widget);
  const MusterList *list = muster_list_draft_get_list (self->draft);
  const MusterSlot *first = muster_list_find_row (list, MUSTER_SLOT_CORE, 1);

  /* A collection is mostly opened to add to it. */
  if (list->game->has_collections)
    muster_row_table_type_row (self->tables[MUSTER_SLOT_BONUS], NULL);
  else if (first != NULL)
    muster_rows_page_go_to (self, first);
  else
    muster_row_table_type_row (self->tables[MUSTER_SLOT_CORE], NULL);

  return TRUE;
}

static void
muster_rows_page_finalize (GObject *object)
{
  MusterRowsPage *self = MUSTER_ROWS_PAGE (object);

  g_clear_weak_pointer (&self->menu_cell);
  g_object_unref (self->draft);
  g_object_unref (self->player);

  G_OBJECT_CLASS (muster_rows_page_parent_class)->finalize (object);
}

static void
muster_rows_page_class_init (MusterRowsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_rows_page_finalize;
  muster_widget_class_set_first_focus (widget_class, muster_rows_page_grab_focus);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      gtk_widget_class_install_action (widget_class, commands[i].action, NULL, run_command);
      gtk_widget_class_add_binding_action (widget_class, commands[i].key, commands[i].modifiers,
                                           commands[i].action, NULL);
    }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "rows.menu", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "rows-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRowsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRowsPage, content);
  gtk_widget_class_bind_template_child (widget_class, MusterRowsPage, core_value);
  gtk_widget_class_bind_template_child (widget_class, MusterRowsPage, hint);
  gtk_widget_class_bind_template_child (widget_class, MusterRowsPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
muster_rows_page_init (MusterRowsPage *self)
{
  GtkAdjustment *scrolling;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
  scrolling = gtk_scrolled_window_get_vadjustment (self->scroller);
  g_signal_connect_object (scrolling, "value-changed", G_CALLBACK (reveal), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scrolling, "changed", G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}

GtkWidget *
muster_rows_page_new (MusterListDraft *draft, MusterPlayer *player)
{
  MusterRowsPage *self = g_object_new (MUSTER_TYPE_ROWS_PAGE, NULL);
  const MusterGame *game = muster_list_draft_get_list (draft)->game;
  gboolean has_points = muster_game_has_points (game);
  gboolean has_both = muster_row_has_two_sections (game);

  self->draft = g_object_ref (draft);
  self->player = g_object_ref (player);
  self->tables[MUSTER_SLOT_CORE] = muster_row_table_new (draft, MUSTER_SLOT_CORE);
  self->tables[MUSTER_SLOT_BONUS] = muster_row_table_new (draft, MUSTER_SLOT_BONUS);
  gtk_widget_set_visible (GTK_WIDGET (self->tables[MUSTER_SLOT_BONUS]), has_points);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rows.change-section", has_both);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rows.take-cost", game->suggest_cost != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tables[MUSTER_SLOT_CORE]), !game->has_collections);
  muster_widget_set_class (self, "collection", game->has_collections);
  g_object_set (self->hint, "label",
                muster_game_say (game, "rows-hint", gtk_label_get_label (self->hint)), NULL);
  if (has_both)
    muster_row_table_link (self->tables[MUSTER_SLOT_CORE], self->tables[MUSTER_SLOT_BONUS]);
  gtk_box_prepend (self->content, GTK_WIDGET (self->tables[MUSTER_SLOT_CORE]));
  gtk_box_insert_child_after (self->content, GTK_WIDGET (self->tables[MUSTER_SLOT_BONUS]),
                              GTK_WIDGET (self->core_value));
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}

void
muster_rows_page_go_to (MusterRowsPage *self, const MusterSlot *slot)
{
  muster_row_line_focus (get_line (self, slot), 0);
  await_layout (self);
  if (muster_slot_is_variant (slot))
    open_form (self, slot, NULL);
}
