#include "storage/compare/muster-comparison-private.h"

/* A row that is only guessed to be another is better shown apart from it. Unrelated lists share
 * just what the game gives to every list. */
static const MusterSlot *
find_partner (const MusterComparison *self, const MusterMatch *match, const MusterSlot *slot)
{
  const MusterList *other = muster_comparison_get_roster (self, 1)->list;
  const MusterSlot *namesake = muster_list_find_slot (other, slot->id);

  if (self->kinship == MUSTER_KINSHIP_SAME_LIST)
    return namesake;
  if (match != NULL)
    return match->doubts[slot->index] ? NULL : match->targets[slot->index];
  if (slot->extra == NULL && !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    return NULL;

  return namesake != NULL && namesake->extra == slot->extra ? namesake : NULL;
}

GArray *
muster_comparison_pair_slots (const MusterComparison *self, const MusterMatch *match)
{
  const MusterList *first = muster_comparison_get_roster (self, 0)->list;
  const MusterList *second = muster_comparison_get_roster (self, 1)->list;
  g_autofree gboolean *is_paired = g_new0 (gboolean, second->slots->len);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (MusterSlotPair));
  guint place = 0;

  for (guint i = 0; i < first->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (first, i);
      MusterSlotPair pair = { { slot, find_partner (self, match, slot) } };

      if (pair.slots[1] != NULL)
        is_paired[pair.slots[1]->index] = TRUE;
      g_array_append_val (pairs, pair);
    }

  /* What only the second list has goes after the slot that it follows there. */
  for (guint i = 0; i < second->slots->len; i++)
    {
      MusterSlotPair pair = { { NULL, muster_list_get_slot (second, i) } };

      if (!is_paired[i])
        g_array_insert_val (pairs, place, pair);
      else
        for (place = 0; g_array_index (pairs, MusterSlotPair, place).slots[1] != pair.slots[1];)
          place++;
      place++;
    }

  return pairs;
}
