#include "config.h"

#include "gui/battles/muster-start-window.h"

#include "core/battle/muster-common-actions.h"
#include "core/battle/muster-scenario-battle.h"
#include "core/muster-rule-grid.h"
#include "core/muster-scenario.h"
#include "gui/battles/muster-army-picker.h"
#include "gui/battles/muster-battle-options.h"
#include "gui/battles/muster-opponent-chooser.h"
#include "gui/export/muster-export-window.h"
#include "gui/export/muster-rules-printout.h"
#include "gui/rules/muster-grid-row.h"
#include "gui/rules/muster-rule-switches.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/table/muster-keepsakes.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterStartWindow
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkScrolledWindow *scroller;
  GtkDropDown *own;
  GtkLabel *own_title;
  GtkCheckButton *without_army;
  GtkLabel *without_army_label;
  MusterParamList *own_figures;
  GtkWidget *own_note;
  MusterOpponentChooser *opponent;
  GtkWidget *opponent_note;
  GtkWidget *tracker_note;
  MusterRuleSwitches *switches;
  MusterParamList *options;
  GtkListBox *grid;
  GtkWidget *sheet_button;

  MusterLibrary *library;
  const MusterGame *game;         /* whose fields are being asked for */
  const MusterArmyData *rules_of; /* whose optional rules were proposed last; only compared */
};

G_DEFINE_FINAL_TYPE (MusterStartWindow, muster_start_window, ADW_TYPE_WINDOW)

static MusterEntry *
get_own (MusterStartWindow *self)
{
  return gtk_check_button_get_active (self->without_army)
             ? NULL
             : gtk_drop_down_get_selected_item (self->own);
}

static MusterRuleValues *
get_rules (MusterStartWindow *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), self->game);
}

static void
word_for_game (MusterStartWindow *self, const MusterGame *game)
{
  gtk_label_set_label (self->own_title, muster_game_say (game, "my-army", _ ("_My Army")));
  gtk_label_set_label (self->without_army_label, muster_game_say (game, "without-army", ""));
  gtk_label_set_text (
      GTK_LABEL (self->own_note),
      muster_game_say (game, "own-illegal", _ ("Your army is not legal, but it may still fight.")));
  gtk_label_set_text (GTK_LABEL (self->opponent_note),
                      muster_game_say (game, "opponent-illegal",
                                       _ ("This army is not legal, but it may still fight.")));
}

static void
ask_for_game (MusterStartWindow *self, const MusterGame *game)
{
  g_autoptr (GArray) figures =
      muster_battle_options_list_fields (game, MUSTER_SUBJECT_SIDE, MUSTER_PARAM_STRANGER);
  g_autoptr (MusterCommand) nothing = muster_command_new ("set");
  g_autoptr (MusterState) blank = NULL;

  self->game = game;
  muster_opponent_chooser_set_library (self->opponent, self->library, game, get_own (self));
  word_for_game (self, game);
  gtk_widget_set_visible (GTK_WIDGET (self->without_army), game->needs_no_army);
  muster_rule_switches_show (self->switches, game, get_rules (self));
  gtk_widget_set_visible (
      self->sheet_button,
      muster_game_find_sheet (game, MUSTER_SHEET_TAKES_OPPONENT | MUSTER_SHEET_RULES_ONLY) != NULL);
  blank = muster_state_new (game, (MusterVerdict *[MUSTER_N_SIDES]){ NULL }, get_rules (self));

  /* Only the opponent knows his figures. */
  for (guint i = 0; i < figures->len; i++)
    g_array_index (figures, MusterParam, i).initial = 0;
  muster_opponent_chooser_ask (self->opponent, blank, figures);
  if (game->needs_no_army)
    muster_param_list_fill (self->own_figures, blank, figures, MUSTER_PARAMS_ARGUMENTS, nothing);
  muster_battle_options_ask (self->options, self->library, game);
}

/* The game's grid of rule values, if it has one, with the rows that these armies use. */
static void
offer_grid (MusterStartWindow *self, MusterArmy *own, MusterArmy *opponent)
{
  const MusterRuleGrid *grid =
      muster_rule_book_get_grid (muster_rule_values_get_book (get_rules (self)));
  GtkListBoxRow *old = gtk_list_box_get_row_at_index (self->grid, 0);
  MusterVerdict *armies[MUSTER_N_SIDES] = { own != NULL ? muster_army_get_verdict (own) : NULL };
  MusterGridRow *row;

  if (old != NULL)
    gtk_list_box_remove (self->grid, GTK_WIDGET (old));
  gtk_widget_set_visible (GTK_WIDGET (self->grid), grid != NULL);
  if (grid == NULL)
    return;

  if (opponent != NULL && muster_army_get_data (opponent)->list->game == self->game)
    armies[1] = muster_army_get_verdict (opponent);
  row = muster_grid_row_new (self->library, self->game, grid);
  muster_grid_row_limit_to_armies (row, armies);
  gtk_list_box_append (self->grid, GTK_WIDGET (row));
}

