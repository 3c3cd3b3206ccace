#include "games/armati/battle/muster-armati-line.h"

static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const MusterState *state = data;
  const int *first = state->fields[*(const MusterSubject *) a];
  const int *second = state->fields[*(const MusterSubject *) b];

  return (first[UNIT_DIVISION] > 0 ? first[UNIT_ORDER] : MUSTER_MAX_UNITS + 1) -
         (second[UNIT_DIVISION] > 0 ? second[UNIT_ORDER] : MUSTER_MAX_UNITS + 1);
}

static guint
count_units (const Line *self, const MusterState *state, const Division *division, guint field)
{
  guint count = 0;

  for (guint i = division->start; i < division->end; i++)
    count += state->fields[self->at[i].unit][field] != 0;

  return count;
}

/* The lower it is, the sooner a division is left uncontrolled. */
static int
rate_claim (const Line *self, const MusterState *state, const Division *division)
{
  return count_units (self, state, division, UNIT_UNCONTROLLED) > 0
             ? 0
             : (int) (division->end - division->start);
}

static void
release_excess (const Line *self, const MusterState *state, Divisions *divisions, gboolean light)
{
  int excess = light ? divisions->n_light - state->fields[self->side][SIDE_LIGHT]
                     : divisions->n_heavy - state->fields[self->side][SIDE_HEAVY];

  for (; excess > 0; excess--)
    {
      Division *weakest = NULL;

      for (Division *each = divisions->at; each < divisions->at + divisions->len; each++)
        if (each->is_light == light && !each->is_uncontrolled &&
            (weakest == NULL ||
             rate_claim (self, state, each) <= rate_claim (self, state, weakest)))
          weakest = each;
      if (weakest != NULL)
        weakest->is_uncontrolled = TRUE;
    }
}

/* How the placed units between two posts fall among a rule's groups. */
typedef struct
{
  guint in_first;
  guint in_others;
  guint outside;
  gboolean has_two_groups;
} Census;

static Census
take_census (const Line *self,
             const MusterState *state,
             const MusterMixingRule *rule,
             guint start,
             guint end)
{
  Census census = { 0 };
  int seen = -1;

  for (guint i = start; i < end && self->at[i].is_placed; i++)
    {
      int group = muster_armati_find_in_rule (state, rule, self->at[i].unit);

      census.in_first += group == 0;
      census.in_others += group > 0;
      census.outside += group < 0;
      census.has_two_groups |= group >= 0 && seen >= 0 && group != seen;
      seen = group >= 0 ? group : seen;
    }

  return census;
}

static gboolean
breaks_rule (const Line *self,
             const MusterState *state,
             const MusterMixingRule *rule,
             const Division *division)
{
  Census here = take_census (self, state, rule, division->start, division->end);

  switch (rule->kind)
    {
    case MUSTER_MIXING_APART:
      return here.has_two_groups;
    case MUSTER_MIXING_ALONE:
      return here.in_first > 0 && here.outside > 0;
    case MUSTER_MIXING_TOGETHER:
      return here.in_first > 0 &&
             here.in_first < take_census (self, state, rule, 0, self->len).in_first;
    case MUSTER_MIXING_ATTACHED:
      return here.in_first > 0 && here.in_others == 0;
    }

  g_return_val_if_reached (FALSE);
}

void
muster_armati_line_read (Line *self, const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  int last_division = 0;

  g_qsort_with_data (units.at, (int) units.len, sizeof units.at[0], compare_places,
                     (gpointer) state);
  self->side = side;
  self->len = units.len;
  for (guint i = 0; i < units.len; i++)
    {
      const int *fields = state->fields[units.at[i]];
      gboolean begins = fields[UNIT_DIVISION] == 0 || fields[UNIT_DIVISION] != last_division;

      self->at[i] =
          (Post){ units.at[i], begins, fields[UNIT_BEHIND] && !begins, fields[UNIT_DIVISION] > 0 };
      last_division = fields[UNIT_DIVISION];
    }
}

void
muster_armati_line_write (const Line *self, MusterMove *move)
{
  int division = 0;

  /* Every place is written, so that striking out an earlier arrangement cannot tear this one. */
  for (guint i = 0; i < self->len; i++)
    if (self->at[i].is_placed)
      {
        const Post *post = &self->at[i];

        division += post->begins_division || division == 0;
        muster_move_set (move, post->unit, UNIT_ORDER, (int) i + 1);
        muster_move_set (move, post->unit, UNIT_DIVISION, division);
        muster_move_update (move, post->unit, UNIT_BEHIND, post->is_behind);
      }
}

guint
muster_armati_line_find (const Line *self, MusterSubject unit)
{
  for (guint i = 0; i < self->len; i++)
    if (self->at[i].unit == unit)
      return i;

  g_return_val_if_reached (0);
}

Post
muster_armati_line_remove (Line *self, guint index)
{
  Post post = self->at[index];

  memmove (&self->at[index], &self->at[index + 1], (--self->len - index) * sizeof post);
  if (index < self->len)
    {
      self->at[index].begins_division |= post.begins_division;
      self->at[index].is_behind &= post.is_behind;
    }

  return post;
}

