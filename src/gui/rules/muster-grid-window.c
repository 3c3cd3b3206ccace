#include "config.h"

#include "gui/rules/muster-grid-window.h"

#include "core/battle/muster-prompt-book.h"
#include "core/battle/muster-rule-actions.h"
#include "gui/rules/muster-grid-history.h"
#include "gui/rules/muster-grid-pad.h"
#include "gui/rules/muster-grid-table.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterGridWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkLabel *detail;
  GtkCheckButton *all_rows;
  MusterGridTable *table;
  MusterGridPad *pad;

  GActionMap *actions;
  MusterGridHistory *history;
  MusterTabletop *tabletop; /* or NULL */
  const MusterRuleGrid *grid;
  GStrv rows; /* those in play, or NULL */
};

G_DEFINE_FINAL_TYPE (MusterGridWindow, muster_grid_window, ADW_TYPE_WINDOW)

static MusterRuleValues *
get_values (MusterGridWindow *self)
{
  return muster_grid_history_get_values (self->history);
}

static const MusterRule *
get_cell (MusterGridWindow *self)
{
  return muster_grid_table_get_cursor (self->table);
}

static const char *const *
get_rows (MusterGridWindow *self)
{
  return gtk_check_button_get_active (self->all_rows) ? NULL : (const char *const *) self->rows;
}

static void
show_cursor (MusterGridWindow *self)
{
  const MusterRule *cell = get_cell (self);
  gboolean is_yours =
      muster_rule_values_get_state (get_values (self), cell) == MUSTER_RULE_CONFIRMED;

  muster_grid_pad_show (self->pad, cell, get_values (self));
  muster_actions_enable (self->actions, "clear", is_yours);
}

static void
update (MusterGridWindow *self)
{
  g_autofree char *summary =
      muster_rule_grid_summarise (self->grid, get_values (self), get_rows (self));

  muster_grid_table_show (self->table, self->grid, get_rows (self), get_values (self));
  adw_window_title_set_subtitle (self->title, summary);
  muster_actions_enable (self->actions, "undo", muster_grid_history_can_go (self->history, -1));
  muster_actions_enable (self->actions, "redo", muster_grid_history_can_go (self->history, 1));
  show_cursor (self);
}

static gboolean
change (MusterGridWindow *self, MusterRuleValues *values)
{
  g_autoptr (GError) error = NULL;

  if (muster_grid_history_add (self->history, values, get_cell (self), &error))
    update (self);
  else
    muster_rule_dialogs_tell_unsaved (GTK_WIDGET (self), error);

  return error == NULL;
}

static gboolean
set_cell (MusterGridWindow *self, int value, MusterRuleState state)
{
  g_autoptr (MusterRuleValues) values = muster_rule_values_copy (get_values (self));

  muster_rule_values_set (values, get_cell (self), value, state);

  return change (self, values);
}

/* Either @values or @error is NULL. */
static gboolean
take (MusterGridWindow *self, MusterRuleValues *values, const GError *error)
{
  if (values == NULL)
    muster_grid_pad_refuse (self->pad, error->message);

  return values != NULL && change (self, values);
}

static gboolean
take_text (MusterGridWindow *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterRuleValues) values =
      muster_rule_grid_read_cell (get_values (self), get_cell (self), text, &error);

  return take (self, values, error);
}

static void
take_block (MusterGridWindow *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterRuleValues) values =
      muster_rule_grid_read (get_values (self), get_cell (self), get_rows (self), text, &error);

  if (values != NULL && muster_rule_values_equal (values, get_values (self)))
    muster_grid_pad_refuse (self->pad, _ ("The clipboard holds no new value"));
  else
    take (self, values, error);
}

static void
enter (MusterGridWindow *self, GVariant *value)
{
  muster_grid_table_commit (self->table);
  if (set_cell (self, g_variant_get_int32 (value), MUSTER_RULE_CONFIRMED))
    muster_grid_table_advance (self->table);
}

