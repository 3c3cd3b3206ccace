#include "storage/battle/muster-battle-library.h"

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = muster_battle_item_get_last_played (*(MusterBattleItem *const *) a);
  gint64 second = muster_battle_item_get_last_played (*(MusterBattleItem *const *) b);

  return (first < second) - (first > second);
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
  GListModel *items = muster_battle_library_get_items (self);
  MusterRecord *record = g_new0 (MusterRecord, 1);

  record->battles = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MusterBattleItem) item = g_list_model_get_item (items, i);
      MusterSubject side = muster_battle_item_find_side (item, source);

      /* A file from elsewhere names the files of some other library, or is a copy. */
      if (side != MUSTER_NOBODY && !muster_battle_item_is_outside (item))
        add_battle (record, item, side);
    }
  g_ptr_array_sort (record->battles, compare_latest_first);

  return record;
}

void
muster_record_free (MusterRecord *self)
{
  g_ptr_array_unref (self->battles);
  g_free (self);
}
