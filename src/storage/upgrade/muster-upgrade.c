#include "storage/upgrade/muster-upgrade.h"

#include "core/muster-text.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

static void
clear_place (gpointer place)
{
  g_free (((MusterPlace *) place)->label);
}

static void
free_carry (gpointer data)
{
  MusterCarry *self = data;

  g_free (self->label);
  g_array_unref (self->places);
  g_free (self);
}

static const MusterSlot *
get_picked (const MusterList *list, const MusterSlot *slot, int value)
{
  return slot->kind == MUSTER_SLOT_UNIT_PICK && value >= MUSTER_PICK_FIRST_SLOT
             ? muster_list_get_slot (list, (guint) (value - MUSTER_PICK_FIRST_SLOT))
             : NULL;
}

static char *
describe_purchase (const MusterList *list, const MusterSlot *slot, int value)
{
  const MusterSlot *picked = get_picked (list, slot, value);
  g_autofree char *title = muster_slot_dup_title (list, slot);
  g_autofree char *unit = picked != NULL ? muster_slot_dup_title (list, picked) : NULL;

  if (picked != NULL || slot->kind == MUSTER_SLOT_CHOICE)
    /* Translators: an option, and what is chosen for it. */
    return g_strdup_printf (C_ ("option", "%s: %s"), title,
                            picked != NULL ? unit : slot->choices[value].name);
  if (muster_slot_is_unit (slot) || slot->kind == MUSTER_SLOT_TERRAIN)
    return g_strdup_printf ("%d × %s", value, title);
  return g_steal_pointer (&title);
}

static void
add_place (MusterCarry *carry, const MusterList *list, const MusterSlot *slot, int value)
{
  MusterPlace place = { slot, value,
                        muster_slot_is_unit (slot) ? slot : get_picked (list, slot, value) };

  for (guint i = 0; i < carry->places->len; i++)
    if (g_array_index (carry->places, MusterPlace, i).slot == slot &&
        g_array_index (carry->places, MusterPlace, i).value == value)
      return;

  if (place.row != NULL)
    place.label = muster_slot_dup_title (list, place.row);
  else if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    place.label = g_strdup (slot->extra->is_automatic ? _ ("The first unit that suits")
                                                      : _ ("A unit to be named later"));
  else
    place.label = describe_purchase (list, slot, value);
  g_array_append_val (carry->places, place);
}

static gboolean
is_lists_own_switch (const MusterSlot *slot)
{
  return slot->kind == MUSTER_SLOT_SWITCH && slot->extra == NULL &&
         !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

static gboolean
may_pick (const MusterSlot *pick, const MusterSlot *unit)
{
  return pick->extra->may_pick == NULL || pick->extra->may_pick (&unit->profile);
}

/* The place that the match gives, if any. Returns whether it is beyond doubt. */
static gboolean
add_matched_place (MusterCarry *carry, const MusterMatch *match, int value)
{
  const MusterSlot *slot = carry->slot;
  const MusterSlot *target = match->targets[slot->index];
  const MusterSlot *picked = get_picked (match->before, slot, value);
  gboolean is_sure = !match->doubts[picked != NULL ? picked->index : slot->index];

  carry->is_barred = picked != NULL && match->targets[picked->index] != NULL &&
                     may_pick (slot, picked) && !may_pick (slot, match->targets[picked->index]);
  if (picked != NULL)
    value = match->targets[picked->index] != NULL && !carry->is_barred
                ? MUSTER_PICK_FIRST_SLOT + (int) match->targets[picked->index]->index
                : -1;
  else if (target != NULL && slot->kind == MUSTER_SLOT_CHOICE)
    value = muster_match_find_choice (match, slot, value, target);
  else if (target == NULL && slot->kind == MUSTER_SLOT_BONUS)
    {
      /* The units of a variant that has gone may be plain ones now. */
      target = match->targets[slot->row];
      is_sure = FALSE;
    }

  if (target == NULL || value < 0)
    return FALSE;

  add_place (carry, match->after, target, value);
  return is_sure;
}

static void
add_slot_places (MusterCarry *carry, const MusterMatch *match, int value, const MusterType *only)
{
  const MusterList *list = match->after;
  const MusterSlot *slot = carry->slot;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (list, i);
      gboolean is_unit = muster_slot_is_unit (other) &&
                         (only == NULL || g_str_equal (other->profile.type->id, only->id));

      if (slot->kind == MUSTER_SLOT_UNIT_PICK && is_unit && may_pick (slot, other))
        add_place (carry, list, match->targets[slot->index], MUSTER_PICK_FIRST_SLOT + (int) i);
      else if (muster_slot_is_unit (slot)
                   ? is_unit && !muster_slot_is_fixed (other)
                   : is_lists_own_switch (slot) && is_lists_own_switch (other))
        add_place (carry, list, other, value);
    }
}

