#include "core/muster-optional-rules.h"

#include "core/battle/muster-command.h"
#include "core/muster-error.h"

#include <glib/gi18n.h>

guint
muster_optional_rules_count (const MusterGame *game)
{
  guint count = 0;

  while (game->optional_rules != NULL && game->optional_rules[count].id != NULL)
    count++;

  return count;
}

const MusterRule *
muster_optional_rules_get (const MusterGame *game, const MusterRuleValues *values, guint index)
{
  return muster_rule_book_lookup (muster_rule_values_get_book (values),
                                  game->optional_rules[index].id);
}

gboolean
muster_optional_rules_include (const MusterGame *game, const MusterRule *rule)
{
  for (guint i = 0; i < muster_optional_rules_count (game); i++)
    if (g_str_equal (game->optional_rules[i].id, rule->id))
      return TRUE;

  return FALSE;
}

guint
muster_optional_rules_in_force (const MusterGame *game, const MusterRuleValues *values)
{
  guint set = 0;

  for (guint i = 0; i < muster_optional_rules_count (game); i++)
    if (muster_rule_values_lookup (values, game->optional_rules[i].id) > 0)
      set = muster_optional_rules_switch (game, set, i, TRUE);

  return set;
}

guint
muster_optional_rules_switch (const MusterGame *game, guint set, guint index, gboolean on)
{
  if (on)
    return set | 1U << index | game->optional_rules[index].needs;

  for (guint i = 0; i < muster_optional_rules_count (game); i++)
    if (i == index || game->optional_rules[i].needs & 1U << index)
      set &= ~(1U << i);

  return set;
}

void
muster_optional_rules_store (const MusterGame *game, MusterRuleValues *values, guint set)
{
  for (guint i = 0; i < muster_optional_rules_count (game); i++)
    muster_rule_values_set (values, muster_optional_rules_get (game, values, i),
                            (set & 1U << i) != 0, MUSTER_RULE_KEPT);
}

void
muster_optional_rules_give (MusterArmyData *army, guint set)
{
  g_autoptr (MusterRuleValues) shared = army->rules;

  army->rules = muster_rule_values_copy (shared);
  muster_optional_rules_store (army->list->game, army->rules, set);
}

void
muster_optional_rules_add_settings (const MusterGame *game, guint set, GPtrArray *settings)
{
  for (guint i = 0; i < muster_optional_rules_count (game); i++)
    {
      MusterCommand *setting = muster_command_new ("rule");

      muster_command_set (setting, "id", game->optional_rules[i].id);
      muster_command_set (setting, "value", set & 1U << i ? "yes" : "no");
      g_ptr_array_add (settings, setting);
    }
}

gboolean
muster_optional_rules_parse (const MusterGame *game, const char *text, guint *set, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", ", -1);
  guint count = muster_optional_rules_count (game);

  *set = g_str_equal (text, "all") ? (1U << count) - 1 : 0;
  if (*set != 0 || g_str_equal (text, "none"))
    return TRUE;

  for (GStrv word = words; *word != NULL; word++)
    {
      guint64 number;

      if (**word == '\0')
        continue;
      if (!g_ascii_string_to_unsigned (*word, 10, 1, count, &number, NULL))
        return muster_fail (
            error,
            _ ("Give the optional rules as numbers from 1 to %u with commas between "
               "them, or as “all” or “none”"),
            count);
      *set = muster_optional_rules_switch (game, *set, (guint) number - 1, TRUE);
    }

  return TRUE;
}

char *
muster_optional_rules_format (guint set)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; set >> i != 0; i++)
    if (set & 1U << i)
      g_string_append_printf (text, "%s%u", text->len > 0 ? ", " : "", i + 1);

  return g_string_free (text, FALSE);
}

char *
muster_optional_rules_dup_title (const MusterGame *game,
                                 const MusterRuleValues *values,
                                 guint index)
{
  const char *title = _ (muster_optional_rules_get (game, values, index)->title);

  return g_strdup_printf ("%u. %s", index + 1, title);
}