static void
take_other (gpointer owner, const char *text)
{
  if (take_text (owner, text))
    muster_grid_table_advance (MUSTER_GRID_WINDOW (owner)->table);
}

static void
ask_other (MusterGridWindow *self)
{
  MusterQuestion question = { _ (get_cell (self)->title), .accept = C_ ("a value", "_Enter"),
                              .text = "" };

  muster_dialog_ask (GTK_WIDGET (self), &question, take_other, self);
}

/* An unknown value has nothing to confirm, and is passed over. */
static void
confirm (MusterGridWindow *self)
{
  if (muster_grid_table_commit (self->table) &&
      set_cell (self, muster_rule_values_get (get_values (self), get_cell (self)),
                MUSTER_RULE_CONFIRMED))
    muster_grid_table_advance (self->table);
}

static void
clear (MusterGridWindow *self)
{
  muster_grid_table_commit (self->table);
  set_cell (self, MUSTER_UNKNOWN, MUSTER_RULE_UNSET);
}

static void
retrace (MusterGridWindow *self, int way)
{
  g_autoptr (GError) error = NULL;
  const MusterRule *cell;

  muster_grid_table_commit (self->table);
  if (!muster_grid_history_can_go (self->history, way))
    return;

  cell = muster_grid_history_go (self->history, way, &error);
  update (self);
  if (cell != NULL)
    muster_grid_table_set_cursor (self->table, cell);
  else
    muster_rule_dialogs_tell_unsaved (GTK_WIDGET (self), error);
}

static void
undo (MusterGridWindow *self)
{
  retrace (self, -1);
}

static void
redo (MusterGridWindow *self)
{
  retrace (self, 1);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterGridWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    take_block (self, text != NULL ? text : "");
}

