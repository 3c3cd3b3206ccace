#include "import/muster-claim-private.h"
#include "storage/muster-list-surgery.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterClaim *claim;
  const MusterRoster *roster; /* of the army with nothing bought */
  int *taken;                 /* for each of the list's slots, the entry's units in it */
  int *distances;             /* from the entry's row in hand to each of the list's slots */
} Placing;

static int
get_room (const Placing *self, const MusterSlot *slot)
{
  const MusterSlot *row = muster_list_get_slot (self->roster->list, slot->row);
  int own_max = self->roster->lines[slot->index].profile.count;
  int room = self->roster->lines[row->index].profile.count;

  for (guint i = 0; i <= row->n_variants; i++)
    room -= self->taken[row->index + i];
  if (muster_slot_is_variant (slot) && own_max != MUSTER_UNKNOWN)
    room = MIN (room, own_max - self->taken[slot->index]);

  return MAX (room, 0);
}

/* Returns the least distance. */
static int
measure_all (Placing *self, const MusterSlot *row)
{
  const MusterList *list = self->roster->list;
  int least = MUSTER_CLAIM_UNLIKE;

  for (guint i = 0; i < list->slots->len; i++)
    {
      self->distances[i] =
          muster_list_get_slot (list, i)->kind == row->kind
              ? muster_claim_measure_row (self->claim->entry, row, &self->roster->lines[i].profile)
              : MUSTER_CLAIM_UNLIKE;
      least = MIN (least, self->distances[i]);
    }

  return least;
}

/* Of the slots at @distance: the first with room for all, or else with any, or else the first. */
static const MusterSlot *
choose_slot (const Placing *self, int distance, int count)
{
  const MusterSlot *chosen = NULL;
  int best = -1;

  for (guint i = 0; i < self->roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->roster->list, i);
      int room = self->distances[i] == distance ? get_room (self, slot) : -1;
      int fit = room < 0 ? -1 : (room > 0) + (room >= count);

      if (fit > best)
        {
          chosen = slot;
          best = fit;
        }
    }

  return chosen;
}

static gboolean
are_interchangeable (const MusterRoster *roster, guint a, guint b)
{
  const MusterProfile *first = &roster->lines[a].profile;
  const MusterProfile *second = &roster->lines[b].profile;

  for (guint i = 0; i < roster->list->groups->len; i++)
    {
      const MusterGroup *group = roster->list->groups->pdata[i];

      if (muster_group_has (group, a) != muster_group_has (group, b) &&
          !g_str_has_prefix (group->id, MUSTER_SETTLED_MARKS))
        return FALSE;
    }

  return first->cost == second->cost &&
         memcmp (first->stats, second->stats, sizeof first->stats) == 0;
}

static void
report_rival (Placing *self, const MusterSlot *row, const MusterSlot *chosen, int count)
{
  for (guint i = 0; i < self->roster->list->slots->len; i++)
    {
      const MusterSlot *rival = muster_list_get_slot (self->roster->list, i);
      g_autofree char *label = NULL;
      g_autofree char *rival_label = NULL;

      if (self->distances[i] != self->distances[chosen->index] || rival->row == chosen->row ||
          get_room (self, rival) < count || are_interchangeable (self->roster, i, chosen->index))
        continue;

      label = muster_slot_dup_label (chosen);
      rival_label = muster_slot_dup_label (rival);
      muster_claim_report (
          self->claim, "entry-ambiguous-row", MUSTER_SEVERITY_MANUAL,
          self->claim->lines[row->index],
          _ ("This is taken to be bonus row %u (%s), but may as well be row %u (%s)."),
          chosen->number, label, rival->number, rival_label);
      return;
    }
}

static void
report_stray (MusterClaim *claim, const MusterSlot *row)
{
  g_autofree char *label = muster_slot_dup_label (row);

  if (row->kind == MUSTER_SLOT_CORE && !muster_claim_is_all_core (claim))
    muster_claim_report (claim, "entry-core", MUSTER_SEVERITY_MANUAL, claim->lines[row->index],
                         _ ("The list’s core has nothing like “%d %s”, which is left out."),
                         row->profile.count, label);
  else
    muster_claim_report (
        claim, "entry-unknown-row", MUSTER_SEVERITY_ERROR, claim->lines[row->index],
        _ ("The list offers nothing like “%d %s”, which is left out."),
        row->kind == MUSTER_SLOT_CORE ? row->profile.count : claim->entry->purchases[row->index],
        label);
}

