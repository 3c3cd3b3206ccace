#include "core/muster-error.h"
#include "games/common/muster-field-tables.h"
#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

#define REQUIRED MUSTER_PARAM_REQUIRED

enum
{
  ASK_SET,
  ASK_ATTACKER,
  ASK_DEFENDER,
  ASK_DICE,
  ASK_LEADER,
  ASK_EVADE,
  ASK_SWORDS,
};

static const MusterTerm sets[] = {
  [MUSTER_MEDIEVAL_BASE] = { "base", N_ ("Medieval base game") },
  [MUSTER_MEDIEVAL_CRUSADES] = { "crusades", N_ ("Medieval: Crusades") },
  { NULL },
};

static const MusterParam melee_params[] = {
  [ASK_SET] = CHOICE ("set", N_ ("Rule set"), sets, REQUIRED),
  [ASK_ATTACKER] = { "attacker", N_ ("Attacker’s type"), MUSTER_PARAM_TYPE, .flags = REQUIRED },
  [ASK_DEFENDER] = { "defender", N_ ("Defender’s type"), MUSTER_PARAM_TYPE, .flags = REQUIRED },
  [ASK_DICE] = NUMBER ("dice", N_ ("Dice"), 0, MUSTER_MAX_COUNT, REQUIRED),
  [ASK_LEADER] = CHOICE ("leader", N_ ("Attacker’s leader"), muster_medieval_leaders, 0),
  [ASK_EVADE] = FLAG ("evade", N_ ("The defender evades"), 0),
  [ASK_SWORDS] = FLAG ("swords", N_ ("Hits on swords"), 0, .initial = MUSTER_UNKNOWN),
  { NULL },
};

static gboolean
weigh_melee (const int *values,
             const MusterRuleValues *own_rules,
             MusterChanceFunc tell,
             gpointer data,
             GError **error)
{
  g_autoptr (MusterRuleValues) rules = muster_rule_values_copy (own_rules);
  MusterMedievalCombat combat = {
    .set = values[ASK_SET],
    .striker = { muster_medieval_type_from_value (values[ASK_ATTACKER]),
                 .leader = values[ASK_LEADER] },
    .target = { muster_medieval_type_from_value (values[ASK_DEFENDER]) },
    .is_evaded = values[ASK_EVADE],
  };
  const MusterRule *swords = muster_medieval_find_cell (rules, combat.striker.type, "swords");
  g_autofree double *chances = NULL;
  MusterMedievalThrow throw;

  if (swords != NULL && values[ASK_SWORDS] != MUSTER_UNKNOWN)
    muster_rule_values_set (rules, swords, values[ASK_SWORDS], MUSTER_RULE_CONFIRMED);
  throw = muster_medieval_work_out (&combat, rules);

  if (swords == NULL && values[ASK_SWORDS] != MUSTER_UNKNOWN)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("swords: for this attacker, the rule set decides it"));
  else if (swords != NULL && throw.are_swords_unknown)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Muster does not know “%s”. Add swords=yes or swords=no, as on your reference "
                    "card, or enter it once among the unit values on the Rules page."),
                 _ (swords->title));
  else if (!muster_medieval_knows_die (&throw.grounds))
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Muster has odds only for a die with one of each face."));
  else
    {
      chances = muster_medieval_dup_chances (&throw, values[ASK_DICE]);
      tell (&(MusterChance){ "hits", (guint) values[ASK_DICE] + 1, chances }, data);
    }

  return chances != NULL;
}

const MusterOddsKind muster_medieval_odds[] = {
  { "melee", N_ ("Hits in close combat"), melee_params, .weigh = weigh_melee },
  { NULL },
};
