#include "storage/muster-event-armies.h"

#include "core/muster-text.h"
#include "storage/upgrade/muster-upgrade.h"

typedef gboolean (*ArmyTest) (const MusterEvent *event, const MusterArmyData *army);

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (muster_entry_get_name (*(MusterEntry *const *) a),
                         muster_entry_get_name (*(MusterEntry *const *) b));
}

static GPtrArray *
find (const MusterEvent *event, MusterLibrary *library, ArmyTest passes)
{
  GListModel *entries = muster_library_get_entries (library);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);

      if (muster_entry_get_data (entry) != NULL && !muster_entry_is_outside (entry) &&
          passes (event, muster_entry_get_data (entry)))
        g_ptr_array_add (found, g_steal_pointer (&entry));
    }
  g_ptr_array_sort (found, compare_names);

  return found;
}

/* In this version of the event or another. */
static gboolean
is_for (const MusterEvent *event, const MusterArmyData *army)
{
  return army != NULL && army->event != NULL && g_str_equal (army->event->id, event->id);
}

static gboolean
could_enter (const MusterEvent *event, const MusterArmyData *army)
{
  return army->list->game == event->game && !is_for (event, army);
}

void
muster_event_choose_dates (const MusterEvent *event, MusterArmyData *army)
{
  for (guint i = 0; i < army->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (army->list, i);

      for (int j = 0; slot->choice_years != NULL && slot->choices[j].id != NULL; j++)
        if (muster_years_miss (&event->years, &slot->choice_years[army->purchases[i]]) &&
            !muster_years_miss (&event->years, &slot->choice_years[j]))
          army->purchases[i] = j;
    }
}

MusterArmyData *
muster_event_enter_copy (MusterEvent *event, MusterArmyData *army, const MusterRuleValues *rules)
{
  MusterList *list = muster_event_lookup_list (event, army->list->id);
  g_autoptr (MusterUpgrade) upgrade =
      list != NULL && list->game == army->list->game &&
              !g_str_equal (list->whole_hash, army->list->whole_hash)
          ? muster_upgrade_new (army, list)
          : NULL;
  MusterArmyData *copy =
      upgrade != NULL ? muster_upgrade_apply (upgrade, rules, NULL) : muster_army_data_copy (army);

  muster_text_assign (&copy->submitted, NULL);
  muster_army_data_set_event (copy, event);

  return copy;
}

gboolean
muster_event_is_news_to (const MusterEvent *event, const MusterArmyData *army)
{
  return is_for (event, army) && !muster_army_data_is_locked (army) &&
         army->event->revision <= event->revision && !muster_event_equal (event, army->event);
}

GPtrArray *
muster_event_find_armies (const MusterEvent *event, MusterLibrary *library)
{
  return find (event, library, is_for);
}

GPtrArray *
muster_event_find_armies_behind (const MusterEvent *event, MusterLibrary *library)
{
  return find (event, library, muster_event_is_news_to);
}

GPtrArray *
muster_event_find_other_armies (const MusterEvent *event, MusterLibrary *library)
{
  return find (event, library, could_enter);
}
