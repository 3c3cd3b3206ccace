#include "storage/compare/muster-comparison-private.h"

#include <glib/gi18n.h>

static void
add_core_terrain (MusterComparison *self)
{
  MusterContrast *contrast;

  if (self->verdicts[0]->roster.core_terrain == NULL &&
      self->verdicts[1]->roster.core_terrain == NULL)
    return;

  contrast =
      muster_comparison_add (self, MUSTER_TOPIC_TERRAIN, MUSTER_CONTRAST_WORDS, _ ("Core terrain"));
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterType *type = muster_comparison_get_roster (self, side)->core_terrain;

      contrast->sides[side].text =
          g_strdup (type != NULL ? _ (type->name) : C_ ("terrain", "None"));
    }
}

static gboolean
has_pieces (const MusterRoster *roster, guint slot)
{
  return muster_list_get_slot (roster->list, slot)->kind == MUSTER_SLOT_TERRAIN &&
         roster->lines[slot].count > 0;
}

static void
add_pieces (MusterComparison *self, const MusterType *type)
{
  MusterContrast *contrast =
      muster_comparison_add (self, MUSTER_TOPIC_TERRAIN, MUSTER_CONTRAST_PIECES, _ (type->name));

  contrast->glyph = type->glyph;
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterRoster *roster = muster_comparison_get_roster (self, side);
      int n_pieces = 0;

      for (guint i = 0; i < roster->list->slots->len; i++)
        if (has_pieces (roster, i) && g_str_equal (roster->lines[i].profile.type->id, type->id))
          {
            n_pieces += roster->lines[i].count;
            muster_showing_add_detail (&contrast->sides[side],
                                       g_strdup (muster_list_get_slot (roster->list, i)->text));
          }
      muster_showing_set_amount (&contrast->sides[side], n_pieces);
    }
}

void
muster_comparison_add_terrain (MusterComparison *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  add_core_terrain (self);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterRoster *roster = muster_comparison_get_roster (self, side);

      for (guint i = 0; i < roster->list->slots->len; i++)
        if (has_pieces (roster, i) &&
            g_hash_table_add (seen, (gpointer) roster->lines[i].profile.type->id))
          add_pieces (self, roster->lines[i].profile.type);
    }
}

/* A core row and a bonus row often have one name. */
static void
show_pick (MusterShowing *showing, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterSlot *unit = muster_roster_get_picked (roster, slot->index);

  if (unit == NULL)
    {
      showing->text =
          g_strdup (roster->purchases[slot->index] == MUSTER_PICK_NONE ? C_ ("units", "None")
                                                                       : _ ("Name Later"));
      return;
    }

  showing->text = muster_comparison_title_row (roster, unit);
  if (muster_game_has_points (roster->list->game))
    showing->detail = g_strdup (unit->kind == MUSTER_SLOT_CORE ? _ ("Core") : _ ("Bonus"));
}

static void
show_option (MusterShowing *showing, const MusterRoster *roster, const MusterSlot *slot)
{
  int value = roster->purchases[slot->index];

  if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    show_pick (showing, roster, slot);
  else if (slot->kind == MUSTER_SLOT_CHOICE)
    showing->text = g_strdup (slot->choices[value].name);
  else if (slot->kind == MUSTER_SLOT_SWITCH)
    showing->text = g_strdup (value ? _ ("Yes") : _ ("No"));
  else
    muster_showing_set_amount (showing, value);
}

/* Whether an army is for a tournament is only worth a line if the other is not. */
static gboolean
is_notable (const MusterComparison *self, const MusterSlotPair *pair, int side)
{
  const MusterSlot *slot = pair->slots[side];
  int value;

  if (slot == NULL || muster_slot_is_unit (slot) || slot->kind == MUSTER_SLOT_TERRAIN)
    return FALSE;

  value = muster_comparison_get_roster (self, side)->purchases[slot->index];
  if (g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    return pair->slots[!side] != NULL &&
           value !=
               muster_comparison_get_roster (self, !side)->purchases[pair->slots[!side]->index];

  return value != 0 || slot->kind == MUSTER_SLOT_CHOICE;
}

/* Two rows may read alike. */
static gboolean
picks_other_row (const MusterComparison *self, const MusterSlotPair *pair, const MusterMatch *match)
{
  const MusterSlot *units[MUSTER_N_SIDES] = { NULL };

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (pair->slots[side] != NULL)
      units[side] = muster_roster_get_picked (muster_comparison_get_roster (self, side),
                                              pair->slots[side]->index);

  return match != NULL && units[0] != NULL && match->targets[units[0]->index] != units[1];
}

static void
add_option (MusterComparison *self, const MusterSlotPair *pair, const MusterMatch *match)
{
  const MusterSlot *slot = pair->slots[pair->slots[1] != NULL];
  MusterContrast *contrast = muster_comparison_add (
      self, MUSTER_TOPIC_OPTIONS,
      slot->kind == MUSTER_SLOT_AMOUNT ? MUSTER_CONTRAST_PIECES : MUSTER_CONTRAST_WORDS,
      muster_slot_get_name (slot));

  contrast->glyph = muster_slot_get_glyph (slot);
  contrast->differs = picks_other_row (self, pair, match);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (pair->slots[side] != NULL)
      show_option (&contrast->sides[side], muster_comparison_get_roster (self, side),
                   pair->slots[side]);
}

void
muster_comparison_add_options (MusterComparison *self, const MusterMatch *match)
{
  g_autoptr (GArray) pairs = muster_comparison_pair_slots (self, match);

  for (guint i = 0; i < pairs->len; i++)
    {
      const MusterSlotPair *pair = &g_array_index (pairs, MusterSlotPair, i);

      if (is_notable (self, pair, 0) || is_notable (self, pair, 1))
        add_option (self, pair, match);
    }
}
