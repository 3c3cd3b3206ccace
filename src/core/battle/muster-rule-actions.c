#include "core/battle/muster-rule-actions.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_LIST_LENGTH 10000

/* More than these would swamp the report, and are only counted there. */
#define MAX_NAMED 4

const MusterParam muster_rule_actions_params[] = {
  { "values", N_ ("Rule values, as in id:3,id:?"), MUSTER_PARAM_TEXT, 0, MAX_LIST_LENGTH,
    MUSTER_PARAM_REQUIRED },
  { NULL },
};

static void
set_one (MusterMove *move, const char *item, gboolean is_named)
{
  g_auto (GStrv) parts = g_strsplit (item, ":", 2);
  const MusterRule *rule = NULL;
  g_autofree char *spelling = NULL;
  int value = MUSTER_UNKNOWN;

  if (g_strv_length (parts) == 2)
    rule = muster_rule_book_lookup (muster_rule_values_get_book (move->state->rules),
                                    g_strstrip (parts[0]));
  if (rule == NULL)
    {
      muster_move_fail (move, MUSTER_ERROR_NOT_FOUND,
                        _ ("“%s” is not the id of a rule value, a colon and a value"), item);
      return;
    }
  if (!g_str_equal (g_strstrip (parts[1]), "?") &&
      !muster_rule_parse (rule, parts[1], &value, &move->error))
    return;

  spelling = muster_rule_spell (rule, value != MUSTER_UNKNOWN ? value : rule->value);
  if (is_named)
    muster_command_set (muster_move_tell (move, "rule rule=%s", rule->id), "value", spelling);
  muster_move_set (move, MUSTER_THE_RULES, rule->index, value);
}

void
muster_rule_actions_run (MusterMove *move)
{
  g_auto (GStrv) items = g_strsplit (muster_command_get (move->command, "values"), ",", -1);
  guint n_items = g_strv_length (items);

  if (n_items == 0)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("Give at least one rule value."));
  if (n_items > MAX_NAMED)
    muster_move_tell (move, "rules count=%u", n_items);
  for (guint i = 0; i < n_items && move->error == NULL; i++)
    set_one (move, items[i], n_items <= MAX_NAMED);
}

char *
muster_rule_actions_change (const MusterRuleValues *from, const MusterRuleValues *to)
{
  const MusterRuleBook *book = muster_rule_values_get_book (to);
  g_autoptr (MusterCommand) command = muster_command_new ("rules");
  g_autoptr (GString) list = g_string_new (NULL);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (!muster_rule_values_agree (from, to, rule))
      {
        gboolean is_set = muster_rule_values_get_state (to, rule) != MUSTER_RULE_UNSET;
        g_autofree char *value =
            muster_rule_spell (rule, is_set ? muster_rule_values_get (to, rule) : MUSTER_UNKNOWN);
        g_autofree char *item = g_strjoin (":", rule->id, value, NULL);

        muster_text_join (list, ",", item);
      }
  muster_command_set (command, "values", list->str);

  return list->len > 0 ? muster_command_to_line (command) : NULL;
}

char *
muster_rule_actions_catch_up (const MusterState *state, const MusterRuleValues *players)
{
  const MusterRuleBook *book = muster_rule_values_get_book (players);
  g_autoptr (MusterRuleValues) known = muster_rule_values_copy (state->rules);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_rule_values_get (known, rule) == MUSTER_UNKNOWN && !muster_state_is_over (state))
      muster_rule_values_set (known, rule, muster_rule_values_get (players, rule),
                              MUSTER_RULE_CONFIRMED);

  return muster_rule_actions_change (state->rules, known);
}
