#include "gui/scenario/muster-scenario-play.h"

#include "core/battle/muster-scenario-battle.h"
#include "gui/import/muster-adding.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

#define GAME_KEY "muster-resolver-game"

static MusterRuleValues *
get_rules (GtkWindow *window, const MusterGame *game)
{
  MusterLibrary *library = muster_window_get_library (muster_window_find_under (window));

  return muster_player_get_rules (muster_library_get_player (library), game);
}

static void
on_edition_chosen (gpointer window, const char *id)
{
  const MusterGame *game = g_object_get_data (window, GAME_KEY);

  muster_scenario_open_resolver (window, game,
                                 &game->editions[muster_terms_find (game->editions, id)]);
}

static void
ask_edition (GtkWindow *window, const MusterGame *game)
{
  g_autoptr (GArray) answers = g_array_new (TRUE, FALSE, sizeof (MusterTerm));

  for (const MusterTerm *edition = game->editions; edition->id != NULL; edition++)
    g_array_append_vals (answers, &(MusterTerm){ edition->id, _ (edition->name) }, 1);
  g_object_set_data (G_OBJECT (window), GAME_KEY, (gpointer) game);
  muster_dialog_choose (GTK_WIDGET (window), _ ("Which Set of Rules?"),
                        &g_array_index (answers, MusterTerm, 0), on_edition_chosen, window);
}

void
muster_scenario_show_battle (GtkWindow *window, MusterBattleFile *file)
{
  while (!MUSTER_IS_WINDOW (window))
    {
      GtkWindow *parent = gtk_window_get_transient_for (window);

      muster_window_dismiss (window);
      window = parent;
    }

  muster_window_show_battle (MUSTER_WINDOW (window), file);
}

void
muster_scenario_open_resolver (GtkWindow *window, const MusterGame *game, const MusterTerm *edition)
{
  MusterRuleValues *rules = get_rules (window, game);
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterList) scenario = NULL;
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  if (edition == NULL)
    {
      ask_edition (window, game);
      return;
    }

  scenario = muster_scenario_new_bare (game, edition);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    header.armies[side] = muster_scenario_new_army (scenario, side, rules);
  if (!muster_battle_header_begin (&header, rules, NULL, &error))
    {
      muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Open the Resolver"), error->message);
      return;
    }

  file = muster_battle_file_new_in_memory (&header);
  muster_scenario_show_battle (window, file);
}

void
muster_scenario_swap_sides (MusterWindow *window)
{
  MusterBattle *first = muster_tabletop_get_battle (muster_window_get_tabletop (window));
  MusterRuleValues *rules = get_rules (GTK_WINDOW (window), muster_battle_get_header (first)->game);
  MusterBattleLibrary *battles = muster_library_get_battles (muster_window_get_library (window));
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  if (muster_battle_header_begin_return (&header, first, rules, &error))
    file = muster_battle_library_create (battles, &header, &error);

  if (file != NULL)
    muster_window_show_battle (window, file);
  else
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Start the Return Game"), error->message);
}
