#include "storage/proviso/muster-totals.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "core/muster-verdict.h"
#include "storage/muster-catalogue.h"
#include "storage/proviso/muster-proviso-words.h"

#include <glib/gi18n.h>

static gboolean
has_totals (const MusterGame *game)
{
  for (const MusterRating *rating = game->ratings; rating->id != NULL; rating++)
    if (rating->kind == MUSTER_RATING_DERIVED)
      return TRUE;

  return FALSE;
}

/* Returns the new verdict on the army as listed, or with the switch or the choice @option_id. */
static MusterVerdict *
judge (MusterList *list, const char *option_id)
{
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  int value = 0;
  const MusterSlot *option =
      option_id != NULL ? muster_list_find_option (list, option_id, &value) : NULL;

  if (option != NULL)
    army->purchases[option->index] = value;

  return muster_verdict_new (army, NULL);
}

static char *
format_change (int before, int after)
{
  return before != after ? g_strdup_printf ("%d → %d", before, after)
                         : g_strdup_printf ("%d", after);
}

static char *
describe (const MusterRoster *before, const MusterRoster *after)
{
  const MusterRating *ratings = after->list->game->ratings;
  int n_units = muster_roster_count_units (after);
  g_autofree char *units = format_change (muster_roster_count_units (before), n_units);
  GString *text = g_string_new (NULL);

  /* Translators: %s is a number, or a change such as “8 → 7”. */
  g_string_printf (text, ngettext ("%s unit", "%s units", n_units), units);
  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      g_autofree char *value = NULL;

      if (ratings[i].kind != MUSTER_RATING_DERIVED || !muster_roster_has_figure (before, i) ||
          !muster_roster_has_figure (after, i))
        continue;

      if (before == after)
        value = muster_roster_dup_figure (after, i);
      else
        {
          g_autofree char *change = format_change (before->ratings[i], after->ratings[i]);

          value = g_strjoin (" ", muster_rating_get_label (&ratings[i]), change, NULL);
        }
      muster_text_join (text, " · ", value);
    }

  return g_string_free (text, FALSE);
}

int
muster_totals_get_rating (MusterList *list, guint rating)
{
  g_autoptr (MusterVerdict) verdict = judge (list, NULL);

  return verdict->roster.ratings[rating];
}

char *
muster_totals_describe (MusterList *list)
{
  g_autoptr (MusterVerdict) verdict = has_totals (list->game) ? judge (list, NULL) : NULL;

  return verdict != NULL ? describe (&verdict->roster, &verdict->roster) : g_strdup ("");
}

char *
muster_totals_describe_option (MusterList *list, const char *id)
{
  g_autoptr (MusterVerdict) before = has_totals (list->game) ? judge (list, NULL) : NULL;
  g_autoptr (MusterVerdict) after = before != NULL ? judge (list, id) : NULL;

  return after != NULL ? describe (&before->roster, &after->roster) : g_strdup ("");
}

char *
muster_totals_explain (const MusterProviso *proviso)
{
  gboolean lists_swaps = proviso->choices->len > 0 && muster_proviso_has_swap (proviso);
  g_autofree char *meaning = lists_swaps ? g_strdup (_ ("The army takes one of these:"))
                                         : muster_proviso_explain (proviso);
  GString *text = g_string_new (meaning);

  if (!muster_exchange_is_empty (proviso->exchange))
    {
      g_autofree char *totals = muster_totals_describe_option (proviso->list, proviso->id);

      muster_text_join (text, "\n", totals);
    }

  for (guint i = 0; lists_swaps && i < proviso->choices->len; i++)
    {
      const MusterProvisoChoice *choice = proviso->choices->pdata[i];
      g_autofree char *name = muster_proviso_name_choice (choice);
      g_autofree char *swap = muster_exchange_describe (choice->exchange);
      g_autofree char *totals =
          *swap != '\0' ? muster_totals_describe_option (proviso->list, choice->id) : NULL;

      muster_text_join (text, "\n\n", name);
      muster_text_join (text, "\n", swap);
      muster_text_join (text, "\n", totals);
    }

  return g_string_free (text, FALSE);
}
