#include "core/muster-figures.h"

#include <glib/gi18n.h>

const char *
muster_rating_get_label (const MusterRating *rating)
{
  return rating->notation != NULL ? rating->notation : _ (rating->name);
}

gboolean
muster_roster_has_figure (const MusterRoster *roster, guint rating)
{
  MusterRatingKind kind = roster->list->game->ratings[rating].kind;

  return kind != MUSTER_RATING_PRINTED && kind != MUSTER_RATING_FLAG &&
         roster->ratings[rating] != MUSTER_UNKNOWN;
}

int
muster_roster_get_misprint (const MusterRoster *roster, guint rating)
{
  const MusterRating *ratings = roster->list->game->ratings;

  for (guint i = 0; ratings[i].id != NULL; i++)
    if (ratings[i].kind == MUSTER_RATING_PRINTED && ratings[i].claims == rating &&
        roster->ratings[i] != roster->ratings[rating])
      return roster->ratings[i];

  return 0;
}

char *
muster_roster_dup_figure (const MusterRoster *roster, guint rating)
{
  const char *label = muster_rating_get_label (&roster->list->game->ratings[rating]);
  int misprint = muster_roster_get_misprint (roster, rating);

  if (misprint == 0)
    return g_strdup_printf ("%s %d", label, roster->ratings[rating]);

  /* Translators: a rating, what the rows come to, and what the list says: “VDT 14, printed as 15”.
   */
  return g_strdup_printf (_ ("%s %d, printed as %d"), label, roster->ratings[rating], misprint);
}

gboolean
muster_game_is_sized_by_rating (const MusterGame *game)
{
  return !muster_game_has_points (game) && game->ratings[0].kind == MUSTER_RATING_DERIVED;
}

char *
muster_verdict_dup_size (const MusterVerdict *verdict, gboolean brief)
{
  const MusterRoster *roster = &verdict->roster;
  const MusterGame *game = roster->list->game;
  int budget = verdict->army->budget;
  int n_units = muster_roster_count_units (roster);

  if (muster_game_is_sized_by_rating (game))
    return g_strdup_printf ("%s %d", muster_rating_get_label (game->ratings), roster->ratings[0]);
  if (!muster_game_has_points (game))
    return g_strdup_printf (ngettext ("%d unit", "%d units", n_units), n_units);
  if (brief)
    return g_strdup_printf ("%d/%d", roster->spent, budget);

  return g_strdup_printf (ngettext ("%d of %d point", "%d of %d points", budget), roster->spent,
                          budget);
}
