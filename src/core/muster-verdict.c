#include "core/muster-verdict.h"

#include "core/muster-breach.h"
#include "core/muster-event.h"
#include "core/muster-figures.h"
#include "core/muster-swap.h"

#include <glib/gi18n.h>

const MusterTerm muster_standings[] = {
  [MUSTER_STANDING_LEGAL] = { "legal", N_ ("Legal") },
  [MUSTER_STANDING_BY_HAND] = { "check-by-hand", N_ ("Check by Hand") },
  [MUSTER_STANDING_ILLEGAL] = { "illegal", N_ ("Illegal") },
  { NULL, NULL },
};

static void
free_finding (gpointer data)
{
  MusterFinding *finding = data;

  muster_group_free (finding->concerns);
  g_free (finding);
}

static void
clear_verdict (gpointer data)
{
  MusterVerdict *self = data;

  muster_roster_clear (&self->roster);
  g_ptr_array_unref (self->findings);
  g_ptr_array_unref (self->assumed);
  g_ptr_array_unref (self->consulted);
  muster_rule_values_unref (self->rules);
  muster_army_data_unref (self->army);
}

static MusterFinding *
add_excess (MusterVerdict *self, const MusterFindingKind *kind, int have, int limit)
{
  MusterFinding *finding = muster_verdict_add_finding (self, kind, MUSTER_SEVERITY_ERROR);

  finding->have = have;
  finding->limit = limit;

  return finding;
}

static void
check_maximum (MusterVerdict *self, const MusterSlot *slot)
{
  int have = muster_roster_count_row (&self->roster, slot->index);
  int limit = self->roster.lines[slot->index].profile.count;
  MusterFinding *finding;

  if (limit == MUSTER_UNKNOWN || have <= limit)
    return;

  finding = add_excess (self, &muster_finding_maximum, have, limit);
  for (guint i = 0; i <= slot->n_variants; i++)
    muster_group_add (finding->concerns, slot->index + i);
}

static void
check_pick (MusterVerdict *self, const MusterSlot *slot)
{
  const MusterSlot *picked = muster_roster_get_picked (&self->roster, slot->index);
  MusterFinding *finding;

  if (picked == NULL || self->roster.lines[picked->index].count > 0)
    return;

  finding = muster_verdict_add_finding (self, &muster_finding_missing_unit, MUSTER_SEVERITY_ERROR);
  muster_group_add (finding->concerns, slot->index);
  muster_group_add (finding->concerns, picked->index);
}

static void
check_terrain (MusterVerdict *self)
{
  const MusterList *list = self->roster.list;
  int pieces = muster_roster_count_kind (&self->roster, MUSTER_SLOT_TERRAIN);
  MusterFinding *excess = NULL;
  MusterFinding *unknown = NULL;

  if (list->max_terrain != MUSTER_UNKNOWN && pieces > list->max_terrain)
    excess = add_excess (self, &muster_finding_terrain_maximum, pieces, list->max_terrain);

  for (guint i = 0; pieces > 0 && i < list->slots->len; i++)
    {
      const MusterLine *line = &self->roster.lines[i];

      if (muster_list_get_slot (list, i)->kind != MUSTER_SLOT_TERRAIN || line->count == 0)
        continue;

      if (excess != NULL)
        muster_group_add (excess->concerns, i);
      if (list->max_terrain != MUSTER_UNKNOWN && line->profile.count != MUSTER_UNKNOWN)
        continue;

      if (unknown == NULL)
        unknown = muster_verdict_add_finding (self, &muster_finding_terrain_unknown,
                                              MUSTER_SEVERITY_MANUAL);
      muster_group_add (unknown->concerns, i);
    }
}

static void
check_restriction (MusterVerdict *self, const MusterRestriction *restriction)
{
  const MusterInequality *breach = muster_roster_find_breach (&self->roster, restriction);
  MusterFinding *finding;

  if (restriction->counts == MUSTER_COUNTS_BY_RULE)
    muster_verdict_consult (self, MUSTER_RATIO_COUNTS_RULE);
  if (breach == NULL)
    return;

  finding = muster_verdict_add_finding (self, &muster_finding_breach,
                                        restriction->unsure ? MUSTER_SEVERITY_MANUAL
                                                            : MUSTER_SEVERITY_ERROR);
  finding->restriction = restriction;
  finding->breach = breach;
  muster_breach_locate (finding, &self->roster);

  /* A doubt about a swap concerns no group of units, so its option is marked. */
  for (guint i = 0; restriction->when != NULL && i < restriction->when->len; i++)
    {
      const MusterClause *clause = &g_array_index (restriction->when, MusterClause, i);

      if (clause->group == NULL &&
          muster_swap_is_offered_by (self->roster.list,
                                     muster_list_get_slot (self->roster.list, clause->slot)))
        muster_group_add (finding->concerns, clause->slot);
    }
}

