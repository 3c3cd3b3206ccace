#include "games/armati/muster-armati-light-division.h"

#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* The choices of MUSTER_ARMATI_LIGHT_CONDITION_RULE. */
typedef enum
{
  ALL_OR_AS_MANY_AS_FIT,
  ALL_STRICTLY,
  ONLY_LIGHTS,
  NO_CONDITION,
} Condition;

/* What stands between an army and the division. A finding keeps it in “have”. */
typedef enum
{
  NEED_NOTHING,
  NEED_THE_REST,
  NEED_NO_HEAVIES,
  NEED_MORE_LIGHTS,
  NEED_A_RULING,
} Need;

static const MusterSlot *
get_division (const MusterRoster *roster)
{
  return muster_list_find_slot (roster->list, MUSTER_ARMATI_LIGHT_DIVISION_SLOT);
}

static Condition
get_condition (const MusterRoster *roster)
{
  return (Condition) muster_rule_values_lookup (roster->rules, MUSTER_ARMATI_LIGHT_CONDITION_RULE);
}

static gboolean
is_wanted_light (const MusterRoster *roster, guint slot)
{
  const MusterProfile *profile = &roster->lines[slot].profile;

  return muster_list_get_slot (roster->list, slot)->kind == MUSTER_SLOT_BONUS &&
         !profile->stats[MUSTER_ARMATI_LIGHT_EXEMPT] &&
         muster_armati_is_light (profile, roster->rules);
}

/* How many more of the row at @slot must be bought before all the lights are. */
static int
count_missing (const MusterRoster *roster, guint slot)
{
  if (muster_slot_is_variant (muster_list_get_slot (roster->list, slot)) ||
      !is_wanted_light (roster, slot))
    return 0;

  return muster_roster_get_room (roster, slot);
}

static gboolean
is_heavy_purchase (const MusterRoster *roster, guint slot)
{
  return muster_list_get_slot (roster->list, slot)->kind == MUSTER_SLOT_BONUS &&
         roster->lines[slot].count > 0 &&
         !muster_armati_is_light (&roster->lines[slot].profile, roster->rules);
}

/* Returns a new copy of the purchases, with the division among them. */
static int *
copy_with_division (const MusterRoster *roster)
{
  int *purchases = g_memdup2 (roster->purchases, roster->list->slots->len * sizeof (int));

  purchases[get_division (roster)->index] = TRUE;

  return purchases;
}

/* Points spent on terrain are simply gone, so they never bar the division (ruling 16). */
static MusterFit
fit_one_more (const MusterRoster *roster, guint slot, int budget)
{
  g_autofree int *purchases = NULL;

  if (!is_wanted_light (roster, slot) || muster_roster_get_room (roster, slot) == 0)
    return MUSTER_FIT_NO;

  purchases = copy_with_division (roster);
  purchases[slot]++;

  return muster_roster_try (roster, purchases, budget);
}

static gboolean
would_all_fit (const MusterRoster *roster, int budget)
{
  g_autofree int *purchases = copy_with_division (roster);

  for (guint i = 0; i < roster->list->slots->len; i++)
    purchases[i] += count_missing (roster, i);

  return muster_roster_try (roster, purchases, budget) != MUSTER_FIT_NO;
}

static Need
find_need (const MusterRoster *roster, int budget)
{
  Condition condition = get_condition (roster);
  MusterFit one_more = MUSTER_FIT_NO;
  gboolean has_all = TRUE;
  gboolean has_only = TRUE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      has_all = has_all && count_missing (roster, i) == 0;
      has_only = has_only && !is_heavy_purchase (roster, i);
    }

  if (condition == NO_CONDITION || (condition == ONLY_LIGHTS ? has_only : has_all))
    return NEED_NOTHING;
  if (condition != ALL_OR_AS_MANY_AS_FIT)
    return condition == ONLY_LIGHTS ? NEED_NO_HEAVIES : NEED_THE_REST;
  if (!has_only)
    return would_all_fit (roster, budget) ? NEED_THE_REST : NEED_NO_HEAVIES;

  for (guint i = 0; i < roster->list->slots->len && one_more != MUSTER_FIT_YES; i++)
    {
      MusterFit fit = fit_one_more (roster, i, budget);

      one_more = MAX (one_more, fit);
    }

  if (one_more == MUSTER_FIT_NO)
    return NEED_NOTHING;
  if (one_more == MUSTER_FIT_UNSURE)
    return NEED_A_RULING;
  return would_all_fit (roster, budget) ? NEED_THE_REST : NEED_MORE_LIGHTS;
}

