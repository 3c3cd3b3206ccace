#include "core/muster-breach.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

/* A broken ratio, seen as too few of one group for so many of the other. */
typedef struct
{
  const MusterGroup *scarce;
  const MusterGroup *plentiful;
  int n_scarce;
  int n_plentiful;
  int to_add;
  int to_drop;
} Imbalance;

static int
count (const MusterRoster *roster, const MusterGroup *group)
{
  return muster_roster_measure (roster, group, MUSTER_MEASURE_COUNT, FALSE);
}

static int
count_unbought (const MusterRoster *roster, const MusterGroup *group)
{
  return muster_roster_measure (roster, group, MUSTER_MEASURE_UNBOUGHT, FALSE);
}

static int
count_bought (const MusterRoster *roster, const MusterGroup *group)
{
  int bought = 0;

  for (guint i = 0; i < group->slots->len; i++)
    {
      guint slot = g_array_index (group->slots, guint, i);

      if (!muster_slot_is_fixed (muster_list_get_slot (roster->list, slot)))
        bought += roster->lines[slot].count;
    }

  return bought;
}

static Imbalance
weigh_ratio (const MusterRestriction *ratio, const MusterRoster *roster)
{
  gboolean bonus_only = muster_roster_counts_bonus_only (roster, ratio);
  gint64 scarce_share = ratio->at_least ? ratio->amount : ratio->per;
  gint64 plentiful_share = ratio->at_least ? ratio->per : ratio->amount;
  Imbalance result = {
    .scarce = ratio->at_least ? ratio->group : ratio->other,
    .plentiful = ratio->at_least ? ratio->other : ratio->group,
  };
  gint64 needed;

  result.n_scarce = muster_roster_measure (roster, result.scarce, MUSTER_MEASURE_COUNT, bonus_only);
  result.n_plentiful =
      muster_roster_measure (roster, result.plentiful, MUSTER_MEASURE_COUNT, bonus_only);
  needed = (result.n_plentiful * scarce_share + plentiful_share - 1) / plentiful_share;
  result.to_add = (int) (needed - result.n_scarce);
  result.to_drop = (int) (result.n_plentiful - result.n_scarce * plentiful_share / scarce_share);

  return result;
}

static int
count_missing (const MusterRestriction *needs, const MusterRoster *roster)
{
  return needs->all ? count_unbought (roster, needs->other)
                    : needs->amount - count (roster, needs->other);
}

static char *
advise_adding (const MusterGroup *group, int n)
{
  /* Translators: as in “Add 2 Skilpors.” */
  return g_strdup_printf (_ ("Add %d %s."), n, muster_group_get_name (group, n));
}

static char *
advise_dropping (const MusterGroup *group, int n)
{
  /* Translators: as in “Drop 1 noble.” */
  return g_strdup_printf (_ ("Drop %d %s."), n, muster_group_get_name (group, n));
}

static char *
advise_either (const MusterGroup *add, int n_add, const MusterGroup *drop, int n_drop)
{
  /* Translators: as in “Add 2 Skilpors, or drop 1 noble.” */
  return g_strdup_printf (_ ("Add %d %s, or drop %d %s."), n_add,
                          muster_group_get_name (add, n_add), n_drop,
                          muster_group_get_name (drop, n_drop));
}

static void
word_cap (const MusterRestriction *cap, const MusterRoster *roster, MusterWording *wording)
{
  int have = count (roster, cap->group);

  if (cap->amount == 0)
    wording->title =
        g_strdup_printf (_ ("Not allowed: %s"), muster_group_get_name (cap->group, have));
  else
    /* Translators: as in “7 bowmen, where the limit is 6”. */
    wording->title = g_strdup_printf (_ ("%d %s, where the limit is %d"), have,
                                      muster_group_get_name (cap->group, have), cap->amount);
  wording->remedy = advise_dropping (cap->group, have - cap->amount);
}

static void
word_ratio (const MusterRestriction *ratio, const MusterRoster *roster, MusterWording *wording)
{
  Imbalance is = weigh_ratio (ratio, roster);
  gboolean can_add = is.to_add <= count_unbought (roster, is.scarce);
  gboolean can_drop = is.to_drop <= count_bought (roster, is.plentiful);

  /* Translators: as in “4 Skilpors for 3 nobles”. */
  wording->title = g_strdup_printf (_ ("%d %s for %d %s"), is.n_scarce,
                                    muster_group_get_name (is.scarce, is.n_scarce), is.n_plentiful,
                                    muster_group_get_name (is.plentiful, is.n_plentiful));
  if (can_add && can_drop)
    wording->remedy = advise_either (is.scarce, is.to_add, is.plentiful, is.to_drop);
  else if (can_add)
    wording->remedy = advise_adding (is.scarce, is.to_add);
  else if (can_drop)
    wording->remedy = advise_dropping (is.plentiful, is.to_drop);
  else
    wording->remedy =
        g_strdup_printf (_ ("Take more %s and fewer %s."), is.scarce->name, is.plentiful->name);
}

static void
word_needs (const MusterRestriction *needs, const MusterRoster *roster, MusterWording *wording)
{
  int missing = count_missing (needs, roster);
  int bought = needs->group != NULL ? count_bought (roster, needs->group) : 0;

  /* Translators: as in “Missing: 1 elephant”. */
  wording->title = g_strdup_printf (_ ("Missing: %d %s"), missing,
                                    muster_group_get_name (needs->other, missing));
  wording->remedy = bought > 0 ? advise_either (needs->other, missing, needs->group, bought)
                               : advise_adding (needs->other, missing);
}