/* An entry may add up on one line what the list has in several rows that look alike. */
static void
place_row (Placing *self, const MusterSlot *row, int count)
{
  int distance = measure_all (self, row);

  if (distance == MUSTER_CLAIM_UNLIKE)
    {
      report_stray (self->claim, row);
      return;
    }

  while (count > 0)
    {
      const MusterSlot *slot = choose_slot (self, distance, count);
      int room = get_room (self, slot);
      int share = room > 0 ? MIN (room, count) : count;

      if (self->claim->placed[row->index] < 0 && row->kind == MUSTER_SLOT_BONUS)
        report_rival (self, row, slot, share);
      if (self->claim->placed[row->index] < 0)
        self->claim->placed[row->index] = (int) slot->index;
      self->taken[slot->index] += share;
      count -= share;
    }
}

static void
compare_core_counts (const Placing *self)
{
  for (guint i = 0; i < self->roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->roster->list, i);
      int listed = self->roster->lines[i].profile.count;
      guint line = self->claim->entry->first_line;
      g_autofree char *label = NULL;
      int given = 0;

      for (guint j = 0; j <= slot->n_variants; j++)
        given += self->taken[i + j];
      if (!muster_slot_is_fixed (slot) || given == listed)
        continue;

      for (guint j = 0; j < self->claim->entry->list->slots->len; j++)
        if (self->claim->placed[j] == (int) i)
          line = self->claim->lines[j];
      label = muster_slot_dup_label (slot);
      if (muster_claim_is_all_core (self->claim))
        muster_claim_report (self->claim, "entry-count", MUSTER_SEVERITY_ERROR, line,
                             _ ("%s: the entry has %d, and the list has %d."), label, given,
                             listed);
      else
        muster_claim_report (self->claim, "entry-core",
                             given > listed ? MUSTER_SEVERITY_MANUAL : MUSTER_SEVERITY_WARNING,
                             line, _ ("%s: the entry’s core has %d, and the list’s has %d."), label,
                             given, listed);
    }
}

/* Terrain and extras have the same ids in every list of a game. */
static void
place_other (MusterClaim *claim, const MusterSlot *given)
{
  const MusterSlot *slot = muster_list_find_slot (claim->army->list, given->id);
  int value = claim->entry->purchases[given->index];

  if (given->kind == MUSTER_SLOT_UNIT_PICK && value >= MUSTER_PICK_FIRST_SLOT)
    {
      int picked = claim->placed[value - MUSTER_PICK_FIRST_SLOT];

      value = picked >= 0 ? MUSTER_PICK_FIRST_SLOT + picked : MUSTER_PICK_UNNAMED;
    }

  claim->placed[given->index] = (int) slot->index;
  claim->army->purchases[slot->index] = value;
}

void
muster_claim_place (MusterClaim *self, const MusterRuleValues *rules)
{
  const MusterList *list = self->army->list;
  g_autofree int *taken = g_new0 (int, list->slots->len);
  g_autofree int *distances = g_new0 (int, list->slots->len);
  g_auto (MusterRoster) roster = { 0 };
  Placing placing = { self, &roster, taken, distances };

  muster_roster_init (&roster, list, self->army->purchases, rules);
  for (guint i = 0; i < self->entry->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->entry->list, i);
      int count = muster_slot_is_fixed (slot) ? slot->profile.count : self->entry->purchases[i];

      self->placed[i] = -1;
      if (count > 0 && muster_slot_is_unit (slot))
        place_row (&placing, slot, count);
      else if (count > 0 && (slot->kind == MUSTER_SLOT_TERRAIN || slot->extra != NULL))
        place_other (self, slot);
    }

  /* Some entries give only what was bought. */
  if (self->entry->n_core_rows > 0)
    compare_core_counts (&placing);
  for (guint i = 0; i < list->slots->len; i++)
    if (taken[i] > 0 && !muster_slot_is_fixed (muster_list_get_slot (list, i)))
      self->army->purchases[i] = MIN (taken[i], MUSTER_MAX_COUNT);
}
