#include "core/muster-army-data.h"

#include "core/muster-event.h"
#include "core/muster-text.h"

static gsize
purchases_size (const MusterList *list)
{
  return list->slots->len * sizeof (int);
}

static gboolean
postings_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    {
      const MusterPosting *one = &g_array_index (a, MusterPosting, i);
      const MusterPosting *other = &g_array_index (b, MusterPosting, i);

      /* The first begins a group, whatever it says. */
      if (one->slot != other->slot || one->nth != other->nth ||
          !one->is_behind != !other->is_behind || !one->has_leader != !other->has_leader ||
          (i > 0 && !one->begins_group != !other->begins_group))
        return FALSE;
    }

  return a->len == b->len;
}

static void
clear_data (gpointer data)
{
  MusterArmyData *self = data;

  muster_list_unref (self->list);
  g_clear_pointer (&self->event, muster_event_unref);
  muster_rule_values_unref (self->rules);
  g_free (self->purchases);
  g_array_unref (self->postings);
  g_free (self->name);
  g_free (self->notes);
  g_free (self->player);
  g_free (self->club);
  g_free (self->submitted);
}

static void
keep_rules (MusterArmyData *self, const MusterRuleValues *rules, gboolean buying_only)
{
  const MusterRuleBook *book = muster_rule_values_get_book (rules);
  MusterRuleValues *kept = muster_rule_values_new (book);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if ((rule->buying || !buying_only) &&
        muster_rule_is_for_edition (rule, self->list->edition->id))
      muster_rule_values_set (kept, rule, muster_rule_values_get (rules, rule),
                              MAX (muster_rule_values_get_state (rules, rule), MUSTER_RULE_KEPT));

  muster_rule_values_unref (self->rules);
  self->rules = kept;
}

MusterArmyData *
muster_army_data_new_blank (MusterList *list, const MusterRuleBook *book)
{
  MusterArmyData *self = g_atomic_rc_box_new0 (MusterArmyData);

  self->list = muster_list_ref (list);
  self->rules = muster_rule_values_new (book);
  self->purchases = g_malloc (purchases_size (list));
  for (guint i = 0; i < list->slots->len; i++)
    self->purchases[i] = muster_list_get_slot (list, i)->initial;
  self->postings = g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  self->name = g_strdup (list->name);
  self->notes = g_strdup ("");
  self->player = g_strdup ("");
  self->club = g_strdup ("");
  self->submitted = g_strdup ("");

  return self;
}

MusterArmyData *
muster_army_data_new (MusterList *list, const MusterRuleValues *rules)
{
  MusterArmyData *self = muster_army_data_new_blank (list, muster_rule_values_get_book (rules));

  keep_rules (self, rules, TRUE);
  self->budget = muster_list_get_budget (list, rules);
  muster_text_assign (&self->name, muster_game_say (list->game, "army-name", list->name));

  return self;
}

MusterArmyData *
muster_army_data_copy (const MusterArmyData *self)
{
  MusterArmyData *copy = g_atomic_rc_box_new0 (MusterArmyData);

  copy->list = muster_list_ref (self->list);
  copy->event = self->event != NULL ? muster_event_ref (self->event) : NULL;
  copy->rules = muster_rule_values_ref (self->rules);
  copy->purchases = g_memdup2 (self->purchases, purchases_size (self->list));
  copy->budget = self->budget;
  copy->postings = g_array_ref (self->postings);
  copy->name = g_strdup (self->name);
  copy->notes = g_strdup (self->notes);
  copy->player = g_strdup (self->player);
  copy->club = g_strdup (self->club);
  copy->submitted = g_strdup (self->submitted);

  return copy;
}

MusterArmyData *
muster_army_data_ref (MusterArmyData *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_army_data_unref (MusterArmyData *self)
{
  g_atomic_rc_box_release_full (self, clear_data);
}

MusterArmyData *
muster_army_data_submit (const MusterArmyData *self, const MusterRuleValues *rules)
{
  g_autoptr (MusterRuleValues) merged = muster_rule_values_merge (self->rules, rules);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  MusterArmyData *copy = muster_army_data_copy (self);

  keep_rules (copy, merged, FALSE);
  muster_text_assign (&copy->submitted, date);

  return copy;
}

void
muster_army_data_set_postings (MusterArmyData *self, GArray *postings)
{
  GArray *old = self->postings;

  self->postings = postings != NULL ? g_array_ref (postings)
                                    : g_array_new (FALSE, FALSE, sizeof (MusterPosting));
  g_array_unref (old);
}

void
muster_army_data_set_event (MusterArmyData *self, MusterEvent *event)
{
  g_autoptr (MusterEvent) old = self->event;

  self->event = event != NULL ? muster_event_dup_terms (event) : NULL;
  if (event == NULL || event->game != self->list->game)
    return;

  self->budget = muster_event_get_budget (event, self->list);
  self->purchases[muster_list_find_slot (self->list, MUSTER_TOURNAMENT_SLOT)->index] = TRUE;
}

MusterRuleValues *
muster_army_data_merge_rules (const MusterArmyData *self, const MusterRuleValues *rules)
{
  g_autoptr (MusterRuleValues) own = muster_rule_values_merge (self->rules, rules);

  if (self->event == NULL || self->event->game != self->list->game)
    return g_steal_pointer (&own);

  return muster_rule_values_merge (self->event->rules, own);
}

void
muster_army_data_choose_year (MusterArmyData *self, int year)
{
  for (guint i = 0; i < self->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);

      for (int j = 0; slot->choices != NULL && slot->choices[j].id != NULL; j++)
        if (muster_years_contain (&slot->choice_years[j], year))
          self->purchases[i] = j;
    }
}

void
muster_army_data_set_rule (MusterArmyData *self,
                           const MusterRule *rule,
                           int value,
                           MusterRuleState state)
{
  MusterRuleValues *rules = muster_rule_values_copy (self->rules);

  if (self->event == NULL && muster_game_has_points (self->list->game) &&
      g_str_equal (rule->id, self->list->game->get_budget_rule (self->list)) &&
      self->budget == muster_list_get_budget (self->list, rules))
    self->budget = MAX (value, 0);

  muster_rule_values_set (rules, rule, value, state);
  muster_rule_values_unref (self->rules);
  self->rules = rules;
}

gboolean
muster_army_data_is_locked (const MusterArmyData *self)
{
  return *self->submitted != '\0';
}

char *
muster_army_data_format_submitted (const MusterArmyData *self)
{
  return muster_text_format_date (self->submitted);
}

gboolean
muster_army_data_equal (const MusterArmyData *a, const MusterArmyData *b)
{
  return (a->list == b->list || g_str_equal (a->list->json, b->list->json)) &&
         memcmp (a->purchases, b->purchases, purchases_size (a->list)) == 0 &&
         a->budget == b->budget && muster_event_equal (a->event, b->event) &&
         muster_rule_values_equal (a->rules, b->rules) && g_str_equal (a->name, b->name) &&
         g_str_equal (a->notes, b->notes) && g_str_equal (a->player, b->player) &&
         g_str_equal (a->club, b->club) && g_str_equal (a->submitted, b->submitted) &&
         postings_equal (a->postings, b->postings);
}
