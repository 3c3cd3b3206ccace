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
         muster_armati_is_light (profile->type, roster->rules);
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

/* Paying to improve a heavy core unit counts too: those points could have bought lights. */
static gboolean
is_heavy_purchase (const MusterRoster *roster, guint slot)
{
  const MusterLine *line = &roster->lines[slot];
  MusterSlotKind kind = muster_list_get_slot (roster->list, slot)->kind;

  return (kind == MUSTER_SLOT_BONUS || (kind == MUSTER_SLOT_CORE && line->price > 0)) &&
         line->count > 0 && !muster_armati_is_light (line->profile.type, roster->rules);
}

/* Points spent on terrain are simply gone, so they never bar the division (ruling 16). */
static gboolean
could_add_light (const MusterRoster *roster, int budget)
{
  const MusterLine *division = &roster->lines[get_division (roster)->index];

  if (division->count == 0)
    budget -= division->price;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (is_wanted_light (roster, i) && muster_roster_can_add (roster, i, budget))
      return TRUE;

  return FALSE;
}

static gboolean
meets_condition (const MusterRoster *roster, int budget)
{
  Condition condition = get_condition (roster);
  gboolean has_all = TRUE;
  gboolean has_only = TRUE;

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      has_all = has_all && count_missing (roster, i) == 0;
      has_only = has_only && !is_heavy_purchase (roster, i);
    }

  if (condition == ALL_OR_AS_MANY_AS_FIT)
    return has_all || (has_only && !could_add_light (roster, budget));
  if (condition == ALL_STRICTLY)
    return has_all;
  return condition == NO_CONDITION || has_only;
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

static void
word_finding (G_GNUC_UNUSED const MusterFinding *finding,
              const MusterRoster *roster,
              MusterWording *wording)
{
  g_autofree char *missing = list_missing (roster);
  Condition condition = get_condition (roster);

  wording->title = g_strdup (_ ("The extra light division is not earned"));
  if (condition == ONLY_LIGHTS)
    {
      wording->rule = g_strdup (_ ("It is for an army that buys only light units."));
      wording->remedy = g_strdup (_ ("Drop the heavy bonus units, or the division."));
      return;
    }

  wording->rule =
      g_strdup (condition == ALL_STRICTLY
                    ? _ ("It needs every light bonus unit.")
                    : _ ("It needs every light bonus unit, or else only light units, and as many "
                         "as will fit."));
  wording->remedy = g_strdup_printf (_ ("Drop the division, or buy the rest: %s."), missing);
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
                             ? muster_armati_get_division_rule (roster->lines[i].profile.type)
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

  if (roster->lines[division].count == 0)
    return;

  roster->ratings[MUSTER_ARMATI_LIGHT]++;
  consult_readings (verdict);
  if (meets_condition (roster, verdict->army->budget))
    return;

  finding = muster_verdict_add_finding (verdict, &finding_kind, MUSTER_SEVERITY_ERROR);
  muster_group_add (finding->concerns, division);
  for (guint i = 0; i < roster->list->slots->len; i++)
    if (get_condition (roster) == ONLY_LIGHTS ? is_heavy_purchase (roster, i)
                                              : count_missing (roster, i) > 0)
      muster_group_add (finding->concerns, i);
}

char *
muster_armati_describe_light_division (const MusterVerdict *verdict)
{
  g_autofree char *missing = NULL;

  if (meets_condition (&verdict->roster, verdict->army->budget))
    return g_strdup (_ ("L + 1; this army may have it"));
  if (get_condition (&verdict->roster) == ONLY_LIGHTS)
    return g_strdup (_ ("needs an army that buys only light units"));

  missing = list_missing (&verdict->roster);
  return g_strdup_printf (_ ("light units still to buy: %s"), missing);
}
