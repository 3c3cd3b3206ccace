#include "advisor/muster-goal.h"

#include <glib/gi18n.h>

static void
free_goal (gpointer data)
{
  MusterGoal *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self);
}

static void
add_goal (GPtrArray *goals, MusterGoal goal)
{
  g_ptr_array_add (goals, g_memdup2 (&goal, sizeof goal));
}

static gboolean
is_for_sale (const MusterSlot *slot)
{
  return muster_slot_is_unit (slot) && muster_slot_is_counted (slot);
}

static void
add_type (GPtrArray *goals, const MusterType *type)
{
  for (guint i = 0; i < goals->len; i++)
    if (((MusterGoal *) goals->pdata[i])->type == type)
      return;

  add_goal (goals, (MusterGoal){ MUSTER_GOAL_TYPE, g_strconcat ("most:", type->id, NULL),
                                 g_strdup (_ (type->name)), type->glyph, type });
}

static gboolean
counts_towards (const MusterGoal *self, const MusterRoster *roster, guint index)
{
  const MusterSlot *slot = muster_list_get_slot (roster->list, index);

  if (self->kind == MUSTER_GOAL_ROW)
    return slot->row == self->index;
  return muster_slot_is_unit (slot) && roster->lines[index].profile.type == self->type;
}

GPtrArray *
muster_goals_new (const MusterList *list)
{
  const MusterCounsel *counsel = list->game->counsel;
  GPtrArray *goals = g_ptr_array_new_with_free_func (free_goal);

  if (!muster_game_has_points (list->game))
    return goals;

  add_goal (goals, (MusterGoal){ MUSTER_GOAL_SPEND, g_strdup ("spend"),
                                 g_strdup (_ ("Use every point")) });
  if (counsel != NULL)
    add_goal (goals, (MusterGoal){ MUSTER_GOAL_RATING, g_strdup (counsel->goal.id),
                                   g_strdup (_ (counsel->goal.name)), .index = counsel->rating });

  for (guint i = 0; i < list->slots->len; i++)
    if (is_for_sale (muster_list_get_slot (list, i)))
      add_type (goals, muster_list_get_slot (list, i)->profile.type);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (is_for_sale (slot) && !muster_slot_is_variant (slot))
        add_goal (goals, (MusterGoal){ MUSTER_GOAL_ROW, g_strdup_printf ("most:%u", slot->number),
                                       muster_slot_dup_label (slot), muster_slot_get_glyph (slot),
                                       .index = i });
    }

  return goals;
}

const MusterGoal *
muster_goals_find (const GPtrArray *goals, const char *id)
{
  for (guint i = 0; i < goals->len; i++)
    if (g_ascii_strcasecmp (((MusterGoal *) goals->pdata[i])->id, id) == 0)
      return goals->pdata[i];

  return NULL;
}

int
muster_goal_score (const MusterGoal *self, const MusterRoster *roster)
{
  int count = 0;

  if (self->kind == MUSTER_GOAL_SPEND)
    return roster->spent;
  if (self->kind == MUSTER_GOAL_RATING)
    return roster->ratings[self->index];

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (counts_towards (self, roster, i))
      count += roster->lines[i].count;

  return count;
}

int
muster_goal_sum (const MusterGoal *self, MusterOutline *outline)
{
  const MusterList *list = outline->roster->list;

  if (self->kind == MUSTER_GOAL_RATING)
    return list->game->counsel->sum_rating (outline);

  for (guint i = 0; self->kind != MUSTER_GOAL_SPEND && i < list->slots->len; i++)
    if (counts_towards (self, outline->roster, i))
      muster_outline_add (outline, i, MUSTER_MEASURE_COUNT, 1);

  return 1;
}
