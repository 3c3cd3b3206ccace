#include "storage/muster-purchases-json.h"

#include <glib/gi18n.h>

static int
read_pick (const MusterList *list, const MusterJson *place)
{
  const MusterSlot *picked;

  if (json_node_get_value_type (place->node) == G_TYPE_BOOLEAN)
    return muster_json_to_flag (place) ? MUSTER_PICK_UNNAMED : MUSTER_PICK_NONE;

  picked = muster_list_find_slot (list, muster_json_to_string (place));
  if (picked != NULL && muster_slot_is_unit (picked))
    return MUSTER_PICK_FIRST_SLOT + (int) picked->index;

  muster_json_fail (place, _ ("the list has no row “%s”"), muster_json_to_string (place));
  return MUSTER_PICK_NONE;
}

static int
read_purchase (const MusterList *list, const MusterSlot *slot, const MusterJson *place)
{
  if (slot->kind == MUSTER_SLOT_SWITCH)
    return muster_json_to_flag (place);
  if (slot->kind == MUSTER_SLOT_CHOICE)
    return muster_json_to_term (place, slot->choices);
  if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    return read_pick (list, place);
  return muster_json_to_int (place, 0, MUSTER_MAX_COUNT);
}

static void
write_purchase (const MusterList *list, const MusterSlot *slot, int value, JsonObject *purchases)
{
  gboolean is_pick = slot->kind == MUSTER_SLOT_UNIT_PICK;

  if (slot->kind == MUSTER_SLOT_CHOICE)
    json_object_set_string_member (purchases, slot->id, slot->choices[value].id);
  else if (value == 0 && slot->initial == 0)
    return;
  else if (is_pick && value >= MUSTER_PICK_FIRST_SLOT)
    json_object_set_string_member (
        purchases, slot->id,
        muster_list_get_slot (list, (guint) (value - MUSTER_PICK_FIRST_SLOT))->id);
  else if (is_pick || slot->kind == MUSTER_SLOT_SWITCH)
    json_object_set_boolean_member (purchases, slot->id, value);
  else
    json_object_set_int_member (purchases, slot->id, value);
}

void
muster_purchases_read (MusterArmyData *army, const MusterJson *object)
{
  MusterJson purchases = muster_json_member (object, "purchases");
  g_autoptr (GList) ids = muster_json_list_keys (&purchases);

  if (purchases.node == NULL)
    muster_json_fail (&purchases, _ ("this is missing"));

  for (const GList *id = ids; id != NULL && !muster_json_failed (object); id = id->next)
    {
      MusterJson value = muster_json_member (&purchases, id->data);
      const MusterSlot *slot = muster_list_find_slot (army->list, id->data);

      if (slot == NULL || muster_slot_is_fixed (slot))
        muster_json_fail (&value, _ ("the list has nothing of this id to buy"));
      else
        army->purchases[slot->index] = read_purchase (army->list, slot, &value);
    }
}

void
muster_purchases_write (const MusterArmyData *army, JsonObject *object)
{
  JsonObject *purchases = json_object_new ();

  for (guint i = 0; i < army->list->slots->len; i++)
    write_purchase (army->list, muster_list_get_slot (army->list, i), army->purchases[i],
                    purchases);

  json_object_set_object_member (object, "purchases", purchases);
}
