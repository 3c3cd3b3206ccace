#include "core/muster-army.h"

#include "core/muster-history.h"
#include "core/muster-swap.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

/* Edits of the same run, one after another, are a single step: typing is not undone by the letter.
 */
typedef enum
{
  RUN_NONE,
  RUN_NOTES,
  RUN_BUDGET,
} Run;

struct _MusterArmy
{
  GObject parent_instance;

  MusterVerdict *verdict;
  MusterRuleValues *player_rules;
  MusterHistory history;
  Run run;
};

enum
{
  CHANGED,
  EDITED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterArmy, muster_army, G_TYPE_OBJECT)

static void
show (MusterArmy *self, MusterArmyData *data)
{
  g_autoptr (MusterVerdict) previous = self->verdict;

  self->verdict = muster_verdict_new (data, self->player_rules);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
show_and_save (MusterArmy *self, MusterArmyData *data)
{
  show (self, data);
  g_signal_emit (self, signals[EDITED], 0);
}

static void
begin_step (MusterArmy *self, const char *label, Run run)
{
  if (run == RUN_NONE || run != self->run)
    muster_history_add (&self->history, muster_army_data_ref (self->verdict->army), label);
  self->run = run;
}

static void
edit (MusterArmy *self, MusterArmyData *data, const char *label, Run run)
{
  if (muster_army_data_is_locked (self->verdict->army) ||
      muster_army_data_equal (self->verdict->army, data))
    return;

  begin_step (self, label, run);
  show_and_save (self, data);
}

static MusterArmyData *
copy_signed (const MusterArmyData *data, const char *player, const char *club)
{
  MusterArmyData *copy = muster_army_data_copy (data);

  muster_text_assign (&copy->player, player);
  muster_text_assign (&copy->club, club);

  return copy;
}

static void
travel (MusterArmy *self, gpointer (*step) (MusterHistory *history, gpointer present))
{
  MusterArmyData *current = self->verdict->army;
  g_autoptr (MusterArmyData) reached = step (&self->history, muster_army_data_ref (current));
  g_autoptr (MusterArmyData) data = copy_signed (reached, current->player, current->club);

  /* A line is made of one list's slots. */
  if (g_str_equal (data->list->json, current->list->json))
    muster_army_data_set_postings (data, current->postings);
  self->run = RUN_NONE;
  show_and_save (self, data);
}

static char *
describe_purchase (const MusterGame *game, const MusterSlot *slot, int before, int after)
{
  g_autofree char *label = muster_slot_dup_label (slot);

  /* Translators: these name a step for Undo. %s is a unit, a terrain piece or an option. */
  if (!muster_game_has_points (game) ||
      (!muster_slot_is_unit (slot) && slot->kind != MUSTER_SLOT_TERRAIN))
    return g_strdup_printf (_ ("Change %s"), label);
  return g_strdup_printf (after > before ? _ ("Buy %s") : _ ("Drop %s"), label);
}

static void
muster_army_finalize (GObject *object)
{
  MusterArmy *self = MUSTER_ARMY (object);

  g_clear_pointer (&self->verdict, muster_verdict_unref);
  g_clear_pointer (&self->player_rules, muster_rule_values_unref);
  muster_history_clear (&self->history);

  G_OBJECT_CLASS (muster_army_parent_class)->finalize (object);
}

static void
muster_army_class_init (MusterArmyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_army_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_ARMY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[EDITED] = g_signal_new ("edited", MUSTER_TYPE_ARMY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
muster_army_init (MusterArmy *self)
{
  self->history.unref = (GDestroyNotify) muster_army_data_unref;
}

MusterArmy *
muster_army_new (MusterArmyData *data, MusterRuleValues *rules)
{
  MusterArmy *self = g_object_new (MUSTER_TYPE_ARMY, NULL);

  self->player_rules = rules != NULL ? muster_rule_values_ref (rules) : NULL;
  self->verdict = muster_verdict_new (data, rules);

  return self;
}

MusterArmyData *
muster_army_get_data (MusterArmy *self)
{
  return self->verdict->army;
}

MusterVerdict *
muster_army_get_verdict (MusterArmy *self)
{
  return self->verdict;
}

void
muster_army_set_player_rules (MusterArmy *self, MusterRuleValues *rules)
{
  if (self->player_rules == rules)
    return;

  g_clear_pointer (&self->player_rules, muster_rule_values_unref);
  self->player_rules = muster_rule_values_ref (rules);
  show (self, self->verdict->army);
}

void
muster_army_rejudge (MusterArmy *self)
{
  show (self, self->verdict->army);
}

void
muster_army_edit (MusterArmy *self, MusterArmyData *data, const char *label)
{
  edit (self, data, label, RUN_NONE);
}

void
muster_army_set_purchase (MusterArmy *self, guint slot, int value)
{
  const MusterList *list = self->verdict->army->list;
  g_autoptr (MusterArmyData) data = NULL;
  g_autofree char *label = NULL;

  g_return_if_fail (slot < list->slots->len && value >= 0);
  g_return_if_fail (!muster_slot_is_fixed (muster_list_get_slot (list, slot)));

  data = muster_army_data_copy (self->verdict->army);
  label = describe_purchase (list->game, muster_list_get_slot (list, slot), data->purchases[slot],
                             value);
  if (muster_list_get_slot (list, slot)->kind != MUSTER_SLOT_UNIT_PICK)
    value = MIN (value, MUSTER_MAX_COUNT);
  data->purchases[slot] = value;
  /* An army for an event stays one for a tournament. */
  muster_army_data_set_event (data, data->event);
  /* With points, what to give up is the player's decision. */
  if (!muster_game_has_points (list->game))
    muster_swap_make_way (data, muster_list_get_slot (list, slot));
  edit (self, data, label, RUN_NONE);
}

void
muster_army_set_budget (MusterArmy *self, int budget)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (self->verdict->army);

  if (muster_game_has_points (data->list->game) && data->event == NULL)
    data->budget = CLAMP (budget, 0, MUSTER_MAX_BUDGET);
  edit (self, data, _ ("Change Budget"), RUN_BUDGET);
}

void
muster_army_set_name (MusterArmy *self, const char *name)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (self->verdict->army);

  muster_text_assign (&data->name, name);
  edit (self, data, _ ("Rename"), RUN_NONE);
}

void
muster_army_set_notes (MusterArmy *self, const char *notes)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (self->verdict->army);

  muster_text_assign (&data->notes, notes);
  edit (self, data, _ ("Edit Notes"), RUN_NOTES);
}

