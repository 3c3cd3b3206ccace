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
  if (!muster_verdict_has_budget (verdict) && brief)
    return g_strdup_printf ("%d/?", roster->spent);
  if (!muster_verdict_has_budget (verdict))
    return g_strdup_printf (ngettext ("%d point", "%d points", roster->spent), roster->spent);
  if (brief)
    return g_strdup_printf ("%d/%d", roster->spent, budget);

  return g_strdup_printf (ngettext ("%d of %d point", "%d of %d points", budget), roster->spent,
                          budget);
}

gboolean
muster_verdict_has_budget (const MusterVerdict *verdict)
{
  const MusterList *list = verdict->army->list;

  return verdict->army->budget > 0 ||
         (muster_game_has_points (list->game) &&
          muster_rule_book_lookup (muster_rule_values_get_book (verdict->rules),
                                   list->game->get_budget_rule (list))
                  ->value != MUSTER_UNKNOWN);
}

char *
muster_game_count_units (const MusterGame *game, int n_units)
{
  if (game->has_collections)
    return g_strdup_printf (ngettext ("%d card", "%d cards", n_units), n_units);

  return g_strdup_printf (ngettext ("%d unit", "%d units", n_units), n_units);
}

const char *
muster_type_get_tag (const MusterType *type)
{
  return type->short_name != NULL ? type->short_name : type->id;
}
