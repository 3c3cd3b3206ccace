#include "gui/builder/muster-tile-groups.h"

#include <glib/gi18n.h>

#define MOST_TILES_OF_A_TYPE 48

/* The glyph of an extra that names the slot's first unit, or NULL. */
static const char *
find_badge (const MusterRoster *roster, const MusterSlot *unit)
{
  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_roster_get_picked (roster, i) == unit)
      return muster_slot_get_glyph (muster_list_get_slot (roster->list, i));

  return NULL;
}

static void
collect_group (GArray *groups,
               GArray *tiles,
               const MusterVerdict *verdict,
               const MusterType *type,
               const MusterRoster *before)
{
  const MusterRoster *roster = &verdict->roster;
  MusterUnitTileGroup group = { .type = type };
  MusterUnitTile wanted = { .type = type, .kind = MUSTER_UNIT_TILE_WANTED };

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      MusterUnitTile tile = {
        type, slot->kind == MUSTER_SLOT_CORE ? MUSTER_UNIT_TILE_CORE : MUSTER_UNIT_TILE_BOUGHT, i
      };

      if (roster->lines[i].profile.type != type)
        continue;

      for (int n = 0; n < roster->lines[i].count && group.count + n < MOST_TILES_OF_A_TYPE; n++)
        {
          /* Those beyond the row's own count have come by a swap. */
          if (muster_slot_is_fixed (slot) && roster->list->swaps->len > 0 &&
              n >= slot->profile.count)
            tile.kind = MUSTER_UNIT_TILE_BOUGHT;
          tile.number = group.count + n + 1;
          tile.badge = n == 0 ? find_badge (roster, slot) : NULL;
          if (n >= before->lines[i].count)
            tile.kind = MUSTER_UNIT_TILE_ADDED;
          g_array_append_val (tiles, tile);
        }
      group.count += roster->lines[i].count;
    }

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_ERROR && finding->n_wanted > group.wanted &&
          roster->lines[finding->wanted_slot].profile.type == type)
        {
          group.wanted = finding->n_wanted;
          wanted.slot = finding->wanted_slot;
        }
    }
  for (int n = 0; n < group.wanted && group.count + n < MOST_TILES_OF_A_TYPE; n++)
    g_array_append_val (tiles, wanted);

  group.end = tiles->len;
  if (group.count + group.wanted > 0)
    g_array_append_val (groups, group);
}

void
muster_tile_groups_collect (GArray *groups,
                            GArray *tiles,
                            const MusterVerdict *verdict,
                            const MusterRoster *before)
{
  const MusterRoster *roster = &verdict->roster;
  g_autoptr (GPtrArray) types = g_ptr_array_new ();

  g_array_set_size (tiles, 0);
  g_array_set_size (groups, 0);
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (roster->list, i)); i++)
    if (!g_ptr_array_find (types, roster->lines[i].profile.type, NULL))
      {
        g_ptr_array_add (types, (gpointer) roster->lines[i].profile.type);
        collect_group (groups, tiles, verdict, roster->lines[i].profile.type, before);
      }
}

char *
muster_tile_group_format_count (const MusterUnitTileGroup *group)
{
  if (group->wanted == 0)
    return g_strdup_printf ("%d", group->count);

  return g_strdup_printf (_ ("%d, needs %d"), group->count, group->count + group->wanted);
}
