#include "games/medieval/muster-medieval.h"

#include "core/muster-scenario.h"
#include "games/medieval/battle/muster-medieval-play.h"
#include "games/medieval/sheets/muster-medieval-sheets.h"
#include "games/medieval/text/muster-medieval-text.h"

#include <glib/gi18n.h>

static const MusterTerm editions[] = {
  [MUSTER_MEDIEVAL_BASE] = { "base", N_ ("Medieval base game") },
  [MUSTER_MEDIEVAL_CRUSADES] = { "crusades", N_ ("Medieval: Crusades") },
  { NULL },
};

static const MusterRating ratings[] = {
  [MUSTER_MEDIEVAL_COMMAND] = { "command", NULL, N_ ("Command"), .glyph = "card", .usual = 5 },
  [MUSTER_MEDIEVAL_TOKENS] = { "tokens", NULL, N_ ("Inspired Action tokens"), .glyph = "token",
                               .usual = 3, .is_handicap = TRUE },
  [MUSTER_MEDIEVAL_LEADERS] = { "leaders", NULL, N_ ("Leaders"), MUSTER_RATING_OPTIONAL,
                                .glyph = "face-helmet" },
  [MUSTER_MEDIEVAL_BANNERS] = { "banners", NULL, N_ ("Banners to win"), .glyph = "banner",
                                .usual = 6 },
  [MUSTER_MEDIEVAL_BEGINS] = { "begins", NULL, N_ ("Begins"), MUSTER_RATING_FLAG,
                               .is_exclusive = TRUE },
  [MUSTER_MEDIEVAL_MID_EASTERN] = { "mid_eastern", NULL, N_ ("Mid-Eastern army"),
                                    MUSTER_RATING_FLAG,
                                    .editions = 1U << MUSTER_MEDIEVAL_CRUSADES },
  { NULL },
};

static const MusterTerm phrases[] = {
  { "unit-lost", N_ ("Destroyed") },
  { "list-differs", N_ ("The scenario is not as in your catalogue") },
  { "own-copy", N_ ("The side is judged by its own copy.") },
  { "compare-list", N_ ("Compare its forces with the published scenario.") },
  { "rename-army", N_ ("Rename Side") },
  { "copied-code", N_ ("Copied the side’s code") },
  { "army-menu", N_ ("Scenario Menu") },
  { "to-table", N_ ("Take this scenario to the table") },
  { "menu-edit-list", N_ ("Edi_t Scenario") },
  { "menu-upgrade", N_ ("Up_grade to the Latest Scenario…") },
  { "menu-move", N_ ("Mo_ve to Another Scenario…") },
  { "menu-save", N_ ("Save Scenario _File…") },
  { "how-to-open", N_ ("To open this scenario, paste the whole text into Muster.") },
  { NULL },
};

static gboolean
has_type (const MusterTerm *edition, const MusterType *type)
{
  return (muster_medieval_get_traits (type)->sets & (1U << (edition - editions))) != 0;
}

const MusterGame muster_medieval = {
  .id = "medieval",
  .name = "Commands & Colors: Medieval",
  .short_name = "Medieval",
  .text_example = "The Ford, 1150\n"
                  "Set: Crusades\n"
                  "Side: Raiders\n"
                  "Command 5, tokens 3, banners 6, begins\n"
                  "4 light bow cavalry\n"
                  "Side: Garrison\n"
                  "Command 4, tokens 3, banners 6\n"
                  "3 crossbows",
  .row_example = "3 knight cavalry",
  .has_scenarios = TRUE,
  .editions = editions,
  .periods = MUSTER_NONE (MusterTerm),
  .scales = MUSTER_NONE (MusterTerm),
  .fields = MUSTER_NONE (MusterField),
  .ratings = ratings,
  .troop_types = muster_medieval_troop_types,
  .terrain_types = MUSTER_NONE (MusterType),
  .extras = MUSTER_NONE (MusterExtra),
  .columns = MUSTER_NONE (MusterColumn),
  .phrases = phrases,
  .play = &muster_medieval_play,
  .has_type = has_type,
  .judge = muster_scenario_judge,
  .format_list = muster_medieval_format_list,
  .weigh_line = muster_medieval_weigh_line,
  .read_text = muster_medieval_read_text,
  .sheets = muster_medieval_sheets,
};
