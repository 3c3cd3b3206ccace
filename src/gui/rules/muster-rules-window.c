#include "config.h"

#include "gui/rules/muster-rules-window.h"

#include "core/muster-rule-grid.h"
#include "core/muster-text.h"
#include "gui/rules/muster-amendment-row.h"
#include "gui/rules/muster-grid-row.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/rules/muster-rule-row.h"
#include "gui/rules/muster-rulebook-window.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-game-switcher.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-amendments.h"
#include "storage/muster-rule-changes.h"

#include <glib/gi18n.h>

struct _MusterRulesWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterGameSwitcher *games;
  GtkEditable *search;
  GtkToggleButton *unconfirmed_only;
  GObject *width;
  GtkScrolledWindow *scroller;
  GtkWidget *invitation;
  GtkLabel *invitation_label;
  GtkLabel *notice;
  GtkBox *topics;
  GtkWidget *no_results;
  GtkWidget *behind;
  GtkLabel *behind_label;

  MusterLibrary *library;
  MusterEntry *open;
  const MusterGame *game;
  GPtrArray *rows;
  GtkWidget *grid_row;   /* or NULL */
  GtkWidget *amendments; /* their list, or NULL */
  guint update_source;
};

G_DEFINE_FINAL_TYPE (MusterRulesWindow, muster_rules_window, ADW_TYPE_WINDOW)

static MusterRuleValues *
get_rules (MusterRulesWindow *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), self->game);
}

static gboolean
matches (MusterRulesWindow *self, const MusterRule *rule, const char *query)
{
  return muster_rule_values_matches (get_rules (self), rule, query) &&
         (!gtk_toggle_button_get_active (self->unconfirmed_only) ||
          muster_rule_values_is_unconfirmed (get_rules (self), rule));
}

static GtkWidget *
get_topic (GtkWidget *row)
{
  return gtk_widget_get_parent (gtk_widget_get_parent (row));
}

/* Returns whether any is shown. */
static gboolean
filter_amendments (MusterRulesWindow *self, const char *query)
{
  gboolean any = FALSE;

  if (self->amendments == NULL)
    return FALSE;

  for (GtkWidget *row = gtk_widget_get_first_child (self->amendments); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_set_visible (row,
                              !gtk_toggle_button_get_active (self->unconfirmed_only) &&
                                  muster_amendment_row_matches (MUSTER_AMENDMENT_ROW (row), query));
      any = any || gtk_widget_get_visible (row);
    }
  gtk_widget_set_visible (gtk_widget_get_parent (self->amendments), any);

  return any;
}

/* Returns whether it is shown. It opens on the rows that match. */
static gboolean
filter_grid (MusterRulesWindow *self, const char *query)
{
  const MusterRuleBook *book = muster_rule_values_get_book (get_rules (self));
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  if (self->grid_row == NULL)
    return FALSE;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->grid != NULL && matches (self, rule, query))
      g_ptr_array_add (found, (gpointer) rule->id);
  muster_grid_row_limit (MUSTER_GRID_ROW (self->grid_row), found);
  gtk_widget_set_visible (get_topic (self->grid_row), found->len > 0);

  return found->len > 0;
}

