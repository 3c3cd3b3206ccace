#include "games/impetus/muster-impetus-judge.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

#define GENERALS_RULE "generals"
enum
{
  GENERALS_EXACTLY_ONE,
  GENERALS_AT_MOST_ONE,
};

#define GENERAL_VD_RULE "general-vd"
enum
{
  GENERAL_VD_HIGHER,
  GENERAL_VD_LOWER,
};

static const MusterSlot *
get_general (const MusterRoster *roster)
{
  return muster_list_find_slot (roster->list, MUSTER_IMPETUS_GENERAL_SLOT);
}

static const MusterSlot *
get_led (const MusterRoster *roster)
{
  return muster_roster_get_picked (roster, get_general (roster)->index);
}

static gboolean
has_marks (const MusterList *list)
{
  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->profile.stats[MUSTER_IMPETUS_LEADS])
      return TRUE;

  return FALSE;
}

static void
word_no_general (G_GNUC_UNUSED const MusterFinding *finding,
                 const MusterRoster *roster,
                 MusterWording *wording)
{
  wording->title = g_strdup (_ ("The army has no general"));
  wording->rule = g_strdup (_ ("One general joins a unit marked (*)."));
  wording->remedy = g_strdup (roster->purchases[get_general (roster)->index] == MUSTER_PICK_NONE
                                  ? _ ("Choose his unit.")
                                  : _ ("Keep such a unit in the army."));
}

static void
word_wrong_unit (G_GNUC_UNUSED const MusterFinding *finding,
                 const MusterRoster *roster,
                 MusterWording *wording)
{
  g_autofree char *label = muster_slot_dup_label (get_led (roster));

  wording->title = g_strdup_printf (_ ("The general cannot join %s"), label);
  wording->rule = g_strdup (_ ("He joins only a unit marked (*)."));
  wording->remedy = g_strdup (_ ("Choose one of those."));
}

static void
word_unmarked (G_GNUC_UNUSED const MusterFinding *finding,
               const MusterRoster *roster,
               MusterWording *wording)
{
  gboolean is_named = get_led (roster) != NULL;

  wording->title =
      g_strdup (is_named ? _ ("Check the general’s unit") : _ ("The general has no unit yet"));
  wording->rule = g_strdup (_ ("This copy of the list marks no unit with (*)."));
  wording->remedy =
      g_strdup (is_named ? _ ("See whether the published list lets him join this one.")
                         : _ ("Choose his unit, or edit the list and mark its rows."));
}

static void
word_printed_vdt (const MusterFinding *finding,
                  G_GNUC_UNUSED const MusterRoster *roster,
                  MusterWording *wording)
{
  wording->title = g_strdup_printf (_ ("The list prints VDT %d"), finding->limit);
  wording->rule =
      g_strdup_printf (_ ("Its rows come to %d, which is what Muster uses."), finding->have);
}

static void
word_printed_break_point (const MusterFinding *finding,
                          G_GNUC_UNUSED const MusterRoster *roster,
                          MusterWording *wording)
{
  wording->title = g_strdup_printf (_ ("The list prints a break point of %d"), finding->limit);
  wording->rule = g_strdup_printf (
      _ ("Half of the VDT, rounded up, is %d, which is what Muster uses."), finding->have);
}

static const MusterFindingKind no_general = { "no-general", word_no_general };
static const MusterFindingKind wrong_unit = { "general-unit", word_wrong_unit };
static const MusterFindingKind unmarked = { "general-unmarked", word_unmarked };
static const MusterFindingKind printed_vdt = { "printed-vdt", word_printed_vdt };
static const MusterFindingKind printed_break_point = { "printed-break-point",
                                                       word_printed_break_point };

static void
fault_general (MusterVerdict *verdict, const MusterFindingKind *kind, MusterSeverity severity)
{
  muster_group_add (muster_verdict_add_finding (verdict, kind, severity)->concerns,
                    get_general (&verdict->roster)->index);
}

