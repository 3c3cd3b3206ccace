#include "storage/muster-pack-plan.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

static void
clear_list (gpointer data)
{
  MusterPlannedList *self = data;

  g_clear_pointer (&self->present, muster_list_unref);
  g_clear_pointer (&self->lookalike, muster_list_unref);
  g_clear_pointer (&self->added, muster_list_unref);
  g_clear_pointer (&self->differences, g_ptr_array_unref);
}

static void
clear_value (gpointer data)
{
  g_clear_pointer (&((MusterPlannedValue *) data)->present_check, muster_rule_check_free);
}

static void
clear_plan (gpointer data)
{
  MusterPackPlan *self = data;

  g_array_unref (self->lists);
  g_array_unref (self->values);
  muster_pack_free (self->pack);
  g_object_unref (self->store);
  g_object_unref (self->player);
}

static MusterList *
ref_list (MusterList *list)
{
  return list != NULL ? muster_list_ref (list) : NULL;
}

/* The pack's own lists may well be alike, so they are no news to one who has some of them. */
static GPtrArray *
list_others (const MusterPackPlan *self)
{
  GPtrArray *own = muster_own_lists_get_all (self->store);

  for (guint i = 0; i < self->pack->lists->len; i++)
    g_ptr_array_remove (
        own, muster_own_lists_lookup (self->store,
                                      ((const MusterList *) self->pack->lists->pdata[i])->id));

  return own;
}

static void
plan_list (MusterPackPlan *self, MusterList *list, const GPtrArray *others)
{
  MusterPlannedList item = { list, MUSTER_PACK_NEW,
                             ref_list (muster_own_lists_lookup (self->store, list->id)) };

  if (item.present == NULL)
    item.lookalike = ref_list (muster_list_find_earlier (others, list));
  else if (g_str_equal (item.present->whole_hash, list->whole_hash))
    item.news = MUSTER_PACK_SAME;
  else
    item.news = MUSTER_PACK_CHANGED;

  if (item.news == MUSTER_PACK_CHANGED && item.present->game == list->game)
    item.differences = muster_list_diff_copies (item.present, list);
  item.is_taken = item.news != MUSTER_PACK_SAME;
  g_array_append_val (self->lists, item);
}

static void
note_present (MusterPlannedValue *item, MusterPlayer *player)
{
  const MusterRuleValues *rules = muster_player_get_rules (player, item->value->game);
  const MusterRuleCheck *check = muster_player_get_check (player, item->value->rule);

  clear_value (item);
  item->present = muster_rule_values_get (rules, item->value->rule);
  item->present_state = muster_rule_values_get_state (rules, item->value->rule);
  item->present_check = check != NULL ? muster_rule_check_new (check->by, check->on) : NULL;
}

static void
plan_value (MusterPackPlan *self, const MusterPackValue *value)
{
  MusterPlannedValue item = { value, MUSTER_PACK_NEW };

  note_present (&item, self->player);
  if (item.present != value->value && item.present_state != MUSTER_RULE_UNSET)
    item.news = MUSTER_PACK_CHANGED;
  else if (item.present_state == MUSTER_RULE_CONFIRMED)
    item.news = MUSTER_PACK_SAME;
  item.is_taken = item.news != MUSTER_PACK_SAME;
  g_array_append_val (self->values, item);
}

static void
set_value (MusterPlayer *player,
           const MusterPackValue *value,
           MusterRuleState state,
           const MusterRuleCheck *check)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_copy (muster_player_get_rules (player, value->game));

  muster_rule_values_set (rules, value->rule, value->value, state);
  muster_player_set_rules (player, value->game, rules);
  muster_player_set_check (player, value->rule, check);
}

static gboolean
apply_values (MusterPackPlan *self, GError **error)
{
  MusterRuleCheck check = { self->pack->checked_by, self->pack->checked_on };
  gboolean any = FALSE;

  for (guint i = 0; i < self->values->len; i++)
    {
      MusterPlannedValue *item = &g_array_index (self->values, MusterPlannedValue, i);

      if (!item->is_taken)
        continue;

      note_present (item, self->player);
      set_value (self->player, item->value, MUSTER_RULE_CONFIRMED, &check);
      any = item->is_set = TRUE;
    }

  return !any || muster_player_save (self->player, error);
}

static gboolean
apply_list (MusterPackPlan *self, MusterPlannedList *item, GError **error)
{
  gboolean is_copy = item->goes_beside && item->present != NULL;
  /* Translators: a list's name, and the title of the pack that it came from. */
  g_autofree char *name =
      g_strdup_printf (C_ ("list", "%s (%s)"), item->list->name, self->pack->title);
  g_autoptr (MusterList) list =
      is_copy ? muster_list_copy_as_own (item->list, name) : muster_list_ref (item->list);

  if (!muster_own_lists_put_over (self->store, list, is_copy ? NULL : item->present, error))
    return FALSE;

  item->added = g_steal_pointer (&list);
  return TRUE;
}

