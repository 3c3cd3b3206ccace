#include "gui/rules/muster-grid-history.h"

/* The values as one change left them. */
typedef struct
{
  MusterRuleValues *values;
  const MusterRule *cell;
} Step;

struct MusterGridHistory
{
  MusterPlayer *player;
  const MusterGame *game;
  MusterRuleValues *players; /* as they were at the start */
  GArray *steps;             /* the first is no change */
  int step;
};

static const Step *
get_step (const MusterGridHistory *self, int step)
{
  return &g_array_index (self->steps, Step, step);
}

static void
clear_step (gpointer step)
{
  muster_rule_values_unref (((Step *) step)->values);
}

/* A battle may hold other values than the player, who takes only those that were changed here. */
static gboolean
store (MusterGridHistory *self, const MusterRuleValues *values, GError **error)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  g_autoptr (MusterRuleValues) before =
      muster_rule_values_ref (muster_player_get_rules (self->player, self->game));
  g_autoptr (MusterRuleValues) rules = muster_rule_values_copy (before);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (!muster_rule_values_agree (values, muster_grid_history_get_values (self), rule))
      {
        gboolean is_as_first = muster_rule_values_agree (values, get_step (self, 0)->values, rule);
        const MusterRuleValues *from = is_as_first ? self->players : values;

        muster_rule_values_set (rules, rule, muster_rule_values_get (from, rule),
                                muster_rule_values_get_state (from, rule));
      }

  muster_player_set_rules (self->player, self->game, rules);
  if (muster_player_save (self->player, error))
    return TRUE;

  muster_player_set_rules (self->player, self->game, before);
  return FALSE;
}

MusterGridHistory *
muster_grid_history_new (MusterPlayer *player, const MusterGame *game, MusterRuleValues *first)
{
  MusterGridHistory *self = g_new0 (MusterGridHistory, 1);
  Step step = { muster_rule_values_ref (first) };

  self->player = g_object_ref (player);
  self->game = game;
  self->players = muster_rule_values_ref (muster_player_get_rules (player, game));
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  g_array_append_val (self->steps, step);

  return self;
}

void
muster_grid_history_free (MusterGridHistory *self)
{
  g_object_unref (self->player);
  muster_rule_values_unref (self->players);
  g_array_unref (self->steps);
  g_free (self);
}

MusterRuleValues *
muster_grid_history_get_first (const MusterGridHistory *self)
{
  return get_step (self, 0)->values;
}

MusterRuleValues *
muster_grid_history_get_values (const MusterGridHistory *self)
{
  return get_step (self, self->step)->values;
}

gboolean
muster_grid_history_add (MusterGridHistory *self,
                         MusterRuleValues *values,
                         const MusterRule *cell,
                         GError **error)
{
  Step step = { .cell = cell };

  if (muster_rule_values_equal (values, muster_grid_history_get_values (self)))
    return TRUE;
  if (!store (self, values, error))
    return FALSE;

  step.values = muster_rule_values_ref (values);
  g_array_set_size (self->steps, (guint) ++self->step);
  g_array_append_val (self->steps, step);

  return TRUE;
}

gboolean
muster_grid_history_can_go (const MusterGridHistory *self, int way)
{
  return self->step + way >= 0 && self->step + way < (int) self->steps->len;
}

const MusterRule *
muster_grid_history_go (MusterGridHistory *self, int way, GError **error)
{
  int later = MAX (self->step, self->step + way);

  g_return_val_if_fail (muster_grid_history_can_go (self, way), NULL);

  if (!store (self, get_step (self, self->step + way)->values, error))
    return NULL;

  self->step += way;
  return get_step (self, later)->cell;
}
