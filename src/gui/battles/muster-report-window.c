#include "config.h"

#include "gui/battles/muster-report-window.h"

#include "gui/battles/muster-command-form.h"
#include "gui/battles/muster-report-row.h"
#include "gui/battles/muster-slip.h"
#include "gui/export/muster-export.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-tooltip.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-wrap-bin.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

#define LATEST G_MAXUINT

struct _MusterReportWindow
{
  AdwWindow parent_instance;

  GMenuModel *line_menu;
  GMenuModel *print_menu;
  GMenuModel *save_menu;
  AdwWindowTitle *title;
  GtkWidget *undo;
  GtkBox *page;
  MusterSlip *slip;
  GtkWidget *empty;
  GtkWidget *list_view;
  GtkNoSelection *selection;
  GtkMenuButton *print_button;
  GtkMenuButton *save_button;

  MusterTabletop *tabletop;
  GActionMap *actions;
  GListStore *items;
  GtkPopover *line_popover;
  MusterReportItem *chosen; /* the line whose menu was last opened */
  guint place;              /* its position, or LATEST */
};

G_DEFINE_FINAL_TYPE (MusterReportWindow, muster_report_window, ADW_TYPE_WINDOW)

static MusterBattle *
get_battle (MusterReportWindow *self)
{
  return muster_tabletop_get_battle (self->tabletop);
}