void
muster_armati_line_insert (Line *self, guint index, Post post)
{
  memmove (&self->at[index + 1], &self->at[index], (self->len++ - index) * sizeof post);
  self->at[index] = post;
}

guint
muster_armati_line_get_division_start (const Line *self, guint index)
{
  while (index > 0 && !self->at[index].begins_division)
    index--;

  return index;
}

guint
muster_armati_line_get_division_end (const Line *self, guint index)
{
  do
    index++;
  while (index < self->len && !self->at[index].begins_division);

  return index;
}

guint
muster_armati_line_get_file_start (const Line *self, guint index)
{
  while (index > 0 && self->at[index].is_behind)
    index--;

  return index;
}

guint
muster_armati_line_get_file_end (const Line *self, guint index)
{
  do
    index++;
  while (index < self->len && self->at[index].is_behind);

  return index;
}

void
muster_armati_line_list_divisions (const Line *self, const MusterState *state, Divisions *divisions)
{
  divisions->len = 0;
  divisions->n_heavy = divisions->n_light = 0;
  for (guint start = 0; start < self->len; start = divisions->at[divisions->len++].end)
    {
      Division *division = &divisions->at[divisions->len];

      *division = (Division){ start, muster_armati_line_get_division_end (self, start) };
      division->is_light = count_units (self, state, division, UNIT_LIGHT) == division->end - start;
      division->number = division->is_light ? ++divisions->n_light : ++divisions->n_heavy;
    }

  if (muster_state_is_stranger (state, self->side))
    return;

  release_excess (self, state, divisions, FALSE);
  release_excess (self, state, divisions, TRUE);
}

GArray *
muster_armati_line_list_faults (const Line *self, const MusterState *state)
{
  g_autoptr (GPtrArray) rules = muster_armati_list_mixing_rules (state, self->side);
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (LineFault));
  Divisions divisions;

  muster_armati_line_list_divisions (self, state, &divisions);
  for (guint i = 0; i < divisions.len; i++)
    {
      const Division *division = &divisions.at[i];
      LineFault fault = { i };

      if (!division->is_light && count_units (self, state, division, UNIT_LIGHT) > 0 &&
          !muster_state_holds (state, "mixed-divisions"))
        g_array_append_val (faults, fault);

      for (guint j = 0; j < rules->len; j++)
        if (breaks_rule (self, state, fault.rule = rules->pdata[j], division))
          g_array_append_val (faults, fault);
    }

  return faults;
}

GPtrArray *
muster_armati_list_mixing_rules (const MusterState *state, MusterSubject side)
{
  const MusterVerdict *army = state->armies[muster_side_index (side)];
  GPtrArray *rules = g_ptr_array_new ();

  for (guint i = 0; army != NULL && i < army->roster.list->mixing_rules->len; i++)
    {
      MusterMixingRule *rule = army->roster.list->mixing_rules->pdata[i];

      if (muster_roster_meets (&army->roster, rule->when))
        g_ptr_array_add (rules, rule);
    }

  return rules;
}

int
muster_armati_find_in_rule (const MusterState *state,
                            const MusterMixingRule *rule,
                            MusterSubject unit)
{
  int slot = state->fields[unit][UNIT_SLOT] - 1;

  for (guint i = 0; slot >= 0 && i < rule->groups->len; i++)
    if (muster_group_has (rule->groups->pdata[i], (guint) slot))
      return (int) i;

  return -1;
}

guint
muster_armati_get_bond (const MusterState *state, const GPtrArray *rules, MusterSubject unit)
{
  for (guint i = 0; i < rules->len; i++)
    {
      const MusterMixingRule *rule = rules->pdata[i];

      if ((rule->kind == MUSTER_MIXING_TOGETHER || rule->kind == MUSTER_MIXING_ATTACHED) &&
          muster_armati_find_in_rule (state, rule, unit) >= 0)
        return i + 1;
    }

  return 0;
}

void
muster_armati_line_put (Line *self, MusterSubject unit, Destination to, MusterSubject other)
{
  Post post = { unit, .is_placed = TRUE };
  guint index;

  muster_armati_line_remove (self, muster_armati_line_find (self, unit));
  index = muster_armati_line_find (self, other);
  if (to == TO_BEFORE)
    {
      index = muster_armati_line_get_file_start (self, index);
      post.begins_division = self->at[index].begins_division;
      self->at[index].begins_division = FALSE;
    }
  else if (to == TO_AFTER || to == TO_BEHIND)
    index = muster_armati_line_get_file_end (self, index);
  else if (to == TO_ALONE_BEFORE)
    index = muster_armati_line_get_division_start (self, index);
  else
    index = muster_armati_line_get_division_end (self, index);

  post.begins_division |= to == TO_ALONE_BEFORE || to == TO_ALONE_AFTER;
  post.is_behind = to == TO_BEHIND;
  muster_armati_line_insert (self, index, post);
}