static gboolean
undo_values (MusterPackPlan *self, GString *left, GError **error)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->values->len; i++)
    {
      MusterPlannedValue *item = &g_array_index (self->values, MusterPlannedValue, i);
      MusterPackValue before = { item->value->game, item->value->rule, item->present };

      if (!item->is_set)
        continue;

      if (muster_rule_values_get (muster_player_get_rules (self->player, before.game),
                                  before.rule) == item->value->value)
        set_value (self->player, &before, item->present_state, item->present_check);
      else
        muster_text_join (left, ", ", _ (before.rule->title));
      item->is_set = FALSE;
      any = TRUE;
    }

  return !any || muster_player_save (self->player, error);
}

static gboolean
undo_list (MusterPackPlan *self, MusterPlannedList *item, GString *left, GError **error)
{
  g_autoptr (MusterList) added = g_steal_pointer (&item->added);
  const MusterList *now = muster_own_lists_lookup (self->store, added->id);

  if (now != NULL && !g_str_equal (now->whole_hash, added->whole_hash))
    {
      muster_text_join (left, ", ", now->name);
      return TRUE;
    }

  if (item->present != NULL && g_str_equal (item->present->id, added->id))
    return muster_own_lists_put (self->store, item->present, error);
  return muster_own_lists_remove (self->store, added->id, error);
}

MusterPackPlan *
muster_pack_plan_new (MusterPack *pack, MusterOwnLists *store, MusterPlayer *player)
{
  MusterPackPlan *self = g_rc_box_new0 (MusterPackPlan);
  g_autoptr (GPtrArray) others = NULL;

  self->pack = pack;
  self->store = g_object_ref (store);
  self->player = g_object_ref (player);
  self->lists = g_array_new (FALSE, FALSE, sizeof (MusterPlannedList));
  self->values = g_array_new (FALSE, FALSE, sizeof (MusterPlannedValue));
  g_array_set_clear_func (self->lists, clear_list);
  g_array_set_clear_func (self->values, clear_value);

  others = list_others (self);
  for (guint i = 0; i < pack->lists->len; i++)
    plan_list (self, pack->lists->pdata[i], others);
  for (guint i = 0; i < pack->values->len; i++)
    plan_value (self, &g_array_index (pack->values, MusterPackValue, i));

  return self;
}

MusterPackPlan *
muster_pack_plan_ref (MusterPackPlan *self)
{
  return g_rc_box_acquire (self);
}

void
muster_pack_plan_unref (MusterPackPlan *self)
{
  g_rc_box_release_full (self, clear_plan);
}

char *
muster_pack_plan_summarize (const MusterPackPlan *self)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  guint n_values = 0;

  for (guint i = 0; i < self->lists->len; i++)
    if (g_array_index (self->lists, MusterPlannedList, i).is_taken)
      g_ptr_array_add (lists, g_array_index (self->lists, MusterPlannedList, i).list);
  for (guint i = 0; i < self->values->len; i++)
    n_values += g_array_index (self->values, MusterPlannedValue, i).is_taken;

  return muster_pack_describe_counts (lists, n_values);
}

char *
muster_planned_list_describe (const MusterPlannedList *self)
{
  g_autofree char *proofreading = muster_pack_describe_proofreading (self->list);
  gboolean is_scenario = self->list->game->has_scenarios;
  GString *text = g_string_new (NULL);

  g_string_append (text, _ (self->list->edition->name));
  muster_text_join (text, " · ", proofreading);
  g_string_append_c (text, '\n');
  if (self->news == MUSTER_PACK_CHANGED)
    g_string_append_printf (text,
                            is_scenario ? _ ("It would replace your scenario “%s”.")
                                        : _ ("It would replace your list “%s”."),
                            self->present->name);
  else if (self->lookalike != NULL)
    g_string_append_printf (text,
                            is_scenario ? _ ("Your scenario “%s” is much like it, and stays.")
                                        : _ ("Your list “%s” is much like it, and stays."),
                            self->lookalike->name);

  return g_strchomp (g_string_free (text, FALSE));
}

char *
muster_planned_value_describe (const MusterPlannedValue *self)
{
  g_autofree char *before = muster_rule_format (self->value->rule, self->present);
  g_autofree char *after = muster_rule_format (self->value->rule, self->value->value);

  if (self->news == MUSTER_PACK_SAME || self->present == MUSTER_UNKNOWN)
    return g_steal_pointer (&after);
  if (self->present == self->value->value)
    return g_strdup_printf (_ ("%s, now confirmed"), after);
  return g_strdup_printf ("%s → %s", before, after);
}

gboolean
muster_pack_plan_apply (MusterPackPlan *self, GError **error)
{
  gboolean done = apply_values (self, error);

  for (guint i = 0; done && i < self->lists->len; i++)
    if (g_array_index (self->lists, MusterPlannedList, i).is_taken)
      done = apply_list (self, &g_array_index (self->lists, MusterPlannedList, i), error);

  if (!done)
    muster_pack_plan_undo (self, NULL);

  return done;
}

gboolean
muster_pack_plan_undo (MusterPackPlan *self, GError **error)
{
  g_autoptr (GString) left = g_string_new (NULL);
  gboolean done = undo_values (self, left, error);

  for (guint i = 0; i < self->lists->len; i++)
    {
      MusterPlannedList *item = &g_array_index (self->lists, MusterPlannedList, i);

      if (item->added != NULL && !undo_list (self, item, left, done ? error : NULL))
        done = FALSE;
    }

  if (done && left->len > 0)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE,
                 _ ("What you have changed since has been left as it is: %s"), left->str);

  return done && left->len == 0;
}
