#include "core/muster-figures.h"
#include "storage/upgrade/muster-upgrade.h"

#include <glib/gi18n.h>

/* Returns the new name of the unit that @extra goes with. */
static char *
name_picked (const MusterRoster *roster, const MusterExtra *extra)
{
  const MusterSlot *unit =
      muster_roster_get_picked (roster, muster_list_find_slot (roster->list, extra->id)->index);

  return unit != NULL ? muster_slot_dup_label (unit) : g_strdup (C_ ("value", "none"));
}

/* Such a pick may pass to another unit with no choice of the player's. */
static void
compare_automatic_picks (GString *text, const MusterRoster *before, const MusterRoster *after)
{
  for (const MusterExtra *extra = after->list->game->extras; extra->id != NULL; extra++)
    {
      g_autofree char *old = name_picked (before, extra);
      g_autofree char *new = name_picked (after, extra);

      if (extra->is_automatic && !g_str_equal (old, new))
        g_string_append_printf (g_string_append_c (text, '\n'), _ ("%s: %s → %s"), _ (extra->name),
                                old, new);
    }
}

char *
muster_upgrade_describe_verdict (const MusterVerdict *verdict)
{
  int budget = verdict->army->budget;
  int n_units = muster_roster_count_units (&verdict->roster);

  if (!muster_game_has_points (verdict->army->list->game))
    /* Translators: %s is a verdict, such as “Legal”. */
    return g_strdup_printf (ngettext ("%s, %d unit", "%s, %d units", n_units),
                            _ (muster_standings[verdict->standing].name), n_units);

  if (!muster_verdict_has_budget (verdict))
    return g_strdup_printf (ngettext ("%s, %d point", "%s, %d points", verdict->roster.spent),
                            _ (muster_standings[verdict->standing].name), verdict->roster.spent);

  /* Translators: %s is a verdict, such as “Legal”. */
  return g_strdup_printf (ngettext ("%s, %d of %d point", "%s, %d of %d points", budget),
                          _ (muster_standings[verdict->standing].name), verdict->roster.spent,
                          budget);
}

char *
muster_upgrade_compare_verdicts (const MusterVerdict *before, const MusterVerdict *after)
{
  const MusterRating *ratings = before->army->list->game->ratings;
  g_autofree char *old = muster_upgrade_describe_verdict (before);
  g_autofree char *new = muster_upgrade_describe_verdict (after);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s → %s", old, new);
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (before->roster.ratings[i] != after->roster.ratings[i] &&
        muster_roster_has_figure (&before->roster, i) &&
        muster_roster_has_figure (&after->roster, i) &&
        (ratings[i].kind == MUSTER_RATING_LISTED || ratings[i].kind == MUSTER_RATING_DERIVED))
      g_string_append_printf (text, "\n%s %d → %d", muster_rating_get_label (&ratings[i]),
                              before->roster.ratings[i], after->roster.ratings[i]);
  compare_automatic_picks (text, &before->roster, &after->roster);

  return g_string_free (text, FALSE);
}
