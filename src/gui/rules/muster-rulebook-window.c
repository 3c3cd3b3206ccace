#include "config.h"

#include "gui/rules/muster-rulebook-window.h"

#include "core/muster-rule-grid.h"
#include "gui/rules/muster-grid-row.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/rules/muster-rule-row.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-game-switcher.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-rule-changes.h"

#include <glib/gi18n.h>

struct _MusterRulebookWindow
{
  AdwWindow parent_instance;

  GObject *width;
  GtkScrolledWindow *scroller;
  MusterGameSwitcher *games;
  GtkListBox *grids;
  GtkListBox *rows;
  GtkBox *editions;

  MusterLibrary *library;
  MusterEntry *open;
  const MusterGame *game;
  MusterRuleValues *draft;
};

G_DEFINE_FINAL_TYPE (MusterRulebookWindow, muster_rulebook_window, ADW_TYPE_WINDOW)

static MusterRuleRow *
get_row (MusterRulebookWindow *self, int index)
{
  return MUSTER_RULE_ROW (gtk_list_box_get_row_at_index (self->rows, index));
}

static void
on_edited (MusterRulebookWindow *self, int value, MusterRuleState state, MusterRuleRow *row)
{
  muster_rule_values_set (self->draft, muster_rule_row_get_rule (row), value, state);
  muster_rule_row_show (row, self->draft, NULL);
  /* Another game would drop the correction. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->games), FALSE);
}

/* The player need vouch only for the books that they have. */
static void
on_edition_toggled (MusterRulebookWindow *self, GtkCheckButton *button)
{
  const MusterTerm *edition = g_object_get_data (G_OBJECT (button), "edition");
  MusterRuleRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (g_strcmp0 (muster_rule_row_get_rule (row)->edition, edition->id) == 0)
      gtk_widget_set_visible (GTK_WIDGET (row), gtk_check_button_get_active (button));
}

static void
on_confirm (MusterRulebookWindow *self)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (MusterLibrary) library = g_object_ref (self->library);
  g_autoptr (MusterRuleValues) rules = NULL;
  g_autoptr (GError) error = NULL;
  MusterRuleRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (row)) && !muster_rule_row_commit (row))
      {
        gtk_widget_child_focus (GTK_WIDGET (row), GTK_DIR_TAB_FORWARD);
        return;
      }

  rules = muster_rule_values_copy (
      muster_player_get_rules (muster_library_get_player (library), self->game));
  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (row)))
      muster_rule_values_set (rules, muster_rule_row_get_rule (row),
                              muster_rule_values_get (self->draft, muster_rule_row_get_rule (row)),
                              MUSTER_RULE_CONFIRMED);

  muster_rule_changes_apply (muster_library_get_player (library), self->game, rules, self->open,
                             &error);
  gtk_window_destroy (GTK_WINDOW (self));
  if (error != NULL)
    muster_rule_dialogs_tell_unsaved (parent, error);
  else
    {
      muster_toast (parent, _ ("Rule values confirmed"));
      muster_rule_dialogs_offer_update (parent, library);
    }
}

static void
add_rows (MusterRulebookWindow *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->draft);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      MusterRuleRow *row;

      if (!muster_rulebook_window_checks (self->game, rule))
        continue;

      row = muster_rule_row_new (self->game, rule);
      g_object_set (row, "brief", TRUE, NULL);
      g_object_bind_property (self->width, "narrow", row, "compact", G_BINDING_SYNC_CREATE);
      g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
      muster_rule_row_show (row, self->draft, NULL);
      muster_rule_row_show_check (
          row, muster_player_get_check (muster_library_get_player (self->library), rule));
      gtk_list_box_append (self->rows, GTK_WIDGET (row));
    }
}

static gboolean
has_rows_for (MusterRulebookWindow *self, const MusterTerm *edition)
{
  MusterRuleRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (g_strcmp0 (muster_rule_row_get_rule (row)->edition, edition->id) == 0)
      return TRUE;

  return FALSE;
}

static void
add_editions (MusterRulebookWindow *self)
{
  for (const MusterTerm *edition = self->game->editions; edition->id != NULL; edition++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (edition->name), "active",
                                        TRUE, "visible", has_rows_for (self, edition), NULL);

      gtk_widget_set_tooltip_text (button, _ ("Untick an edition that you do not have"));
      g_object_set_data (G_OBJECT (button), "edition", (gpointer) edition);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_edition_toggled), self);
      gtk_box_append (self->editions, button);
    }
}

static void
show_game (MusterRulebookWindow *self)
{
  const MusterRuleGrid *grid;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  muster_list_box_clear (self->grids);
  muster_list_box_clear (self->rows);
  muster_box_clear (self->editions);
  g_clear_pointer (&self->draft, muster_rule_values_unref);

  self->game = muster_game_switcher_get_game (self->games);
  self->draft = muster_rule_values_copy (
      muster_player_get_rules (muster_library_get_player (self->library), self->game));
  grid = muster_rule_book_get_grid (muster_rule_values_get_book (self->draft));
  if (grid != NULL)
    gtk_list_box_append (self->grids,
                         GTK_WIDGET (muster_grid_row_new (self->library, self->game, grid)));
  gtk_widget_set_visible (GTK_WIDGET (self->grids), grid != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->games), TRUE);
  add_rows (self);
  add_editions (self);
}

static void
muster_rulebook_window_finalize (GObject *object)
{
  MusterRulebookWindow *self = MUSTER_RULEBOOK_WINDOW (object);

  g_clear_object (&self->library);
  g_clear_object (&self->open);
  g_clear_pointer (&self->draft, muster_rule_values_unref);

  G_OBJECT_CLASS (muster_rulebook_window_parent_class)->finalize (object);
}

static void
muster_rulebook_window_class_init (MusterRulebookWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_rulebook_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (MUSTER_TYPE_GAME_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "rulebook-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, games);
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, grids);
  gtk_widget_class_bind_template_child (widget_class, MusterRulebookWindow, editions);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
muster_rulebook_window_init (MusterRulebookWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

GtkWindow *
muster_rulebook_window_new (GtkWindow *parent,
                            MusterLibrary *library,
                            const MusterGame *game,
                            MusterEntry *open)
{
  MusterRulebookWindow *self =
      g_object_new (MUSTER_TYPE_RULEBOOK_WINDOW, "transient-for", parent, NULL);

  self->library = g_object_ref (library);
  g_set_object (&self->open, open);
  muster_game_switcher_set_game (self->games, game);
  g_signal_connect_swapped (self->games, "changed", G_CALLBACK (show_game), self);
  show_game (self);
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}

gboolean
muster_rulebook_window_checks (const MusterGame *game, const MusterRule *rule)
{
  return rule->basis >= MUSTER_BASIS_ASSUMED && rule->grid == NULL &&
         (rule->buying || !muster_game_has_points (game));
}
