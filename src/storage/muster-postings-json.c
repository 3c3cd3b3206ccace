#include "storage/muster-postings-json.h"

#include "core/battle/muster-subject.h"

#include <glib/gi18n.h>

static void
read_group (MusterArmyData *army, const MusterJson *group)
{
  for (guint i = 0; i < muster_json_count (group, MUSTER_MAX_UNITS); i++)
    {
      MusterJson unit = muster_json_element (group, i);
      MusterJson row = muster_json_member (&unit, "row");
      const MusterSlot *slot = muster_list_find_slot (army->list, muster_json_to_string (&row));
      MusterPosting posting = { .begins_group = i == 0 };

      if (slot == NULL || !muster_slot_is_unit (slot))
        {
          muster_json_fail (&row, _ ("the list has no row “%s”"), muster_json_to_string (&row));
          return;
        }

      posting.slot = slot->index;
      posting.nth = muster_json_get_int_or (&unit, "nth", 1, MUSTER_MAX_UNITS, 0);
      posting.is_behind = muster_json_get_flag (&unit, "behind");
      posting.has_leader = muster_json_get_flag (&unit, "leader");
      g_array_append_val (army->postings, posting);
    }
}

void
muster_postings_read (MusterArmyData *army, const MusterJson *object)
{
  MusterJson line = muster_json_member (object, "line");

  for (guint i = 0; i < muster_json_count (&line, MUSTER_MAX_UNITS); i++)
    {
      MusterJson group = muster_json_element (&line, i);

      read_group (army, &group);
    }

  if (army->postings->len > MUSTER_MAX_UNITS)
    muster_json_fail (&line, _ ("there are more items here than the limit of %u"),
                      MUSTER_MAX_UNITS);
}

void
muster_postings_write (const MusterArmyData *army, JsonObject *object)
{
  g_autoptr (JsonArray) line = json_array_new ();
  JsonArray *group = NULL;

  for (guint i = 0; i < army->postings->len; i++)
    {
      const MusterPosting *posting = &g_array_index (army->postings, MusterPosting, i);
      JsonObject *unit = json_object_new ();

      if (group == NULL || posting->begins_group)
        {
          group = json_array_new ();
          json_array_add_array_element (line, group);
        }

      json_object_set_string_member (unit, "row",
                                     muster_list_get_slot (army->list, posting->slot)->id);
      if (posting->nth > 0)
        json_object_set_int_member (unit, "nth", posting->nth);
      if (posting->is_behind)
        json_object_set_boolean_member (unit, "behind", TRUE);
      if (posting->has_leader)
        json_object_set_boolean_member (unit, "leader", TRUE);
      json_array_add_object_element (group, unit);
    }

  if (group != NULL)
    json_object_set_array_member (object, "line", g_steal_pointer (&line));
}