/* Takes @rules. */
static MusterVerdict *
judge (MusterArmyData *army, MusterRuleValues *rules)
{
  MusterVerdict *self = g_atomic_rc_box_new0 (MusterVerdict);
  const MusterList *list = army->list;

  self->army = muster_army_data_ref (army);
  self->rules = rules;
  self->findings = g_ptr_array_new_with_free_func (free_finding);
  self->assumed = g_ptr_array_new ();
  self->consulted = g_ptr_array_new ();
  muster_roster_init (&self->roster, list, army->purchases, rules);

  if (self->roster.spent > army->budget && muster_verdict_has_budget (self))
    add_excess (self, &muster_finding_budget, self->roster.spent, army->budget);
  for (guint i = 0; i < list->slots->len; i++)
    {
      check_maximum (self, muster_list_get_slot (list, i));
      check_pick (self, muster_list_get_slot (list, i));
    }
  muster_swap_judge (self);
  check_terrain (self);
  for (guint i = 0; i < list->restrictions->len; i++)
    check_restriction (self, list->restrictions->pdata[i]);
  list->game->judge (self);
  muster_amendment_judge (self);
  muster_event_judge (self);

  return self;
}

static gboolean
would_differ (const MusterVerdict *self, const MusterRule *rule, int value)
{
  MusterRuleValues *rules = muster_rule_values_copy (self->rules);
  g_autoptr (MusterVerdict) other = NULL;

  muster_rule_values_set (rules, rule, value, MUSTER_RULE_KEPT);
  other = judge (self->army, rules);

  return other->standing != self->standing ||
         memcmp (other->roster.ratings, self->roster.ratings, sizeof self->roster.ratings) != 0;
}

static gboolean
is_paid (const MusterVerdict *self, const MusterRule *price_rule)
{
  for (guint i = 0; i < self->roster.list->slots->len; i++)
    if (self->roster.lines[i].count > 0 && self->roster.lines[i].price_rule == price_rule)
      return TRUE;

  return FALSE;
}

/* Tries every other reading, or a number's two neighbours. */
static gboolean
is_decisive (const MusterVerdict *self, const MusterRule *rule)
{
  int value = muster_rule_values_get (self->rules, rule);
  int first = rule->choices != NULL ? rule->min : MAX (value - 1, rule->min);
  int last = rule->choices != NULL ? rule->max : MIN (value + 1, rule->max);

  for (int other = first; other <= last; other++)
    if (other != value && would_differ (self, rule, other))
      return TRUE;

  return FALSE;
}

static void
find_assumptions (MusterVerdict *self)
{
  for (guint i = 0; i < self->roster.list->slots->len; i++)
    {
      const MusterLine *line = &self->roster.lines[i];

      if (line->count > 0 && line->price_rule != NULL &&
          muster_rule_values_is_unconfirmed (self->rules, line->price_rule) &&
          !g_ptr_array_find (self->assumed, line->price_rule, NULL))
        g_ptr_array_add (self->assumed, (gpointer) line->price_rule);
    }

  for (guint i = 0; i < self->consulted->len; i++)
    {
      const MusterRule *rule = self->consulted->pdata[i];

      if (muster_rule_values_is_unconfirmed (self->rules, rule) && is_decisive (self, rule))
        g_ptr_array_add (self->assumed, (gpointer) rule);
    }
}

/* Only a change that shows in the points, the ratings or the verdict is news. */
static void
warn_of_house_rules (MusterVerdict *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->rules);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      int value = muster_rule_values_get (self->rules, rule);
      MusterFinding *finding;

      if (value == rule->value || !rule->buying ||
          muster_event_sets_rule (self->army->event, rule) ||
          (!is_paid (self, rule) && !would_differ (self, rule, rule->value)))
        continue;

      finding =
          muster_verdict_add_finding (self, &muster_finding_house_rule, MUSTER_SEVERITY_WARNING);
      finding->rule = rule;
      finding->have = value;
      finding->limit = rule->value;
    }
}