static gboolean
is_illegal (MusterArmy *army)
{
  return army != NULL && muster_army_get_verdict (army)->standing == MUSTER_STANDING_ILLEGAL;
}

/* Returns the game's words for an edition whose battles it only tracks, or NULL. */
static const char *
find_tracker_note (MusterArmy *army)
{
  const MusterList *list = army != NULL ? muster_army_get_data (army)->list : NULL;
  g_autofree char *id = list != NULL && list->edition != NULL
                            ? g_strconcat ("tracker-for-", list->edition->id, NULL)
                            : NULL;

  return id != NULL ? muster_game_say (list->game, id, NULL) : NULL;
}

static void
note_tracker (MusterStartWindow *self, MusterArmy *own, MusterArmy *opponent)
{
  const char *note = find_tracker_note (own);

  if (note == NULL)
    note = find_tracker_note (opponent);
  muster_label_show (self->tracker_note, note);
  muster_battle_options_ask_edition (self->options, note == NULL);
  if (note != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->grid), FALSE);
}

static void
update (MusterStartWindow *self)
{
  MusterArmy *own = self->library && get_own (self) ? muster_entry_get_army (get_own (self)) : NULL;

  if (own == NULL && self->game == NULL)
    return;

  if (own != NULL && muster_army_get_data (own)->list->game != self->game)
    ask_for_game (self, muster_army_get_data (own)->list->game);
  if (own != NULL && muster_army_get_data (own) != self->rules_of)
    {
      self->rules_of = muster_army_get_data (own);
      muster_rule_switches_show (self->switches, self->game, muster_army_get_verdict (own)->rules);
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->switches),
                            own == NULL || muster_army_get_data (own)->event == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->own), own != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->own_figures), own == NULL);
  offer_grid (self, own, muster_opponent_chooser_get_army (self->opponent));
  note_tracker (self, own, muster_opponent_chooser_get_army (self->opponent));
  gtk_widget_set_visible (self->own_note, is_illegal (own));
  gtk_widget_set_visible (self->opponent_note,
                          is_illegal (muster_opponent_chooser_get_army (self->opponent)));
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

/* An army that remembers its line is set out by the game itself. */
static void
enlist (MusterBattleHeader *header,
        GPtrArray *settings,
        MusterSubject side,
        MusterArmy *army,
        MusterEntry *entry)
{
  MusterArmyData *data = muster_army_data_ref (muster_army_get_data (army));

  header->armies[muster_side_index (side)] = data;
  header->sources[muster_side_index (side)] = muster_keepsakes_dup_source (entry);
  if (data->postings->len == 0 && muster_actions_lookup (data->list->game, "propose") != NULL)
    {
      MusterCommand *propose = muster_command_new ("propose");

      muster_command_set (propose, "side", muster_subject_get_id (side));
      g_ptr_array_add (settings, propose);
    }
}

static MusterBattleFile *
create_battle (MusterStartWindow *self, GError **error)
{
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  MusterCommand *figures = muster_battle_add_side_setting (settings, MUSTER_SIDE_B);
  MusterArmy *opponent = muster_opponent_chooser_get_army (self->opponent);
  g_auto (MusterBattleHeader) header = { self->game };

  if ((get_own (self) == NULL &&
       !muster_param_list_read (self->own_figures,
                                muster_battle_add_side_setting (settings, MUSTER_SIDE_A), error)) ||
      !muster_opponent_chooser_read (self->opponent, figures, error))
    return NULL;

  muster_optional_rules_add_settings (self->game, muster_rule_switches_get (self->switches),
                                      settings);
  if (get_own (self) != NULL)
    enlist (&header, settings, MUSTER_SIDE_A, muster_entry_get_army (get_own (self)),
            get_own (self));
  if (opponent != NULL)
    enlist (&header, settings, MUSTER_SIDE_B, opponent,
            muster_opponent_chooser_get_entry (self->opponent));

  return muster_battle_options_start (self->options, self->library, &header, settings, error);
}