static void
judge_general (MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;
  const MusterSlot *led = get_led (roster);
  gboolean is_left_out = roster->purchases[get_general (roster)->index] == MUSTER_PICK_NONE;

  if (!is_left_out && !has_marks (roster->list))
    fault_general (verdict, &unmarked,
                   led != NULL ? MUSTER_SEVERITY_MANUAL : MUSTER_SEVERITY_WARNING);
  else if (led != NULL && !roster->lines[led->index].profile.stats[MUSTER_IMPETUS_LEADS])
    fault_general (verdict, &wrong_unit, MUSTER_SEVERITY_ERROR);
  else if (led == NULL && muster_verdict_consult (verdict, GENERALS_RULE) == GENERALS_EXACTLY_ONE)
    fault_general (verdict, &no_general, MUSTER_SEVERITY_ERROR);
}

/* Whatever reads the roster then finds the VD that the rule value gives. */
static void
settle_led_vd (MusterVerdict *verdict)
{
  const MusterSlot *led = get_led (&verdict->roster);
  int *stats = led != NULL ? verdict->roster.lines[led->index].profile.stats : NULL;

  if (stats != NULL && stats[MUSTER_IMPETUS_VD_WITH_GENERAL] > 0 &&
      muster_verdict_consult (verdict, GENERAL_VD_RULE) == GENERAL_VD_LOWER)
    stats[MUSTER_IMPETUS_VD_WITH_GENERAL] = 0;
}

/* What the general adds to the VD of his unit. */
static int
get_led_extra (const MusterRoster *roster)
{
  const MusterSlot *led = get_led (roster);
  const MusterLine *line = led != NULL ? &roster->lines[led->index] : NULL;

  return line != NULL && line->count > 0 ? muster_impetus_get_vd (&line->profile, TRUE) -
                                               muster_impetus_get_vd (&line->profile, FALSE)
                                         : 0;
}

static int
sum_vd (const MusterRoster *roster)
{
  int sum = get_led_extra (roster);

  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (roster->list, i)); i++)
    sum += roster->lines[i].count * roster->lines[i].profile.stats[MUSTER_IMPETUS_VD];

  return sum;
}

static int
sum_listed_vd (const MusterList *list)
{
  int sum = 0;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_slot_is_fixed (slot))
        sum += slot->profile.count * slot->profile.stats[MUSTER_IMPETUS_VD];
    }

  return sum;
}

static gboolean
has_own_claim (const MusterRoster *roster)
{
  for (guint i = 0; i < roster->list->effects->len; i++)
    {
      const MusterEffect *effect = roster->list->effects->pdata[i];

      if (effect->ratings[MUSTER_IMPETUS_PRINTED_VDT] != MUSTER_UNKNOWN &&
          muster_roster_meets (roster, effect->when))
        return TRUE;
    }

  return FALSE;
}

static gboolean
warn_of_misprint (MusterVerdict *verdict, guint rating, const MusterFindingKind *kind)
{
  int misprint = muster_roster_get_misprint (&verdict->roster, rating);
  MusterFinding *finding;

  if (misprint == 0)
    return FALSE;

  finding = muster_verdict_add_finding (verdict, kind, MUSTER_SEVERITY_WARNING);
  finding->have = verdict->roster.ratings[rating];
  finding->limit = misprint;

  return TRUE;
}

/* In another edition it is only what the list prints. */
static int
find_break_point (const MusterRoster *roster)
{
  int printed = roster->ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT];

  if (muster_impetus_is_first_edition (roster->list))
    return muster_impetus_get_break_point (roster->ratings[MUSTER_IMPETUS_VDT]);

  return printed > 0 ? printed : MUSTER_UNKNOWN;
}