static void
filter_rows (MusterRulesWindow *self)
{
  g_autofree char *query = muster_text_fold (gtk_editable_get_text (self->search));
  gboolean any = filter_amendments (self, query);

  any = filter_grid (self, query) || any;
  for (guint i = 0; i < self->rows->len; i++)
    {
      GtkWidget *row = self->rows->pdata[i];
      gboolean shown = matches (self, muster_rule_row_get_rule (MUSTER_RULE_ROW (row)), query);

      gtk_widget_set_visible (row, shown);
      if (shown || gtk_widget_get_prev_sibling (row) == NULL)
        gtk_widget_set_visible (get_topic (row), shown);
      any = any || shown;
    }

  gtk_widget_set_visible (self->no_results, !any);
  gtk_widget_set_visible (self->invitation, *query == '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->notice), *query == '\0' && self->game->notice != NULL);
}

static void
show_values (gpointer data)
{
  MusterRulesWindow *self = data;
  g_autoptr (GPtrArray) behind = muster_rule_changes_find_behind (self->library);
  MusterArmy *army = self->open != NULL ? muster_entry_get_army (self->open) : NULL;

  self->update_source = 0;
  if (army != NULL && muster_army_get_data (army)->list->game != self->game)
    army = NULL;
  muster_label_printf (
      self->behind_label,
      ngettext ("%u army keeps other values", "%u armies keep other values", behind->len),
      behind->len);
  gtk_widget_set_visible (self->behind, behind->len > 0);

  for (guint i = 0; i < self->rows->len; i++)
    {
      MusterRuleRow *row = self->rows->pdata[i];

      muster_rule_row_show (row, get_rules (self),
                            army != NULL ? muster_army_get_verdict (army)->rules : NULL);
      muster_rule_row_show_check (
          row, muster_player_get_check (muster_library_get_player (self->library),
                                        muster_rule_row_get_rule (row)));
    }
}

static void
show_invitation (MusterRulesWindow *self)
{
  guint n_open = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MusterRule *rule = muster_rule_row_get_rule (self->rows->pdata[i]);

      n_open += muster_rulebook_window_checks (self->game, rule) &&
                muster_rule_values_is_unconfirmed (get_rules (self), rule);
    }

  if (!muster_game_has_points (self->game) && n_open == 0)
    gtk_label_set_text (self->invitation_label, _ ("You have confirmed every assumed rule."));
  else if (!muster_game_has_points (self->game))
    muster_label_printf (self->invitation_label,
                         ngettext ("%u rule is only assumed, or is unknown.",
                                   "%u rules are only assumed, or are unknown.", n_open),
                         n_open);
  else if (n_open == 0)
    gtk_label_set_text (self->invitation_label,
                        _ ("You have confirmed every assumption that bears on buying an army."));
  else
    muster_label_printf (self->invitation_label,
                         ngettext ("%u value that bears on buying an army is only assumed.",
                                   "%u values that bear on buying an army are only assumed.",
                                   n_open),
                         n_open);
}

static void
update (MusterRulesWindow *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
  show_values (self);
  show_invitation (self);
}

/* Armies change by the hundred, so they are counted afterwards. */
static void
on_entry_changed (MusterRulesWindow *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (show_values, self);
}

static void
on_edited (MusterRulesWindow *self, int value, MusterRuleState state, MusterRuleRow *row)
{
  g_autoptr (MusterRuleValues) rules = muster_rule_values_copy (get_rules (self));
  g_autoptr (GError) error = NULL;

  muster_rule_values_set (rules, muster_rule_row_get_rule (row), value, state);
  if (!muster_rule_changes_apply (muster_library_get_player (self->library), self->game, rules,
                                  self->open, &error))
    muster_rule_dialogs_tell_unsaved (GTK_WIDGET (self), error);
}

static void
on_check (MusterRulesWindow *self)
{
  gtk_window_present (
      muster_rulebook_window_new (GTK_WINDOW (self), self->library, self->game, self->open));
}

static void
on_review (MusterRulesWindow *self)
{
  muster_rule_dialogs_offer_update (GTK_WIDGET (self), self->library);
}

static GtkListBox *
add_topic (MusterRulesWindow *self, const char *name)
{
  GtkWidget *topic = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (rows, "boxed-list");
  if (name != NULL)
    gtk_box_append (GTK_BOX (topic), muster_paragraph_new (name, "heading"));
  gtk_box_append (GTK_BOX (topic), rows);
  gtk_box_append (self->topics, topic);

  return GTK_LIST_BOX (rows);
}