static void
word_exclusion (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const MusterGroup *first = finding->breach->trigger;
  const MusterGroup *second = finding->breach->addends[0].group;
  g_autoptr (GString) names = g_string_new (NULL);

  if (first != NULL)
    {
      int n_first = count (roster, first);
      int n_second = count (roster, second);
      const char *first_name = muster_group_get_name (first, n_first);
      const char *second_name = muster_group_get_name (second, n_second);

      wording->title = g_strdup_printf (_ ("Not together: %s and %s"), first->name, second->name);
      wording->remedy =
          g_strdup_printf (_ ("Drop %d %s, or %d %s."), n_first, first_name, n_second, second_name);
      return;
    }

  for (guint i = 0; i < finding->restriction->groups->len; i++)
    muster_text_join (names, "; ",
                      ((const MusterGroup *) finding->restriction->groups->pdata[i])->name);
  wording->title = g_strdup (_ ("A choice is still to be made"));
  wording->remedy = g_strdup_printf (muster_game_has_points (roster->list->game)
                                         ? _ ("Buy from one of these: %s.")
                                         : _ ("Take units from one of these: %s."),
                                     names->str);
}

static void
word_all_or_none (const MusterGroup *group, const MusterRoster *roster, MusterWording *wording)
{
  wording->title = g_strdup_printf (_ ("All or none: %s"), group->name);
  wording->remedy = g_strdup_printf (muster_game_has_points (roster->list->game)
                                         ? _ ("Buy the other %d, or drop the %d already bought.")
                                         : _ ("Take the other %d, or drop the %d already taken."),
                                     count_unbought (roster, group), count (roster, group));
}

static void
word_spend (const MusterRestriction *minimum, const MusterRoster *roster, MusterWording *wording)
{
  int spent = muster_roster_measure (roster, minimum->group, MUSTER_MEASURE_POINTS, FALSE);
  int missing = minimum->amount - spent;

  wording->title =
      g_strdup_printf (ngettext ("Only %d point spent on %s", "Only %d points spent on %s", spent),
                       spent, minimum->group->name);
  wording->remedy = g_strdup_printf (
      ngettext ("Spend %d more point on them.", "Spend %d more points on them.", missing), missing);
}

static void
word_breach (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const MusterRestriction *restriction = finding->restriction;

  wording->rule = g_strdup (restriction->text);

  switch (restriction->kind)
    {
    case MUSTER_RESTRICTION_CAP:
      word_cap (restriction, roster, wording);
      break;
    case MUSTER_RESTRICTION_RATIO:
      word_ratio (restriction, roster, wording);
      break;
    case MUSTER_RESTRICTION_NEEDS:
      word_needs (restriction, roster, wording);
      break;
    case MUSTER_RESTRICTION_EXCLUDES:
    case MUSTER_RESTRICTION_ONE_OF:
      word_exclusion (finding, roster, wording);
      break;
    case MUSTER_RESTRICTION_ALL_OR_NONE:
      word_all_or_none (restriction->group, roster, wording);
      break;
    case MUSTER_RESTRICTION_MINIMUM_SPEND:
      word_spend (restriction, roster, wording);
      break;
    case MUSTER_RESTRICTION_BY_HAND:
      wording->title = restriction->group != NULL
                           ? g_strdup_printf (_ ("To check: %s"), restriction->group->name)
                           : g_strdup (_ ("To check in the published list"));
      break;
    }

  if (restriction->unsure && wording->remedy != NULL)
    {
      g_autofree char *remedy = wording->remedy;

      /* Translators: %s is a sentence, such as “Drop 1 noble.” */
      wording->remedy =
          g_strdup_printf (_ ("Look it up in the published list. To be safe: %s"), remedy);
    }
}

const MusterFindingKind muster_finding_breach = { "restriction", word_breach };

static void
concern (MusterFinding *finding,
         const MusterRoster *roster,
         const MusterGroup *group,
         gboolean only_taken)
{
  for (guint i = 0; group != NULL && i < group->slots->len; i++)
    {
      guint slot = g_array_index (group->slots, guint, i);

      if (!only_taken || roster->lines[slot].count > 0)
        muster_group_add (finding->concerns, slot);
    }
}

static void
want (MusterFinding *finding, const MusterRoster *roster, const MusterGroup *group, int n)
{
  for (guint i = 0; i < group->slots->len && finding->n_wanted == 0; i++)
    {
      guint slot = g_array_index (group->slots, guint, i);

      if (muster_list_get_slot (roster->list, slot)->kind == MUSTER_SLOT_BONUS &&
          muster_roster_get_room (roster, slot) >= n)
        {
          finding->wanted_slot = slot;
          finding->n_wanted = n;
        }
    }
}

void
muster_breach_locate (MusterFinding *finding, const MusterRoster *roster)
{
  const MusterInequality *breach = finding->breach;

  /* What there is too much of is marked where it was bought; what is short, wherever it could be.
   */
  concern (finding, roster, breach->trigger, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (breach->addends); i++)
    concern (finding, roster, breach->addends[i].group,
             breach->addends[i].factor > 0 && breach->addends[i].measure == MUSTER_MEASURE_COUNT);

  if (finding->restriction->kind == MUSTER_RESTRICTION_RATIO)
    {
      Imbalance imbalance = weigh_ratio (finding->restriction, roster);

      want (finding, roster, imbalance.scarce, imbalance.to_add);
    }
  else if (finding->restriction->kind == MUSTER_RESTRICTION_NEEDS)
    want (finding, roster, finding->restriction->other,
          count_missing (finding->restriction, roster));
}