/* Rows of the same type come first. */
static void
add_other_places (MusterCarry *carry, const MusterMatch *match, int value)
{
  const MusterSlot *target = match->targets[carry->slot->index];
  const MusterSlot *picked = get_picked (match->before, carry->slot, value);

  if (picked != NULL)
    add_place (carry, match->after, target, MUSTER_PICK_UNNAMED);
  for (int i = 0; target != NULL && target->choices != NULL && target->choices[i].id != NULL; i++)
    add_place (carry, match->after, target, i);

  add_slot_places (carry, match, value, (picked != NULL ? picked : carry->slot)->profile.type);
  add_slot_places (carry, match, value, NULL);
}

static MusterCarry *
new_carry (const MusterMatch *match, const MusterSlot *slot, int value)
{
  MusterCarry *carry = g_new0 (MusterCarry, 1);

  carry->slot = slot;
  carry->label = describe_purchase (match->before, slot, value);
  carry->places = g_array_new (FALSE, FALSE, sizeof (MusterPlace));
  g_array_set_clear_func (carry->places, clear_place);

  carry->is_sure = add_matched_place (carry, match, value);
  carry->has_guess = !carry->is_sure && carry->places->len > 0;
  carry->chosen = carry->is_sure ? 0 : MUSTER_CARRY_UNDECIDED;
  if (!carry->is_sure)
    add_other_places (carry, match, value);

  return carry;
}

