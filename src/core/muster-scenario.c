#include "core/muster-scenario.h"

#include "core/battle/muster-subject.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static const char *
get_own_name (const MusterRoster *roster)
{
  return muster_scenario_get_side_name (roster->list,
                                        roster->purchases[roster->list->side_slot->index]);
}

static void
word_foreign_type (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const MusterType *type = &roster->list->game->troop_types[finding->have];

  wording->title = g_strdup_printf (_ ("Not in this set: %s"), _ (type->name));
  wording->rule = g_strdup_printf (_ ("“%s” has no such units."), _ (roster->list->edition->name));
  wording->remedy = g_strdup (_ ("Take them out, or choose another set."));
}

static void
word_too_many (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  wording->title = g_strdup_printf (_ ("Too many units: %s"), get_own_name (roster));
  wording->rule = g_strdup_printf (_ ("A side can hold %d, and this one has %d."), finding->limit,
                                   finding->have);
}

static void
word_exclusive (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const char *name = _ (roster->list->game->ratings[finding->limit].name);

  wording->title = g_strdup_printf (finding->have > 0 ? _ ("Both sides are marked “%s”")
                                                      : _ ("Neither side is marked “%s”"),
                                    name);
  wording->rule = g_strdup (_ ("Just one of them should be."));
}

static void
word_no_forces (G_GNUC_UNUSED const MusterFinding *finding,
                const MusterRoster *roster,
                MusterWording *wording)
{
  wording->title = g_strdup_printf (_ ("Forces not known: %s"), get_own_name (roster));
  wording->rule = g_strdup (_ ("This copy of the scenario does not list that side’s units."));
  wording->remedy = g_strdup (_ ("Enter them, or name the types of unit as fights come up."));
}

static const MusterFindingKind foreign_type = { "type-not-in-set", word_foreign_type };
static const MusterFindingKind too_many = { "too-many-units", word_too_many };
static const MusterFindingKind exclusive = { "one-side-only", word_exclusive };
static const MusterFindingKind no_forces = { "forces-unknown", word_no_forces };

static gboolean
is_row_of (const MusterSlot *slot, int side, const MusterType *type)
{
  return muster_slot_is_fixed (slot) && slot->side == side &&
         (type == NULL || slot->profile.type == type);
}

static void
judge_type (MusterVerdict *verdict, int side, const MusterType *type)
{
  const MusterList *list = verdict->roster.list;
  MusterFinding *finding;

  if (muster_scenario_has_type (list, type) || muster_scenario_count (list, side, type) == 0)
    return;

  finding = muster_verdict_add_finding (verdict, &foreign_type, MUSTER_SEVERITY_ERROR);
  finding->have = (int) (type - list->game->troop_types);
  for (guint i = 0; i < list->slots->len; i++)
    if (is_row_of (muster_list_get_slot (list, i), side, type))
      muster_group_add (finding->concerns, i);
}

static void
judge_rating (MusterVerdict *verdict, int rating)
{
  const MusterList *list = verdict->roster.list;
  int value = list->side_ratings[0][rating];
  MusterFinding *finding;

  if (!list->game->ratings[rating].is_exclusive || value != list->side_ratings[1][rating])
    return;

  finding = muster_verdict_add_finding (verdict, &exclusive,
                                        value ? MUSTER_SEVERITY_ERROR : MUSTER_SEVERITY_WARNING);
  finding->have = value;
  finding->limit = rating;
}

const MusterGame *
muster_scenario_find_game (void)
{
  const MusterGame *const *game = muster_games_get_all ();

  while (*game != NULL && !(*game)->has_scenarios)
    game++;

  return *game;
}

const char *
muster_scenario_get_side_name (const MusterList *self, int side)
{
  return self->side_slot->choices[side].name;
}

int
muster_scenario_count (const MusterList *self, int side, const MusterType *type)
{
  int count = 0;

  for (guint i = 0; i < self->slots->len; i++)
    if (is_row_of (muster_list_get_slot (self, i), side, type))
      count += muster_list_get_slot (self, i)->profile.count;

  return count;
}

gboolean
muster_scenario_has_type (const MusterList *self, const MusterType *type)
{
  return self->game->has_type == NULL || self->game->has_type (self->edition, type);
}

gboolean
muster_scenario_has_rating (const MusterList *self, const MusterRating *rating)
{
  return rating->editions == 0 || rating->editions & (1U << (self->edition - self->game->editions));
}

MusterArmyData *
muster_scenario_new_army (MusterList *self, int side, const MusterRuleValues *rules)
{
  MusterArmyData *army = muster_army_data_new (self, rules);

  army->purchases[self->side_slot->index] = side;
  muster_text_assign (&army->name, muster_scenario_get_side_name (self, side));

  return army;
}

int
muster_scenario_get_side_of (const MusterArmyData *army)
{
  return army->purchases[army->list->side_slot->index];
}

const char *
muster_scenario_get_name_of (const MusterArmyData *army)
{
  /* An army that nobody has named is called after its list, as its enemy is. */
  return g_str_equal (army->name, army->list->name)
             ? muster_scenario_get_side_name (army->list, muster_scenario_get_side_of (army))
             : army->name;
}

const char **
muster_scenario_list_type_ids (const MusterList *self)
{
  gboolean is_open =
      muster_scenario_count (self, 0, NULL) == 0 || muster_scenario_count (self, 1, NULL) == 0;
  GPtrArray *ids = g_ptr_array_new ();

  for (const MusterType *type = self->game->troop_types; type->id != NULL; type++)
    if ((is_open && muster_scenario_has_type (self, type)) ||
        muster_scenario_count (self, 0, type) + muster_scenario_count (self, 1, type) > 0)
      g_ptr_array_add (ids, (gpointer) type->id);
  g_ptr_array_add (ids, NULL);

  return (const char **) g_ptr_array_free (ids, FALSE);
}

guint
muster_scenario_count_unknown_values (const MusterList *self, const MusterRuleValues *rules)
{
  const MusterRuleBook *book = muster_rule_values_get_book (rules);
  g_autofree const char **ids = muster_scenario_list_type_ids (self);
  guint count = 0;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    count += rule->grid != NULL && muster_rule_values_get (rules, rule) == MUSTER_UNKNOWN &&
             g_strv_contains (ids, rule->grid->rows[rule->row].id);

  return count;
}

void
muster_scenario_judge (MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  int side = muster_scenario_get_side_of (verdict->army);
  int n_units = muster_scenario_count (list, side, NULL);

  for (const MusterType *type = list->game->troop_types; type->id != NULL; type++)
    judge_type (verdict, side, type);
  for (int i = 0; list->game->ratings[i].id != NULL; i++)
    judge_rating (verdict, i);

  if (n_units == 0)
    muster_verdict_add_finding (verdict, &no_forces, MUSTER_SEVERITY_WARNING);
  else if (n_units > MUSTER_MAX_UNITS)
    {
      MusterFinding *finding =
          muster_verdict_add_finding (verdict, &too_many, MUSTER_SEVERITY_ERROR);

      finding->have = n_units;
      finding->limit = MUSTER_MAX_UNITS;
    }
}