void
muster_impetus_judge (MusterVerdict *verdict)
{
  MusterRoster *roster = &verdict->roster;
  int *ratings = roster->ratings;

  if (muster_impetus_is_first_edition (roster->list))
    judge_general (verdict);
  settle_led_vd (verdict);

  ratings[MUSTER_IMPETUS_VDT] = sum_vd (roster);

  /* The list's heading says nothing of an army whose choices have changed its total. */
  if (ratings[MUSTER_IMPETUS_VDT] != sum_listed_vd (roster->list) && !has_own_claim (roster))
    ratings[MUSTER_IMPETUS_PRINTED_VDT] = ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT] = 0;
  ratings[MUSTER_IMPETUS_BREAK_POINT] = find_break_point (roster);
  if (!warn_of_misprint (verdict, MUSTER_IMPETUS_VDT, &printed_vdt))
    warn_of_misprint (verdict, MUSTER_IMPETUS_BREAK_POINT, &printed_break_point);
}

/* As “3 × 3 + 2 × 2”: so many units of each VD, the highest first. */
static char *
explain_vdt (const MusterRoster *roster)
{
  int counts[MUSTER_IMPETUS_MAX_STAT + 1] = { 0 };
  g_autoptr (GString) sum = g_string_new (NULL);
  int extra = get_led_extra (roster);

  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (roster->list, i)); i++)
    counts[roster->lines[i].profile.stats[MUSTER_IMPETUS_VD]] += roster->lines[i].count;
  for (int vd = MUSTER_IMPETUS_MAX_STAT; vd > 0; vd--)
    if (counts[vd] > 0)
      g_string_append_printf (sum, "%s%d×%d", sum->len > 0 ? " + " : "", counts[vd], vd);

  if (extra != 0)
    /* Translators: a sum, then a plus or minus sign and a number. */
    return g_strdup_printf (_ ("%s %s %d for the general’s unit"), sum->str, extra > 0 ? "+" : "−",
                            ABS (extra));

  return sum->len > 0 ? g_strdup (sum->str) : NULL;
}

char *
muster_impetus_explain_rating (const MusterRoster *roster, guint rating)
{
  if (rating == MUSTER_IMPETUS_VDT)
    return explain_vdt (roster);
  if (rating == MUSTER_IMPETUS_BREAK_POINT && muster_impetus_is_first_edition (roster->list))
    return g_strdup (_ ("half the VDT, rounded up"));

  return NULL;
}

char *
muster_impetus_describe_general (const MusterVerdict *verdict, G_GNUC_UNUSED const MusterSlot *slot)
{
  return g_strdup (has_marks (verdict->roster.list) ? _ ("Joins a (*) unit")
                                                    : _ ("No unit is marked (*)"));
}

char *
muster_impetus_describe_row (const MusterProfile *profile)
{
  static const struct
  {
    guint stat;
    int value;
    const char *text;
  } specials[] = {
    { MUSTER_IMPETUS_IMPETUOUS, TRUE, N_ ("Impetuous.") },
    { MUSTER_IMPETUS_SHIELDWALL, TRUE, N_ ("May form a shieldwall.") },
    { MUSTER_IMPETUS_SCHILTRON, TRUE, N_ ("Schiltron.") },
    { MUSTER_IMPETUS_PAVISE, TRUE, N_ ("Has pavises.") },
    { MUSTER_IMPETUS_DOUBLE_MOVE, TRUE, N_ ("May move twice on turn 1.") },
    { MUSTER_IMPETUS_WESTERN, TRUE, N_ ("Shoots only when stationary.") },
    { MUSTER_IMPETUS_STEADY, MUSTER_IMPETUS_KEEP_HALF,
      N_ ("Impetuous foot get half their bonus against it.") },
    { MUSTER_IMPETUS_STEADY, MUSTER_IMPETUS_KEEP_NONE,
      N_ ("Impetuous foot get no bonus against it.") },
  };
  int led_vd = profile->stats[MUSTER_IMPETUS_VD_WITH_GENERAL];
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (specials); i++)
    if (profile->stats[specials[i].stat] == specials[i].value)
      muster_text_join (text, " ", _ (specials[i].text));
  if (led_vd > 0)
    {
      g_autofree char *sentence = g_strdup_printf (_ ("VD %d with the general."), led_vd);

      muster_text_join (text, " ", sentence);
    }

  return g_string_free (text, text->len == 0);
}