static void
add_rows (MusterRulesWindow *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (get_rules (self));
  const MusterRuleGrid *grid = muster_rule_book_get_grid (book);
  GtkListBox *topic = NULL;

  if (grid != NULL)
    {
      self->grid_row = GTK_WIDGET (muster_grid_row_new (self->library, self->game, grid));
      gtk_list_box_append (add_topic (self, NULL), self->grid_row);
    }

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      MusterRuleRow *row;

      if (rule->grid != NULL)
        continue;

      row = muster_rule_row_new (self->game, rule);
      if (topic == NULL || !g_str_equal (rule->topic, rule[-1].topic))
        topic = add_topic (self, _ (rule->topic));

      g_signal_connect_swapped (row, "edited", G_CALLBACK (on_edited), self);
      g_object_bind_property (self->width, "narrow", row, "compact", G_BINDING_SYNC_CREATE);
      gtk_list_box_append (topic, GTK_WIDGET (row));
      g_ptr_array_add (self->rows, row);
    }
}

static void
add_amendments (MusterRulesWindow *self)
{
  const GPtrArray *amendments = muster_amendments_get_all (self->game);

  if (amendments->len > 0)
    self->amendments = GTK_WIDGET (add_topic (self, _ ("Amendments to Lists")));
  for (guint i = 0; i < amendments->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (self->amendments),
                         muster_amendment_row_new (amendments->pdata[i]));
}

static void
drop_rows (MusterRulesWindow *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (self->rows->pdata[i], self);
  g_ptr_array_set_size (self->rows, 0);
  self->grid_row = self->amendments = NULL;
}

static void
show_game (MusterRulesWindow *self)
{
  /* Leaving a number's entry takes up what was typed in it. */
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  drop_rows (self);
  muster_box_clear (self->topics);

  self->game = muster_game_switcher_get_game (self->games);
  adw_window_title_set_subtitle (self->title, self->game->name);
  gtk_label_set_text (self->notice, self->game->notice != NULL ? _ (self->game->notice) : "");
  add_rows (self);
  add_amendments (self);
  update (self);
  filter_rows (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static gboolean
muster_rules_window_close_request (GtkWindow *window)
{
  /* Leaving a number's entry takes up what was typed in it. */
  gtk_window_set_focus (window, NULL);

  return GTK_WINDOW_CLASS (muster_rules_window_parent_class)->close_request (window);
}

static void
muster_rules_window_dispose (GObject *object)
{
  MusterRulesWindow *self = MUSTER_RULES_WINDOW (object);

  drop_rows (self);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->library);
  g_clear_object (&self->open);

  G_OBJECT_CLASS (muster_rules_window_parent_class)->dispose (object);
}

static void
muster_rules_window_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_RULES_WINDOW (object)->rows);

  G_OBJECT_CLASS (muster_rules_window_parent_class)->finalize (object);
}

static void
muster_rules_window_class_init (MusterRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_rules_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_rules_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = muster_rules_window_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (MUSTER_TYPE_GAME_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "rules-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, games);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, unconfirmed_only);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, invitation);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, invitation_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, topics);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, no_results);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, behind);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesWindow, behind_label);
  gtk_widget_class_bind_template_callback (widget_class, filter_rows);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_review);
}

static void
muster_rules_window_init (MusterRulesWindow *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

GtkWindow *
muster_rules_window_new (GtkWindow *parent,
                         MusterLibrary *library,
                         const MusterGame *game,
                         MusterEntry *open,
                         const char *rule_id)
{
  MusterRulesWindow *self = g_object_new (MUSTER_TYPE_RULES_WINDOW, "transient-for", parent, NULL);

  self->library = g_object_ref (library);
  self->game = game;
  g_set_object (&self->open, open);
  g_signal_connect_object (muster_library_get_player (library), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (on_entry_changed), self,
                           G_CONNECT_SWAPPED);

  muster_game_switcher_set_game (self->games, game);
  g_signal_connect_swapped (self->games, "changed", G_CALLBACK (show_game), self);
  gtk_editable_set_text (self->search, rule_id != NULL ? rule_id : "");
  show_game (self);
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}