static gboolean
is_lenient_outside_tournaments (const MusterVerdict *self, const MusterSlot *tournament)
{
  g_autoptr (MusterArmyData) entered = muster_army_data_copy (self->army);
  g_autoptr (MusterVerdict) other = NULL;

  entered->purchases[tournament->index] = TRUE;
  other = judge (entered, muster_rule_values_ref (self->rules));

  return other->standing > self->standing;
}

static void
warn_of_list (MusterVerdict *self)
{
  const MusterList *list = self->roster.list;
  const MusterSlot *tournament = muster_list_find_slot (list, MUSTER_TOURNAMENT_SLOT);
  const MusterEvent *event = self->army->event;
  MusterListOrigin origin = event != NULL && muster_event_owns_list (event, list)
                                ? MUSTER_ORIGIN_CATALOGUE
                                : muster_list_get_origin (list);

  /* Nobody else has a player's collection. */
  if (origin != MUSTER_ORIGIN_CATALOGUE &&
      (origin != MUSTER_ORIGIN_ELSEWHERE || !list->game->has_collections))
    muster_verdict_add_finding (self, &muster_finding_list_origin, MUSTER_SEVERITY_WARNING)->have =
        (int) origin;
  if (event == NULL && !muster_list_is_for_tournaments (list) && !list->game->has_scenarios &&
      self->army->purchases[tournament->index])
    muster_verdict_add_finding (self, &muster_finding_list_status, MUSTER_SEVERITY_WARNING);
  if (!self->army->purchases[tournament->index] &&
      is_lenient_outside_tournaments (self, tournament))
    muster_verdict_add_finding (self, &muster_finding_friendly, MUSTER_SEVERITY_WARNING);
}

static int
compare_gravity (gconstpointer a, gconstpointer b)
{
  const MusterFinding *const *first = a;
  const MusterFinding *const *second = b;

  return (int) (*second)->severity - (int) (*first)->severity;
}

MusterVerdict *
muster_verdict_new (MusterArmyData *army, const MusterRuleValues *rules)
{
  MusterVerdict *self = judge (army, muster_army_data_merge_rules (army, rules));

  find_assumptions (self);
  warn_of_list (self);
  warn_of_house_rules (self);
  g_ptr_array_sort (self->findings, compare_gravity);

  return self;
}

MusterVerdict *
muster_verdict_try (const MusterVerdict *self, const int *purchases)
{
  g_autoptr (MusterArmyData) army = muster_army_data_copy (self->army);

  memcpy (army->purchases, purchases, army->list->slots->len * sizeof (int));

  return judge (army, muster_rule_values_ref (self->rules));
}

MusterVerdict *
muster_verdict_ref (MusterVerdict *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_verdict_unref (MusterVerdict *self)
{
  g_atomic_rc_box_release_full (self, clear_verdict);
}

MusterSeverity
muster_verdict_get_severity (const MusterVerdict *self, guint slot)
{
  for (guint i = 0; i < self->findings->len; i++)
    {
      const MusterFinding *finding = self->findings->pdata[i];

      if (muster_group_has (finding->concerns, slot))
        return finding->severity;
    }

  return MUSTER_SEVERITY_NONE;
}

const char *
muster_standing_get_glyph (MusterStanding standing)
{
  static const char *const glyphs[] = {
    [MUSTER_STANDING_LEGAL] = "check",
    [MUSTER_STANDING_BY_HAND] = "by-hand",
    [MUSTER_STANDING_ILLEGAL] = "warning",
  };

  return glyphs[standing];
}

MusterFinding *
muster_verdict_add_finding (MusterVerdict *self,
                            const MusterFindingKind *kind,
                            MusterSeverity severity)
{
  MusterFinding *finding = g_new0 (MusterFinding, 1);

  finding->kind = kind;
  finding->severity = severity;
  finding->concerns = muster_group_new ();
  g_ptr_array_add (self->findings, finding);

  if (severity == MUSTER_SEVERITY_ERROR)
    self->standing = MUSTER_STANDING_ILLEGAL;
  else if (severity == MUSTER_SEVERITY_MANUAL)
    self->standing = MAX (self->standing, MUSTER_STANDING_BY_HAND);

  return finding;
}

int
muster_verdict_consult (MusterVerdict *self, const char *rule_id)
{
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (self->rules), rule_id);

  g_return_val_if_fail (rule != NULL, 0);

  if (!g_ptr_array_find (self->consulted, rule, NULL))
    g_ptr_array_add (self->consulted, (gpointer) rule);

  return muster_rule_values_get (self->rules, rule);
}