static void
paste (MusterGridWindow *self)
{
  muster_grid_table_commit (self->table);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
copy (MusterGridWindow *self)
{
  g_autofree char *text = muster_rule_grid_write (self->grid, get_values (self), get_rows (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  muster_toast (GTK_WIDGET (self), _ ("Table copied"));
}

static void
on_rows_toggled (MusterGridWindow *self)
{
  muster_grid_table_commit (self->table);
  update (self);
}

static gboolean
muster_grid_window_close_request (GtkWindow *window)
{
  MusterGridWindow *self = MUSTER_GRID_WINDOW (window);
  g_autofree char *command = NULL;

  if (!muster_grid_table_commit (self->table))
    return GDK_EVENT_STOP;

  if (self->tabletop != NULL)
    command = muster_rule_actions_change (muster_grid_history_get_first (self->history),
                                          get_values (self));
  if (command != NULL)
    muster_tabletop_do (self->tabletop, GTK_WIDGET (gtk_window_get_transient_for (window)), command,
                        NULL);

  return GTK_WINDOW_CLASS (muster_grid_window_parent_class)->close_request (window);
}

static void
muster_grid_window_finalize (GObject *object)
{
  MusterGridWindow *self = MUSTER_GRID_WINDOW (object);

  g_clear_pointer (&self->history, muster_grid_history_free);
  g_clear_object (&self->tabletop);
  g_strfreev (self->rows);

  G_OBJECT_CLASS (muster_grid_window_parent_class)->finalize (object);
}

static void
muster_grid_window_class_init (MusterGridWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_grid_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = muster_grid_window_close_request;

  g_type_ensure (MUSTER_TYPE_GRID_PAD);
  g_type_ensure (MUSTER_TYPE_GRID_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "grid-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterGridWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterGridWindow, detail);
  gtk_widget_class_bind_template_child (widget_class, MusterGridWindow, all_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterGridWindow, table);
  gtk_widget_class_bind_template_child (widget_class, MusterGridWindow, pad);
  gtk_widget_class_bind_template_callback (widget_class, show_cursor);
  gtk_widget_class_bind_template_callback (widget_class, take_text);
  gtk_widget_class_bind_template_callback (widget_class, on_rows_toggled);
}

static void
muster_grid_window_init (MusterGridWindow *self)
{
  static const MusterAction actions[] = {
    { "enter", G_CALLBACK (enter), "i" },
    { "other", G_CALLBACK (ask_other) },
    { "confirm", G_CALLBACK (confirm) },
    { "clear", G_CALLBACK (clear) },
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "paste", G_CALLBACK (paste) },
    { "copy", G_CALLBACK (copy) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "grid", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Limits the window to @rows and that of @cell, unless those are none of the grid's or all. */
static void
choose_rows (MusterGridWindow *self, const MusterRule *cell, const char *const *rows)
{
  g_autoptr (GStrvBuilder) chosen = g_strv_builder_new ();

  for (guint row = 0; row < self->grid->n_rows; row++)
    if (muster_rule_grid_has_row (self->grid, rows, row) || (cell != NULL && cell->row == row))
      g_strv_builder_add (chosen, self->grid->rows[row].id);

  self->rows = g_strv_builder_end (chosen);
  if (self->rows[0] == NULL || g_strv_length (self->rows) == self->grid->n_rows)
    g_clear_pointer (&self->rows, g_strfreev);
  gtk_widget_set_visible (GTK_WIDGET (self->all_rows), self->rows != NULL);
}

static const MusterRule *
find_first_unknown (MusterGridWindow *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (get_values (self));

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->grid == self->grid &&
        muster_rule_grid_has_row (self->grid, get_rows (self), rule->row) &&
        muster_rule_values_get (get_values (self), rule) == MUSTER_UNKNOWN)
      return rule;

  return get_cell (self);
}

static void
present (GtkWidget *parent,
         MusterLibrary *library,
         const MusterGame *game,
         MusterTabletop *tabletop,
         const MusterRule *cell,
         const char *const *rows)
{
  MusterPlayer *player = muster_library_get_player (library);
  MusterRuleValues *players = muster_player_get_rules (player, game);
  const MusterRuleGrid *grid =
      cell != NULL ? cell->grid : muster_rule_book_get_grid (muster_rule_values_get_book (players));
  MusterGridWindow *self;

  g_return_if_fail (grid != NULL);

  self = g_object_new (MUSTER_TYPE_GRID_WINDOW, "transient-for",
                       muster_widget_leave_popover (parent), "title", _ (grid->title), NULL);
  self->history = muster_grid_history_new (
      player, game, tabletop != NULL ? muster_tabletop_get_state (tabletop)->rules : players);
  self->grid = grid;
  g_set_object (&self->tabletop, tabletop);

  adw_window_title_set_title (self->title, _ (grid->title));
  gtk_label_set_text (self->detail, _ (grid->detail));
  choose_rows (self, cell, rows);
  update (self);
  muster_grid_table_set_cursor (self->table, cell != NULL ? cell : find_first_unknown (self));
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
}

static GStrv
list_rows_in_play (const MusterState *state, const MusterRule *cell)
{
  const MusterRuleBook *book = muster_rule_values_get_book (state->rules);
  const MusterRuleGrid *grid = cell != NULL ? cell->grid : muster_rule_book_get_grid (book);
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  MusterFacts facts = { .rule_ids = rule_ids };

  state->game->play->gather_facts (state, &facts);

  return grid != NULL ? muster_rule_grid_list_rows (book, grid, rule_ids) : NULL;
}

void
muster_grid_window_show (GtkWidget *parent,
                         MusterLibrary *library,
                         const MusterGame *game,
                         const MusterRule *cell,
                         const char *const *rows)
{
  present (parent, library, game, NULL, cell, rows);
}

void
muster_grid_window_show_for_battle (GtkWidget *parent,
                                    MusterTabletop *tabletop,
                                    const MusterRule *cell)
{
  const MusterState *state = muster_tabletop_get_state (tabletop);
  g_auto (GStrv) rows = list_rows_in_play (state, cell);

  present (parent, muster_tabletop_get_library (tabletop), state->game, tabletop, cell,
           (const char *const *) rows);
}
