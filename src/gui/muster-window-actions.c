#include "config.h"

#include "gui/muster-window-actions.h"

#include "core/muster-scenario.h"
#include "gui/battles/muster-start-window.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/event/muster-event-editor.h"
#include "gui/help/muster-shortcuts-window.h"
#include "gui/library/muster-bin-window.h"
#include "gui/library/muster-player-dialog.h"
#include "gui/muster-settings.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/rules/muster-rulebook-window.h"
#include "gui/rules/muster-rules-window.h"
#include "gui/scenario/muster-scenario-play.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-rule-changes.h"

#include <glib/gi18n.h>

static MusterPlayer *
get_player (MusterWindow *window)
{
  return muster_library_get_player (muster_window_get_library (window));
}

/* That of the open battle or army, or else the one that was chosen last. */
static const MusterGame *
get_game (MusterWindow *window)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (window);
  MusterEntry *entry = muster_window_get_entry (window);
  const MusterArmyData *data = entry != NULL ? muster_entry_get_data (entry) : NULL;

  if (tabletop != NULL)
    return muster_tabletop_get_state (tabletop)->game;
  return data != NULL ? data->list->game : muster_settings_get_game ();
}

static void
add_army (MusterWindow *window, MusterArmyData *data)
{
  muster_window_show_entry (window,
                            muster_library_add_own (muster_window_get_library (window), data));
}

static void
open_catalogue (MusterWindow *window, const MusterGame *game)
{
  GtkWindow *catalogue = muster_catalogue_window_new (GTK_WINDOW (window));

  muster_catalogue_window_set_game (MUSTER_CATALOGUE_WINDOW (catalogue), game, FALSE);
  g_signal_connect_object (catalogue, "chosen", G_CALLBACK (add_army), window, G_CONNECT_SWAPPED);
  gtk_window_present (catalogue);
}

/* The game that was chosen last, unless it has no armies to build. */
static const MusterGame *
get_game_of_armies (void)
{
  const MusterGame *last = muster_settings_get_game ();

  return last->has_scenarios ? muster_games_get_all ()[0] : last;
}

static void
new_army (MusterWindow *window)
{
  open_catalogue (window, get_game_of_armies ());
}

static void
play_scenario (MusterWindow *window)
{
  open_catalogue (window, muster_scenario_find_game ());
}

static void
open_resolver (MusterWindow *window)
{
  muster_scenario_open_resolver (GTK_WINDOW (window), muster_scenario_find_game (), NULL);
}

static void
start_without_army (MusterWindow *window)
{
  muster_start_window_show_without_army (window, muster_games_find_without_army ());
}

/* Only its player has a collection, so no example can be made from one. */
static void
open_example (MusterWindow *window)
{
  const MusterGame *last = get_game_of_armies ();
  const MusterGame *game = last->has_collections ? muster_games_get_all ()[0] : last;
  g_autoptr (MusterArmyData) data =
      muster_catalogue_new_example (game, muster_player_get_rules (get_player (window), game));

  add_army (window, data);
}

static void
open_file (MusterWindow *window)
{
  muster_file_chooser_open_armies (GTK_WIDGET (window), (MusterFileFunc) muster_window_open_file,
                                   window);
}

static void
edit_player (MusterWindow *window)
{
  muster_player_dialog_show (GTK_WIDGET (window), muster_window_get_library (window));
}

static void
make_pack (MusterWindow *window)
{
  muster_pack_window_make (GTK_WINDOW (window), muster_window_get_library (window));
}

static void
new_event (MusterWindow *window)
{
  muster_event_editor_create (window, get_game (window));
}

static void
show_event (MusterWindow *window, GVariant *id)
{
  muster_window_show_event (window, g_variant_get_string (id, NULL));
}

static gboolean
on_rules_closing (MusterWindow *window)
{
  if (muster_window_get_tabletop (window) != NULL)
    muster_tabletop_take_up_rules (muster_window_get_tabletop (window), GTK_WIDGET (window));

  return GDK_EVENT_PROPAGATE;
}

static void
show_rules (MusterWindow *window, GVariant *rule_id)
{
  GtkWindow *rules =
      muster_rules_window_new (GTK_WINDOW (window), muster_window_get_library (window),
                               get_game (window), muster_window_get_entry (window),
                               rule_id != NULL ? g_variant_get_string (rule_id, NULL) : NULL);

  g_signal_connect_object (rules, "close-request", G_CALLBACK (on_rules_closing), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (rules);
}

static void
check_rulebook (MusterWindow *window)
{
  gtk_window_present (
      muster_rulebook_window_new (GTK_WINDOW (window), muster_window_get_library (window),
                                  get_game (window), muster_window_get_entry (window)));
}

static void
confirm_rule (MusterWindow *window, GVariant *rule_id)
{
  const MusterRule *rule = muster_rule_book_lookup (muster_catalogue_get_rules (get_game (window)),
                                                    g_variant_get_string (rule_id, NULL));
  MusterEntry *entry = muster_window_get_entry (window);
  g_autoptr (GError) error = NULL;

  if (rule == NULL || entry == NULL || muster_entry_get_data (entry) == NULL)
    return;

  if (!muster_rule_changes_confirm (get_player (window), entry, rule, &error))
    muster_rule_dialogs_tell_unsaved (GTK_WIDGET (window), error);
  else if (muster_rule_values_is_unconfirmed (
               muster_army_get_verdict (muster_entry_get_army (entry))->rules, rule))
    muster_toast (GTK_WIDGET (window), _ ("This copy is locked, and you now use another value"));
}

static void
show_shortcuts (MusterWindow *window)
{
  muster_shortcuts_window_show (GTK_WINDOW (window),
                                muster_window_get_tabletop (window) != NULL ? "table" : "armies");
}

void
muster_window_actions_install (MusterWindow *window)
{
  static const MusterAction actions[] = {
    { "new-army", G_CALLBACK (new_army) },
    { "play-scenario", G_CALLBACK (play_scenario) },
    { "start-without-army", G_CALLBACK (start_without_army) },
    { "open-resolver", G_CALLBACK (open_resolver) },
    { "swap-sides", G_CALLBACK (muster_scenario_swap_sides) },
    { "open-example", G_CALLBACK (open_example) },
    { "open", G_CALLBACK (open_file) },
    { "show-deleted", G_CALLBACK (muster_bin_window_show) },
    { "edit-player", G_CALLBACK (edit_player) },
    { "make-pack", G_CALLBACK (make_pack) },
    { "new-event", G_CALLBACK (new_event) },
    { "show-event", G_CALLBACK (show_event), "s" },
    { "show-rules", G_CALLBACK (show_rules) },
    { "show-rule", G_CALLBACK (show_rules), "s" },
    { "confirm-rule", G_CALLBACK (confirm_rule), "s" },
    { "check-rulebook", G_CALLBACK (check_rulebook) },
    { "show-shortcuts", G_CALLBACK (show_shortcuts) },
    { NULL },
  };

  muster_actions_add (G_ACTION_MAP (window), actions, window);
  muster_actions_enable (G_ACTION_MAP (window), "swap-sides", FALSE);
}