static gboolean
is_concerned (const MusterRoster *roster, guint slot, Need need, int budget)
{
  if (need == NEED_THE_REST)
    return count_missing (roster, slot) > 0;
  if (need == NEED_NO_HEAVIES)
    return is_heavy_purchase (roster, slot);
  return fit_one_more (roster, slot, budget) != MUSTER_FIT_NO;
}

/* Returns a new string such as “1 LI, 2 SI”. */
static char *
list_missing (const MusterRoster *roster)
{
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterType *type = roster->lines[i].profile.type;
      int missing = 0;

      if (count_missing (roster, i) == 0 || g_ptr_array_find (listed, type, NULL))
        continue;

      for (guint j = i; j < roster->list->slots->len; j++)
        if (roster->lines[j].profile.type == type)
          missing += count_missing (roster, j);
      g_string_append_printf (text, "%s%d\u00A0%s", text->len > 0 ? ", " : "", missing, type->id);
      g_ptr_array_add (listed, (gpointer) type);
    }

  return g_string_free (text, FALSE);
}

static const char *
state_condition (Condition condition)
{
  if (condition == ONLY_LIGHTS)
    return _ ("It is for an army that buys only light units.");
  if (condition == ALL_STRICTLY)
    return _ ("It needs every light bonus unit.");
  return _ ("It needs every light bonus unit, or else only light units, and as many as will fit.");
}

static char *
advise (Need need, const MusterRoster *roster)
{
  g_autofree char *missing = list_missing (roster);

  if (need == NEED_THE_REST)
    return g_strdup_printf (_ ("Drop the division, or buy the rest: %s."), missing);
  if (need == NEED_NO_HEAVIES)
    return g_strdup (_ ("Drop the division, or the heavy bonus units."));
  if (need == NEED_MORE_LIGHTS)
    return g_strdup (_ ("Drop the division, or add light units until no other fits."));
  return g_strdup (
      _ ("More would fit, unless a doubtful note bars them. Look it up in the published list."));
}

static void
word_finding (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  wording->title =
      g_strdup (finding->have == NEED_A_RULING ? _ ("To check: the extra light division")
                                               : _ ("The extra light division is not earned"));
  wording->rule = g_strdup (state_condition (get_condition (roster)));
  wording->remedy = advise ((Need) finding->have, roster);
}

static const MusterFindingKind finding_kind = { MUSTER_ARMATI_LIGHT_DIVISION_SLOT, word_finding };

static void
consult_readings (MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;

  muster_verdict_consult (verdict, MUSTER_ARMATI_LIGHT_CONDITION_RULE);
  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const char *rule = muster_slot_is_unit (muster_list_get_slot (roster->list, i))
                             ? muster_armati_get_division_rule (&roster->lines[i].profile)
                             : NULL;

      if (rule != NULL)
        muster_verdict_consult (verdict, rule);
    }
}

void
muster_armati_judge_light_division (MusterVerdict *verdict)
{
  MusterRoster *roster = &verdict->roster;
  guint division = get_division (roster)->index;
  MusterFinding *finding;
  Need need;

  if (roster->lines[division].count == 0)
    return;

  roster->ratings[MUSTER_ARMATI_LIGHT]++;
  consult_readings (verdict);
  need = find_need (roster, verdict->army->budget);
  if (need == NEED_NOTHING)
    return;

  finding = muster_verdict_add_finding (verdict, &finding_kind,
                                        need == NEED_A_RULING ? MUSTER_SEVERITY_MANUAL
                                                              : MUSTER_SEVERITY_ERROR);
  finding->have = need;
  muster_group_add (finding->concerns, division);
  for (guint i = 0; i < roster->list->slots->len; i++)
    if (is_concerned (roster, i, need, verdict->army->budget))
      muster_group_add (finding->concerns, i);
}

