#include "core/muster-slot.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

gboolean
muster_profile_equal (const MusterProfile *a, const MusterProfile *b)
{
  return a->type == b->type && g_strcmp0 (a->name, b->name) == 0 &&
         g_strcmp0 (a->weapon, b->weapon) == 0 && a->cost == b->cost && a->count == b->count &&
         memcmp (a->stats, b->stats, sizeof a->stats) == 0;
}

MusterPatch
muster_patch_between (const MusterProfile *from, const MusterProfile *to)
{
  MusterPatch patch = { *to };

  for (guint i = 0; i < MUSTER_MAX_STATS; i++)
    if (from->stats[i] != to->stats[i])
      patch.parts |= 1U << i;

  if (from->type == NULL || !g_str_equal (from->type->id, to->type->id))
    patch.parts |= MUSTER_PATCH_TYPE;
  if (g_strcmp0 (from->name, to->name) != 0)
    patch.parts |= MUSTER_PATCH_NAME;
  if (g_strcmp0 (from->weapon, to->weapon) != 0)
    patch.parts |= MUSTER_PATCH_WEAPON;
  if (from->cost != to->cost)
    patch.parts |= MUSTER_PATCH_COST;
  if (from->count != to->count)
    patch.parts |= MUSTER_PATCH_COUNT;

  return patch;
}

void
muster_patch_apply (const MusterPatch *patch, MusterProfile *profile)
{
  for (guint i = 0; i < MUSTER_MAX_STATS; i++)
    if (patch->parts & (1U << i))
      profile->stats[i] = patch->values.stats[i];

  if (patch->parts & MUSTER_PATCH_TYPE)
    profile->type = patch->values.type;
  if (patch->parts & MUSTER_PATCH_NAME)
    profile->name = patch->values.name;
  if (patch->parts & MUSTER_PATCH_WEAPON)
    profile->weapon = patch->values.weapon;
  if (patch->parts & MUSTER_PATCH_COST)
    profile->cost = patch->values.cost;
  if (patch->parts & MUSTER_PATCH_COUNT)
    profile->count = patch->values.count;
}

const char *
muster_slot_get_name (const MusterSlot *slot)
{
  if (slot->extra != NULL)
    return _ (slot->extra->name);
  if (g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    return _ ("For a Tournament");
  if (muster_text_is_empty (slot->profile.name) && slot->profile.type != NULL)
    return _ (slot->profile.type->name);
  return slot->profile.name;
}

char *
muster_slot_dup_label (const MusterSlot *slot)
{
  GString *label = g_string_new (NULL);

  if (!muster_slot_is_unit (slot))
    return g_string_free (g_string_append (label, muster_slot_get_name (slot)), FALSE);

  /* Rows without a name mostly differ by their weapon. */
  muster_text_join (label, " ", slot->profile.type->id);
  muster_text_join (label, " ",
                    muster_text_is_empty (slot->profile.name) ? slot->profile.weapon
                                                              : slot->profile.name);
  if (muster_slot_is_variant (slot))
    g_string_append_printf (label, " (%s)", slot->text);

  return g_string_free (label, FALSE);
}

const char *
muster_slot_get_glyph (const MusterSlot *slot)
{
  if (slot->profile.type != NULL)
    return slot->profile.type->glyph;
  if (slot->extra != NULL)
    return slot->extra->glyph;
  return g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT) ? "trophy" : "option";
}
