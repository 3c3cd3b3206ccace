#include "storage/battle/muster-battle-item-private.h"
#include "storage/battle/muster-battle-library.h"

/* Times are in seconds, so two copies may tie. One that has a result is then the later. */
static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  MusterBattleItem *first = *(MusterBattleItem *const *) a;
  MusterBattleItem *second = *(MusterBattleItem *const *) b;
  gint64 lead =
      muster_battle_item_get_last_played (second) - muster_battle_item_get_last_played (first);

  if (lead == 0)
    lead = muster_battle_item_is_over (second) - muster_battle_item_is_over (first);

  return lead != 0
             ? (int) CLAMP (lead, -1, 1)
             : strcmp (muster_battle_item_get_path (first), muster_battle_item_get_path (second));
}

static GPtrArray *
find_battles (GListModel *items, const char *source)
{
  GPtrArray *battles = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MusterBattleItem) item = g_list_model_get_item (items, i);

      /* A file from elsewhere names the files of some other library, or is a copy. */
      if (muster_battle_item_find_side (item, source) != MUSTER_NOBODY &&
          !muster_battle_item_is_outside (item))
        g_ptr_array_add (battles, g_steal_pointer (&item));
    }
  g_ptr_array_sort (battles, compare_latest_first);

  return battles;
}

static void
add_battle (MusterRecord *self, MusterBattleItem *item, MusterSubject side)
{
  MusterWinner winner = muster_battle_item_get_winner (item);

  g_ptr_array_add (self->battles, g_object_ref (item));
  if (winner == MUSTER_WINNER_DRAW)
    self->drawn++;
  else if (winner == (side == MUSTER_SIDE_A ? MUSTER_WINNER_A : MUSTER_WINNER_B))
    self->won++;
  else if (winner != MUSTER_WINNER_NONE)
    self->lost++;
}

MusterRecord *
muster_battle_library_dup_record (MusterBattleLibrary *self, const char *source)
{
  g_autoptr (GPtrArray) battles = find_battles (muster_battle_library_get_items (self), source);
  g_autoptr (GHashTable) counted = g_hash_table_new (g_str_hash, g_str_equal);
  MusterRecord *record = g_new0 (MusterRecord, 1);

  record->battles = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < battles->len; i++)
    {
      MusterBattleItem *item = battles->pdata[i];
      const char *id = muster_battle_item_get_id (item);

      if (id == NULL || g_hash_table_add (counted, (gpointer) id))
        add_battle (record, item, muster_battle_item_find_side (item, source));
    }

  return record;
}

void
muster_record_free (MusterRecord *self)
{
  g_ptr_array_unref (self->battles);
  g_free (self);
}
