#include "core/muster-roster.h"

#include "core/muster-text.h"

static const MusterSlot *
slot_at (const MusterRoster *self, guint index)
{
  return muster_list_get_slot (self->list, index);
}

static int
count_slot (const MusterRoster *self, const MusterSlot *slot)
{
  int count = self->purchases[slot->index];

  if (slot->kind == MUSTER_SLOT_CHOICE)
    return 0;
  if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    return count != MUSTER_PICK_NONE;
  if (!muster_slot_is_fixed (slot))
    return count;

  count = self->lines[slot->index].profile.count;
  for (guint i = 1; i <= slot->n_variants; i++)
    count -= self->purchases[slot->index + i];

  return MAX (count, 0);
}

static void
patch_group (MusterRoster *self, const MusterEffect *effect)
{
  for (guint i = 0; i < effect->group->slots->len; i++)
    {
      const MusterSlot *slot = slot_at (self, g_array_index (effect->group->slots, guint, i));
      MusterLine *line = &self->lines[slot->index];
      MusterPatch patch = effect->patch;

      /* A row's count covers its variants, which keep their own limits. */
      if (muster_slot_is_variant (slot) && muster_group_has (effect->group, slot->row))
        patch.parts &= ~(guint) MUSTER_PATCH_COUNT;

      muster_patch_apply (&patch, &line->profile);
      line->count = count_slot (self, slot);
      if (patch.parts & MUSTER_PATCH_COUNT)
        line->limited_by = effect;
    }
}

static void
apply_effect (MusterRoster *self, const MusterEffect *effect)
{
  if (effect->group != NULL)
    patch_group (self, effect);
  if (effect->core_terrain != NULL)
    self->core_terrain = effect->core_terrain;

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    {
      if (effect->ratings[i] != MUSTER_UNKNOWN)
        {
          self->ratings[i] += effect->ratings[i] - self->listed_ratings[i];
          self->listed_ratings[i] = effect->ratings[i];
        }
      self->ratings[i] += effect->raise[i];
    }
}

static void
price_slot (MusterRoster *self, const MusterSlot *slot)
{
  MusterLine *line = &self->lines[slot->index];
  MusterSpending spending = MUSTER_SPENT_ON_EXTRAS;

  if (!muster_game_has_points (self->list->game))
    return;

  if (slot->kind == MUSTER_SLOT_TERRAIN || slot->extra != NULL)
    {
      line->price_rule =
          muster_rule_book_lookup (muster_rule_values_get_book (self->rules),
                                   self->list->game->get_price_rule (self->list, slot));
      line->price = muster_rule_values_get (self->rules, line->price_rule);
    }
  else if (!muster_slot_is_fixed (slot))
    line->price = line->profile.cost;

  if (muster_slot_is_unit (slot))
    spending = MUSTER_SPENT_ON_UNITS;
  else if (slot->kind == MUSTER_SLOT_TERRAIN)
    spending = MUSTER_SPENT_ON_TERRAIN;

  self->spent_on[spending] += line->count * line->price;
  self->spent += line->count * line->price;
}

/* Leaves the other side's rows empty. */
static void
take_side (MusterRoster *self, int side)
{
  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    self->ratings[i] = self->listed_ratings[i] = self->list->side_ratings[side][i];
  for (guint i = 0; i < self->list->slots->len; i++)
    if (muster_slot_is_fixed (slot_at (self, i)) && slot_at (self, i)->side != side)
      self->lines[i].profile.count = self->lines[i].count = 0;
}

/* Taking more units than a row has leaves it empty, and is a finding. */
static void
make_swaps (MusterRoster *self)
{
  for (guint i = 0; i < self->list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (self->list->swaps, MusterSwap, i);

      if (self->purchases[swap->option] == swap->value)
        self->lines[swap->row].profile.count += swap->change;
    }

  for (guint i = 0; i < self->list->swaps->len; i++)
    {
      guint row = g_array_index (self->list->swaps, MusterSwap, i).row;

      self->lines[row].profile.count = CLAMP (self->lines[row].profile.count, 0, MUSTER_MAX_COUNT);
      self->lines[row].count = count_slot (self, slot_at (self, row));
    }
}

static const MusterSlot *
pick_automatically (const MusterRoster *self, const MusterExtra *extra)
{
  const MusterSlot *last_resort = NULL;

  for (guint i = 0; muster_slot_is_unit (slot_at (self, i)); i++)
    {
      if (!muster_roster_may_pick (self, extra, i))
        continue;
      if (extra->is_last_resort == NULL || !extra->is_last_resort (&self->lines[i].profile))
        return slot_at (self, i);
      if (last_resort == NULL)
        last_resort = slot_at (self, i);
    }

  return last_resort;
}