static guint
count_items (MusterReportWindow *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

static void
update (MusterReportWindow *self)
{
  MusterBattle *battle = get_battle (self);
  guint last = muster_battle_get_undo_entry (battle);
  g_autofree char *title = muster_state_dup_title (muster_battle_get_state (battle));
  g_autofree char *deed = last != 0 ? muster_log_describe_entry (battle, last) : NULL;
  g_autofree char *undo = last != 0 ? g_strdup_printf (_ ("Undo: %s"), deed) : NULL;

  adw_window_title_set_subtitle (self->title, title);
  muster_widget_explain (self->undo, undo != NULL ? undo : _ ("Undo"));
  muster_actions_enable (self->actions, "undo", last != 0);
  muster_actions_enable (self->actions, "redo", muster_battle_get_redo_entry (battle) != 0);
  muster_slip_show (self->slip, battle);
  muster_report_items_update (self->items, battle);
  gtk_widget_set_visible (self->empty, count_items (self) == 0);
}

static void
give (MusterReportWindow *self, const char *line)
{
  muster_tabletop_do (self->tabletop, GTK_WIDGET (self), line, NULL);
}

static void
undo (MusterReportWindow *self)
{
  give (self, "undo");
}

static void
redo (MusterReportWindow *self)
{
  give (self, "redo");
}

static void
strike_or_restore (MusterReportWindow *self)
{
  g_autofree char *line = muster_report_item_dup_strike (self->chosen);

  give (self, line);
}

static void
correct (MusterReportWindow *self)
{
  g_autofree char *line = g_strdup_printf ("correct entry=%u", self->chosen->line.number);

  muster_command_form_show (GTK_WIDGET (self), self->tabletop, line, NULL);
}

static void
add_note (MusterReportWindow *self)
{
  muster_command_form_show (GTK_WIDGET (self), self->tabletop, "note", NULL);
}

static MusterSheet *
new_sheet (MusterReportWindow *self, GVariant *kind)
{
  gboolean is_slip = kind != NULL && g_str_equal (g_variant_get_string (kind, NULL), "slip");

  return muster_battle_sheet_new (get_battle (self),
                                  is_slip ? MUSTER_BATTLE_SHEET_SLIP : MUSTER_BATTLE_SHEET_REPORT);
}

static void
copy (MusterReportWindow *self)
{
  g_autoptr (MusterSheet) sheet = new_sheet (self, NULL);

  muster_export_copy_sheet (GTK_WIDGET (self), sheet, _ ("Copied the report as text"));
}

static void
print (MusterReportWindow *self, GVariant *kind)
{
  MusterSheet *sheet = new_sheet (self, kind);

  muster_export_print_sheet (GTK_WIDGET (self), sheet->title, sheet);
}

static void
save_pdf (MusterReportWindow *self, GVariant *kind)
{
  g_autoptr (MusterSheet) sheet = new_sheet (self, kind);

  muster_export_save_sheet (GTK_WIDGET (self), sheet->title, sheet);
}

static void
choose (MusterReportWindow *self, MusterReportItem *item)
{
  gboolean can_strike = item != NULL && item->line.can_strike;

  g_set_object (&self->chosen, item);
  muster_actions_enable (self->actions, "strike", can_strike && !item->line.is_struck);
  muster_actions_enable (self->actions, "restore", can_strike && item->line.is_struck);
  muster_actions_enable (self->actions, "correct", item != NULL && item->line.can_correct);
}

static GtkWidget *
find_row (MusterReportWindow *self, MusterReportItem *item)
{
  GtkWidget *cell = gtk_widget_get_first_child (self->list_view);

  for (; cell != NULL; cell = gtk_widget_get_next_sibling (cell))
    {
      GtkWidget *row = gtk_widget_get_first_child (cell);

      if (MUSTER_IS_REPORT_ROW (row) &&
          muster_report_row_get_item (MUSTER_REPORT_ROW (row)) == item)
        return row;
    }

  return NULL;
}

static void
on_activated (MusterReportWindow *self, guint position)
{
  g_autoptr (MusterReportItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);
  GtkWidget *row = find_row (self, item);
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_compute_bounds (row, GTK_WIDGET (self->page), &bounds))
    return;

  choose (self, item);
  self->place = position;
  if (self->line_popover == NULL)
    {
      self->line_popover = GTK_POPOVER (gtk_popover_menu_new_from_model (self->line_menu));
      gtk_widget_add_css_class (GTK_WIDGET (self->line_popover), "line-menu");
      gtk_box_append (self->page, GTK_WIDGET (self->line_popover));
    }

  gtk_popover_set_pointing_to (
      self->line_popover, &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                           (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (self->line_popover);
}

static void
on_setup_row (G_GNUC_UNUSED MusterReportWindow *self, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, g_object_new (MUSTER_TYPE_REPORT_ROW, NULL));
}

static void
on_bind_row (G_GNUC_UNUSED MusterReportWindow *self, GtkListItem *cell)
{
  MusterReportItem *item = gtk_list_item_get_item (cell);

  muster_report_row_set_item (MUSTER_REPORT_ROW (gtk_list_item_get_child (cell)), item);
  gtk_list_item_set_activatable (cell, item->line.can_strike || item->line.can_correct);
}

static void
go_to_place (gpointer data)
{
  MusterReportWindow *self = data;
  guint place = MIN (self->place, count_items (self) - 1);
  g_autoptr (MusterReportItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), place);
  GtkWidget *row;

  if (item == NULL)
    return;

  gtk_widget_activate_action (self->list_view, "list.scroll-to-item", "u", place);
  row = find_row (self, item);
  if (row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

/* A new line is brought into view. An amended one is a new row, which takes the focus back. */
static void
on_battle_changed (MusterReportWindow *self, MusterBattle *battle)
{
  const MusterLogEntry *last =
      muster_battle_get_entry (battle, muster_battle_get_n_entries (battle));

  update (self);
  if (last->kind == MUSTER_LOG_ACTION)
    self->place = LATEST;
  if (last->kind != MUSTER_LOG_UNDO && last->kind != MUSTER_LOG_REDO)
    muster_widget_after_first_frame (self, go_to_place);
}

static void
muster_report_window_finalize (GObject *object)
{
  MusterReportWindow *self = MUSTER_REPORT_WINDOW (object);

  g_clear_object (&self->tabletop);
  g_clear_object (&self->items);
  g_clear_object (&self->chosen);

  G_OBJECT_CLASS (muster_report_window_parent_class)->finalize (object);
}

static void
muster_report_window_class_init (MusterReportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_report_window_finalize;

  g_type_ensure (MUSTER_TYPE_SLIP);
  g_type_ensure (MUSTER_TYPE_WRAP_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "report-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, line_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, print_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, save_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, page);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, slip);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, MusterReportWindow, save_button);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_row);
}

static void
muster_report_window_init (MusterReportWindow *self)
{
  static const MusterAction actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "strike", G_CALLBACK (strike_or_restore) },
    { "restore", G_CALLBACK (strike_or_restore) },
    { "correct", G_CALLBACK (correct) },
    { "add-note", G_CALLBACK (add_note) },
    { "copy", G_CALLBACK (copy) },
    { "print", G_CALLBACK (print), "s" },
    { "save-pdf", G_CALLBACK (save_pdf), "s" },
    { NULL },
  };

  self->items = g_list_store_new (MUSTER_TYPE_REPORT_ITEM);
  self->actions = muster_actions_insert (self, "report", actions);
  self->place = LATEST;
  choose (self, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer (self->print_button, self->print_menu);
  muster_menu_button_defer (self->save_button, self->save_menu);
}

void
muster_report_window_show (GtkWidget *parent, MusterTabletop *tabletop)
{
  MusterReportWindow *self =
      g_object_new (MUSTER_TYPE_REPORT_WINDOW, "transient-for", gtk_widget_get_root (parent), NULL);

  self->tabletop = g_object_ref (tabletop);
  g_signal_connect_object (get_battle (self), "changed", G_CALLBACK (on_battle_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->items));
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  muster_widget_after_first_frame (self, go_to_place);
}