void
muster_army_sign (MusterArmy *self, const char *player, const char *club)
{
  g_autoptr (MusterArmyData) data = copy_signed (self->verdict->army, player, club);

  if (!muster_army_data_is_locked (data) && !muster_army_data_equal (self->verdict->army, data))
    show_and_save (self, data);
}

void
muster_army_set_postings (MusterArmy *self, GArray *postings)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (self->verdict->army);

  muster_army_data_set_postings (data, postings);
  if (!muster_army_data_equal (self->verdict->army, data))
    show_and_save (self, data);
}

void
muster_army_reload (MusterArmy *self, MusterArmyData *data)
{
  if (muster_army_data_equal (self->verdict->army, data))
    return;

  begin_step (self, _ ("Change Made Outside Muster"), RUN_NONE);
  if (muster_army_data_is_locked (data))
    muster_history_clear (&self->history);
  show (self, data);
}

const char *
muster_army_get_undo_label (MusterArmy *self)
{
  return muster_history_get_undo_label (&self->history);
}

const char *
muster_army_get_redo_label (MusterArmy *self)
{
  return muster_history_get_redo_label (&self->history);
}

void
muster_army_undo (MusterArmy *self)
{
  if (muster_army_get_undo_label (self) != NULL)
    travel (self, muster_history_undo);
}

void
muster_army_redo (MusterArmy *self)
{
  if (muster_army_get_redo_label (self) != NULL)
    travel (self, muster_history_redo);
}
