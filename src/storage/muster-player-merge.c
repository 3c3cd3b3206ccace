#include "storage/muster-player-merge.h"

static char *
merge_text (const char *ours, const char *base, const char *theirs, gboolean *is_clean)
{
  if (g_str_equal (ours, base))
    return g_strdup (theirs);

  *is_clean = *is_clean && (g_str_equal (theirs, base) || g_str_equal (theirs, ours));
  return g_strdup (ours);
}

static gboolean
merge_rules (MusterPlayer *ours, MusterPlayer *base, MusterPlayer *theirs, const MusterGame *game)
{
  g_autoptr (MusterRuleValues) merged =
      muster_rule_values_copy (muster_player_get_rules (ours, game));
  const MusterRuleValues *old = muster_player_get_rules (base, game);
  const MusterRuleValues *other = muster_player_get_rules (theirs, game);
  const MusterRuleBook *book = muster_rule_values_get_book (merged);
  const MusterRule *end = book->rules + book->n_rules;
  gboolean is_clean = TRUE;

  for (const MusterRule *rule = book->rules; rule < end; rule++)
    {
      if (muster_rule_values_agree (other, old, rule))
        continue;

      if (muster_rule_values_agree (merged, old, rule))
        muster_rule_values_set (merged, rule, muster_rule_values_get (other, rule),
                                muster_rule_values_get_state (other, rule));
      is_clean = is_clean && muster_rule_values_agree (merged, other, rule);
    }
  muster_player_set_rules (ours, game, merged);

  /* A check goes with its value. */
  for (const MusterRule *rule = book->rules; rule < end; rule++)
    if (muster_rule_values_agree (merged, other, rule) &&
        muster_player_get_check (ours, rule) == NULL &&
        (muster_player_get_check (base, rule) == NULL ||
         !muster_rule_values_agree (other, old, rule)))
      muster_player_set_check (ours, rule, muster_player_get_check (theirs, rule));

  return is_clean;
}

gboolean
muster_player_merge (MusterPlayer *ours, MusterPlayer *base, MusterPlayer *theirs)
{
  gboolean is_clean = TRUE;
  g_autofree char *name = merge_text (muster_player_get_name (ours), muster_player_get_name (base),
                                      muster_player_get_name (theirs), &is_clean);
  g_autofree char *club = merge_text (muster_player_get_club (ours), muster_player_get_club (base),
                                      muster_player_get_club (theirs), &is_clean);

  muster_player_set_identity (ours, name, club);
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    is_clean = merge_rules (ours, base, theirs, *game) && is_clean;

  return is_clean;
}