void
muster_roster_init (MusterRoster *self,
                    const MusterList *list,
                    const int *purchases,
                    const MusterRuleValues *rules)
{
  muster_roster_init_assuming (self, list, purchases, rules, NULL);
}

void
muster_roster_init_assuming (MusterRoster *self,
                             const MusterList *list,
                             const int *purchases,
                             const MusterRuleValues *rules,
                             const gboolean *effects)
{
  *self = (MusterRoster){
    .list = list,
    .purchases = purchases,
    .rules = rules,
    .lines = g_new (MusterLine, list->slots->len),
    .core_terrain = list->core_terrain,
  };
  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    self->ratings[i] = self->listed_ratings[i] = list->ratings[i];

  for (guint i = 0; i < list->slots->len; i++)
    {
      self->lines[i] = (MusterLine){ .profile = slot_at (self, i)->profile };
      self->lines[i].count = count_slot (self, slot_at (self, i));
    }

  if (list->side_slot != NULL)
    take_side (self, purchases[list->side_slot->index]);
  make_swaps (self);
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (effects != NULL ? effects[i] : muster_roster_meets (self, effect->when))
        apply_effect (self, effect);
    }

  for (guint i = 0; i < list->slots->len; i++)
    price_slot (self, slot_at (self, i));
}

void
muster_roster_clear (MusterRoster *self)
{
  g_clear_pointer (&self->lines, g_free);
}

int
muster_roster_count_row (const MusterRoster *self, guint row)
{
  int count = 0;

  for (guint i = 0; i <= slot_at (self, row)->n_variants; i++)
    count += self->lines[row + i].count;

  return count;
}

int
muster_roster_count_kind (const MusterRoster *self, MusterSlotKind kind)
{
  int count = 0;

  for (guint i = 0; i < self->list->slots->len; i++)
    if (slot_at (self, i)->kind == kind)
      count += self->lines[i].count;

  return count;
}

int
muster_roster_count_units (const MusterRoster *self)
{
  return muster_roster_count_kind (self, MUSTER_SLOT_CORE) +
         muster_roster_count_kind (self, MUSTER_SLOT_BONUS);
}

int
muster_roster_get_max (const MusterRoster *self, guint slot)
{
  guint row = slot_at (self, slot)->row;
  int own = self->lines[slot].profile.count;
  int others = muster_roster_count_row (self, row) - self->lines[slot].count;
  int left;

  if (slot_at (self, row)->n_variants == 0)
    return own;

  /* A core row's plain units make way for its variants. */
  if (slot_at (self, row)->kind == MUSTER_SLOT_CORE && slot != row)
    others -= self->lines[row].count;
  left = MAX (self->lines[row].profile.count - others, 0);

  return own == MUSTER_UNKNOWN ? left : MIN (own, left);
}

int
muster_roster_get_room (const MusterRoster *self, guint slot)
{
  int max = muster_roster_get_max (self, slot);

  return max == MUSTER_UNKNOWN ? 0 : MAX (max - self->lines[slot].count, 0);
}

int
muster_roster_get_first_number (const MusterRoster *self, guint slot)
{
  int number = 1;

  for (guint i = 0; i < slot; i++)
    if (self->lines[i].profile.type == self->lines[slot].profile.type)
      number += self->lines[i].count;

  return number;
}

gboolean
muster_roster_may_pick (const MusterRoster *self, const MusterExtra *extra, guint slot)
{
  return muster_slot_is_unit (slot_at (self, slot)) && self->lines[slot].count > 0 &&
         (extra->may_pick == NULL || extra->may_pick (&self->lines[slot].profile));
}

const MusterSlot *
muster_roster_get_picked (const MusterRoster *self, guint slot)
{
  const MusterExtra *extra = slot_at (self, slot)->extra;
  int pick = self->purchases[slot];

  if (slot_at (self, slot)->kind != MUSTER_SLOT_UNIT_PICK || pick == MUSTER_PICK_NONE)
    return NULL;
  if (pick == MUSTER_PICK_UNNAMED)
    return extra->is_automatic ? pick_automatically (self, extra) : NULL;

  return slot_at (self, (guint) (pick - MUSTER_PICK_FIRST_SLOT));
}

char *
muster_roster_dup_name (const MusterRoster *self, guint slot)
{
  MusterSlot current = *slot_at (self, slot);
  GString *name = g_string_new (NULL);

  current.profile = self->lines[slot].profile;
  muster_text_join (name, " ", muster_slot_get_name (&current));
  if (muster_slot_is_unit (&current) && self->list->game->get_name_mark != NULL)
    muster_text_join (name, " ", self->list->game->get_name_mark (&current.profile));

  return g_string_free (name, FALSE);
}