static gboolean
condition_counts (const GArray *when, guint slot)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    {
      const MusterGroup *group = g_array_index (when, MusterClause, i).group;

      if (group != NULL && muster_group_has (group, slot))
        return TRUE;
    }

  return FALSE;
}

/* Whether something besides its price may keep one more of a slot out of an army. */
static gboolean
has_strings_attached (const MusterList *list, guint slot)
{
  for (guint i = 0; i < list->effects->len; i++)
    if (condition_counts (((MusterEffect *) list->effects->pdata[i])->when, slot))
      return TRUE;

  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];
      const MusterGroup *groups[] = { restriction->group, restriction->other, restriction->any };

      if (condition_counts (restriction->when, slot))
        return TRUE;
      for (guint j = 0; j < G_N_ELEMENTS (groups); j++)
        if (groups[j] != NULL && muster_group_has (groups[j], slot))
          return TRUE;
    }

  return FALSE;
}

static gboolean
is_wanted_row (const MusterRoster *roster, guint slot)
{
  return is_wanted_light (roster, slot) &&
         !muster_slot_is_variant (muster_list_get_slot (roster->list, slot));
}

void
muster_armati_outline_light_division (MusterOutline *outline)
{
  const MusterRoster *roster = outline->roster;
  Condition condition = get_condition (roster);
  guint n_slots = roster->list->slots->len;

  if (condition == NO_CONDITION || !roster->purchases[get_division (roster)->index])
    return;

  if (condition != ONLY_LIGHTS)
    {
      for (guint i = 0; i < n_slots; i++)
        if (is_wanted_row (roster, i))
          muster_outline_add (outline, i, MUSTER_MEASURE_UNBOUGHT, 1);
      muster_outline_allow (outline, 0);
    }
  if (condition != ALL_STRICTLY)
    {
      for (guint i = 0; i < n_slots; i++)
        if (muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_BONUS &&
            !muster_armati_is_light (&roster->lines[i].profile, roster->rules))
          muster_outline_add (outline, i, MUSTER_MEASURE_COUNT, 1);
      muster_outline_allow (outline, 0);
    }
  muster_outline_demand (outline, &finding_kind, MUSTER_SEVERITY_ERROR);

  /* A row is full, or one more of it is beyond the budget. */
  for (guint i = 0; condition == ALL_OR_AS_MANY_AS_FIT && i < n_slots; i++)
    {
      if (!is_wanted_row (roster, i) || has_strings_attached (roster->list, i))
        continue;

      muster_outline_add (outline, i, MUSTER_MEASURE_UNBOUGHT, 1);
      muster_outline_allow (outline, 0);
      muster_outline_add_spent (outline, -1);
      muster_outline_allow (outline, (gint64) roster->lines[i].price - outline->budget - 1);
      muster_outline_demand (outline, &finding_kind, MUSTER_SEVERITY_ERROR);
    }
}

char *
muster_armati_describe_light_division (const MusterVerdict *verdict)
{
  Need need = find_need (&verdict->roster, verdict->army->budget);
  g_autofree char *missing = list_missing (&verdict->roster);

  if (need == NEED_NOTHING)
    return g_strdup (_ ("L + 1; this army may have it"));
  if (need == NEED_THE_REST)
    return g_strdup_printf (_ ("light units still to buy: %s"), missing);
  if (need == NEED_NO_HEAVIES && get_condition (&verdict->roster) != ONLY_LIGHTS)
    return g_strdup (_ ("needs every light unit, or light units only"));
  if (need == NEED_NO_HEAVIES)
    return g_strdup (_ ("needs light units only"));
  return g_strdup (_ ("needs as many light units as will fit"));
}
