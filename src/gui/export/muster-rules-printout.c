#include "gui/export/muster-rules-printout.h"

#include "core/muster-text.h"
#include "gui/export/muster-export-window.h"
#include "storage/muster-list-json.h"

static MusterArmyData *
new_empty_army (const MusterGame *game, const MusterRuleValues *rules)
{
  g_autoptr (JsonObject) json = muster_list_json_new (game, game->name);
  g_autoptr (MusterList) list = muster_list_from_json (json, NULL);
  MusterArmyData *army = muster_army_data_new (list, rules);

  muster_text_assign (&army->name, game->name);

  return army;
}

void
muster_rules_printout_show (GtkWindow *parent,
                            const MusterGame *game,
                            const MusterArmyData *army,
                            MusterRuleValues *rules,
                            int budget)
{
  g_autoptr (MusterArmyData) data =
      army != NULL ? muster_army_data_copy (army) : new_empty_army (game, rules);
  g_autoptr (MusterArmy) printed = NULL;

  muster_rule_values_unref (data->rules);
  data->rules = muster_rule_values_ref (rules);
  if (budget > 0)
    data->budget = budget;
  printed = muster_army_new (data, rules);
  muster_export_window_show_sheet (parent, muster_game_find_sheet (game, MUSTER_SHEET_RULES_ONLY),
                                   printed, NULL);
}