static gboolean
is_carried (const MusterSlot *slot, int value)
{
  return (value != 0 || slot->kind == MUSTER_SLOT_CHOICE) &&
         !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

static void
carry_purchases (const MusterUpgrade *self, MusterArmyData *army, GPtrArray *losses)
{
  const MusterList *before = self->army->list;

  /* What has no carry stays as it was, though a new army may start with it. */
  for (guint i = 0; i < before->slots->len; i++)
    if (self->match->targets[i] != NULL &&
        !is_carried (muster_list_get_slot (before, i), self->army->purchases[i]))
      army->purchases[self->match->targets[i]->index] = self->army->purchases[i];

  for (guint i = 0; i < self->carries->len; i++)
    {
      const MusterCarry *carry = self->carries->pdata[i];
      const MusterPlace *place =
          carry->chosen >= 0 ? &g_array_index (carry->places, MusterPlace, carry->chosen) : NULL;
      int *value = place != NULL ? &army->purchases[place->slot->index] : NULL;

      if (place != NULL && !muster_slot_is_unit (place->slot))
        *value = place->value;
      else if (place != NULL && *value + place->value <= MUSTER_MAX_COUNT)
        *value += place->value;
      else
        g_ptr_array_add (losses, g_strdup (carry->label));
    }
}

/* Where the units of a row of the earlier list have gone, or NULL. */
static const MusterSlot *
follow_row (const MusterUpgrade *self, guint slot)
{
  for (guint i = 0; i < self->carries->len; i++)
    {
      const MusterCarry *carry = self->carries->pdata[i];

      if (carry->slot->index == slot)
        return carry->chosen >= 0 ? g_array_index (carry->places, MusterPlace, carry->chosen).slot
                                  : NULL;
    }

  return self->match->doubts[slot] ? NULL : self->match->targets[slot];
}

static void
lose_posting (const MusterArmyData *army, const MusterPosting *posting, GPtrArray *losses)
{
  const MusterSlot *slot = muster_list_get_slot (army->list, posting->slot);
  g_autofree char *title = muster_slot_dup_title (army->list, slot);
  g_autofree char *loss = g_strdup_printf (_ ("The remembered place of %s in the line"), title);

  if (!g_ptr_array_find_with_equal_func (losses, loss, g_str_equal, NULL))
    g_ptr_array_add (losses, g_steal_pointer (&loss));
}

static void
carry_postings (const MusterUpgrade *self, MusterArmyData *army, GPtrArray *losses)
{
  gboolean begins_group = FALSE;
  gboolean lost_front = FALSE;

  for (guint i = 0; i < self->army->postings->len; i++)
    {
      MusterPosting posting = g_array_index (self->army->postings, MusterPosting, i);
      const MusterSlot *target = follow_row (self, posting.slot);

      begins_group = begins_group || posting.begins_group;
      if (target == NULL)
        {
          lose_posting (self->army, &posting, losses);
          lost_front = lost_front || !posting.is_behind;
          continue;
        }

      /* Units that join another row are no longer its first or second. */
      if (target != self->match->targets[posting.slot])
        posting.nth = 0;
      posting.slot = target->index;
      posting.begins_group = begins_group;
      posting.is_behind = posting.is_behind && !lost_front;
      g_array_append_val (army->postings, posting);
      begins_group = lost_front = FALSE;
    }
}

/* Another edition has buying rules of its own, and a budget that was the rule's follows it. */
static void
carry_rules (const MusterArmyData *old, MusterArmyData *army, const MusterRuleValues *rules)
{
  g_autoptr (MusterRuleValues) merged = muster_rule_values_merge (old->rules, rules);
  g_autoptr (MusterArmyData) fresh = muster_army_data_new (army->list, merged);
  gboolean same_edition = old->list->edition == army->list->edition;
  int usual = muster_list_get_budget (old->list, merged);

  muster_rule_values_unref (army->rules);
  army->rules = muster_rule_values_merge (old->rules, same_edition ? NULL : fresh->rules);
  army->budget = old->budget == usual ? fresh->budget : old->budget;
}

static void
write_losses (const MusterArmyData *old, MusterArmyData *army, const GPtrArray *losses)
{
  g_autoptr (GString) notes = g_string_new (old->notes);
  g_autofree char *heading =
      g_strdup_printf (_ ("Let go when the list went from version %s to %s:"), old->list->version,
                       army->list->version);

  muster_text_join (notes, "\n\n", losses->len > 0 ? heading : NULL);
  for (guint i = 0; i < losses->len; i++)
    muster_text_join (notes, "\n• ", losses->pdata[i]);
  muster_text_assign (&army->notes, notes->str);
}

MusterList *
muster_upgrade_find_list (MusterOwnLists *lists, const MusterList *list)
{
  MusterList *latest = muster_own_lists_find_latest (lists, list->id);

  if (latest == NULL || latest->game != list->game)
    return NULL;

  return g_str_equal (latest->whole_hash, list->whole_hash) ? NULL : latest;
}

MusterUpgrade *
muster_upgrade_new (MusterArmyData *army, MusterList *list)
{
  MusterUpgrade *self;

  g_return_val_if_fail (army->list->game == list->game, NULL);

  self = g_new0 (MusterUpgrade, 1);
  self->army = muster_army_data_ref (army);
  self->match = muster_match_new (army->list, list, MUSTER_MATCH_BY_ID);
  self->differences = muster_list_diff (self->match);
  self->carries = g_ptr_array_new_with_free_func (free_carry);
  for (guint i = 0; i < army->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (army->list, i);

      if (is_carried (slot, army->purchases[i]))
        g_ptr_array_add (self->carries, new_carry (self->match, slot, army->purchases[i]));
    }

  return self;
}

void
muster_upgrade_free (MusterUpgrade *self)
{
  g_ptr_array_unref (self->carries);
  g_ptr_array_unref (self->differences);
  muster_match_free (self->match);
  muster_army_data_unref (self->army);
  g_free (self);
}

guint
muster_upgrade_count_undecided (const MusterUpgrade *self)
{
  guint count = 0;

  for (guint i = 0; i < self->carries->len; i++)
    count += ((const MusterCarry *) self->carries->pdata[i])->chosen == MUSTER_CARRY_UNDECIDED;

  return count;
}

MusterArmyData *
muster_upgrade_apply (const MusterUpgrade *self, const MusterRuleValues *rules, GPtrArray **losses)
{
  const MusterArmyData *old = self->army;
  MusterArmyData *army =
      muster_army_data_new_blank (self->match->after, muster_rule_values_get_book (old->rules));
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);

  muster_text_assign (&army->name, old->name);
  muster_text_assign (&army->player, old->player);
  muster_text_assign (&army->club, old->club);
  carry_rules (old, army, rules);
  carry_purchases (self, army, lost);
  carry_postings (self, army, lost);
  muster_army_data_set_event (army, old->event);
  write_losses (old, army, lost);
  if (losses != NULL)
    *losses = g_steal_pointer (&lost);

  return army;
}

char *
muster_carry_describe_move (const MusterCarry *self)
{
  const MusterPlace *place =
      self->chosen >= 0 ? &g_array_index (self->places, MusterPlace, self->chosen) : NULL;

  if (place == NULL || g_str_has_suffix (self->label, place->label) ||
      (self->is_sure && place->row == NULL && place->slot->kind == MUSTER_SLOT_UNIT_PICK))
    return NULL;

  return g_strdup_printf (_ ("Now %s"), place->label);
}