static void
start (MusterStartWindow *self)
{
  MusterWindow *window = MUSTER_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file = NULL;

  if (get_own (self) == NULL && !self->game->needs_no_army)
    return;

  file = create_battle (self, &error);
  if (file == NULL)
    {
      muster_label_show (self->problem, error->message);
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  muster_window_show_battle (window, file);
}

/* Returns 0 if none has been given. */
static int
read_budget (MusterStartWindow *self)
{
  g_autoptr (MusterCommand) options = muster_command_new ("set");
  const char *budget = muster_param_list_read (self->options, options, NULL)
                           ? muster_command_get (options, "budget")
                           : NULL;

  return budget != NULL ? (int) g_ascii_strtoll (budget, NULL, 10) : 0;
}

static void
show_rules_sheet (MusterStartWindow *self)
{
  const MusterArmyData *own =
      get_own (self) != NULL ? muster_entry_get_data (get_own (self)) : NULL;
  g_autoptr (MusterRuleValues) rules = own != NULL
                                           ? muster_army_data_merge_rules (own, get_rules (self))
                                           : muster_rule_values_copy (get_rules (self));

  muster_optional_rules_store (self->game, rules, muster_rule_switches_get (self->switches));
  muster_rules_printout_show (GTK_WINDOW (self), self->game, own, rules, read_budget (self));
}

static void
show_sheet (MusterStartWindow *self)
{
  MusterArmy *opponent = muster_opponent_chooser_get_army (self->opponent);
  gboolean can_fight =
      opponent != NULL && muster_army_get_data (opponent)->list->game == self->game;

  if (muster_game_find_sheet (self->game, MUSTER_SHEET_RULES_ONLY) != NULL)
    show_rules_sheet (self);
  else if (get_own (self) != NULL)
    muster_export_window_show_sheet (
        GTK_WINDOW (self), muster_game_find_sheet (self->game, MUSTER_SHEET_TAKES_OPPONENT),
        muster_entry_get_army (get_own (self)), can_fight ? opponent : NULL);
}

static void
muster_start_window_dispose (GObject *object)
{
  g_clear_object (&MUSTER_START_WINDOW (object)->library);

  G_OBJECT_CLASS (muster_start_window_parent_class)->dispose (object);
}

static void
muster_start_window_class_init (MusterStartWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_start_window_dispose;

  g_type_ensure (MUSTER_TYPE_OPPONENT_CHOOSER);
  g_type_ensure (MUSTER_TYPE_PARAM_LIST);
  g_type_ensure (MUSTER_TYPE_RULE_SWITCHES);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "start-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own_title);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, without_army);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, without_army_label);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own_figures);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, switches);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, own_note);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, opponent);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, opponent_note);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, tracker_note);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, options);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, MusterStartWindow, sheet_button);
  gtk_widget_class_bind_template_callback (widget_class, show_sheet);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
muster_start_window_init (MusterStartWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

/* @opponent may be NULL. */
static void
ask_for_armies (MusterWindow *window, MusterArmyData *opponent)
{
  MusterStartWindow *self = g_object_new (MUSTER_TYPE_START_WINDOW, "transient-for", window, NULL);
  MusterLibrary *library = muster_window_get_library (window);

  muster_army_picker_fill (self->own, library, opponent != NULL ? opponent->list->game : NULL);
  muster_army_picker_pick (self->own, muster_window_get_entry (window), TRUE);
  if (get_own (self) == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      muster_dialog_tell (GTK_WIDGET (window), _ ("No Army Yet"),
                          _ ("A battle needs an army of your own. Make one with “New Army”, or "
                             "choose “Play a Scenario”."));
      return;
    }

  self->library = g_object_ref (library);
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  if (opponent != NULL)
    muster_opponent_chooser_set_army (self->opponent, opponent);
  else
    muster_opponent_chooser_focus (self->opponent);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_start_window_show (MusterWindow *window)
{
  MusterEntry *entry = muster_window_get_entry (window);
  const MusterArmyData *army = entry != NULL ? muster_entry_get_data (entry) : NULL;

  if (army != NULL && muster_list_is_scenario (army->list))
    muster_scenario_start_show_side (GTK_WINDOW (window), army, entry);
  else
    ask_for_armies (window, NULL);
}

void
muster_start_window_show_against (MusterWindow *window, MusterArmyData *opponent)
{
  ask_for_armies (window, opponent);
}

void
muster_start_window_show_without_army (MusterWindow *window, const MusterGame *game)
{
  MusterStartWindow *self = g_object_new (MUSTER_TYPE_START_WINDOW, "transient-for", window, NULL);

  muster_army_picker_fill (self->own, muster_window_get_library (window), game);
  gtk_check_button_set_active (self->without_army, TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->without_army),
                            gtk_drop_down_get_selected_item (self->own) != NULL);
  self->library = g_object_ref (muster_window_get_library (window));
  ask_for_game (self, game);
  if (muster_rule_switches_get (self->switches) == 0)
    {
      g_autoptr (MusterRuleValues) proposed = muster_rule_values_copy (get_rules (self));

      muster_optional_rules_store (game, proposed, game->rules_without_army);
      muster_rule_switches_show (self->switches, game, proposed);
    }
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  muster_param_list_focus (self->own_figures);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_start_menu_fill (GMenu *menu)
{
  g_menu_append (menu, _ ("Play a _Scenario…"), "win.play-scenario");
  g_menu_append (menu, muster_game_say (muster_games_find_without_army (), "menu-without-army", ""),
                 "win.start-without-army");
  g_menu_append (menu, _ ("Combat Reso_lver…"), "win.open-resolver");
}
