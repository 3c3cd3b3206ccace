#pragma once

#include "core/muster-game.h"

/* A unit's figures. A terrain piece, an option and an extra use the parts that fit them. */
struct MusterProfile
{
  const MusterType *type;
  const char *name;
  const char *weapon;
  int cost;
  int count; /* core: the units in the army. Otherwise the maximum, or MUSTER_UNKNOWN */
  int stats[MUSTER_MAX_STATS];
};

/* The parts of a profile that a variant or an effect replaces. Stat n is bit n. */
typedef enum
{
  MUSTER_PATCH_TYPE = 1 << MUSTER_MAX_STATS,
  MUSTER_PATCH_NAME = MUSTER_PATCH_TYPE << 1,
  MUSTER_PATCH_WEAPON = MUSTER_PATCH_TYPE << 2,
  MUSTER_PATCH_COST = MUSTER_PATCH_TYPE << 3,
  MUSTER_PATCH_COUNT = MUSTER_PATCH_TYPE << 4,
} MusterPatchPart;

struct MusterPatch
{
  MusterProfile values;
  guint parts;
};

typedef enum
{
  MUSTER_SLOT_CORE,
  MUSTER_SLOT_BONUS,
  MUSTER_SLOT_TERRAIN,
  MUSTER_SLOT_SWITCH,    /* 0 or 1 */
  MUSTER_SLOT_CHOICE,    /* an index into choices */
  MUSTER_SLOT_UNIT_PICK, /* a MusterPick */
  MUSTER_SLOT_AMOUNT,    /* of an extra that is bought in numbers */
} MusterSlotKind;

typedef enum
{
  MUSTER_PICK_NONE,
  MUSTER_PICK_UNNAMED,
  MUSTER_PICK_FIRST_SLOT, /* plus the index of the slot whose unit is picked */
} MusterPick;

/* One place in an army's vector of purchases: a row, a variant of the row before it, a type of
 * terrain, an option or an extra. */
struct MusterSlot
{
  const char *id;
  MusterSlotKind kind;
  guint index;
  guint row;    /* the index of a variant's row; otherwise its own */
  guint number; /* of its row, from 1, as printed */
  guint n_variants;
  int initial;
  int side; /* of a scenario's row: 0 or 1 */
  MusterProfile profile;
  const char *text; /* what sets a variant apart, or a terrain piece's region */
  const char *under;
  MusterTerm *choices;
  MusterYears *choice_years; /* one for each choice */
  const MusterExtra *extra;
};

/* The switch that every army has. */
#define MUSTER_TOURNAMENT_SLOT "tournament"

/* The choice that an army on a scenario has, between “a” and “b”. */
#define MUSTER_SIDE_SLOT "side"

gboolean muster_profile_equal (const MusterProfile *a, const MusterProfile *b);
void muster_patch_apply (const MusterPatch *patch, MusterProfile *profile);

/* Returns the patch that makes @to of @from. It borrows the strings of @to. */
MusterPatch muster_patch_between (const MusterProfile *from, const MusterProfile *to);

/* The parts of a patch that hold @field. */
static inline guint
muster_field_get_parts (const MusterField *field)
{
  return ((1U << MAX (field->length, 1)) - 1) << field->stat;
}

static inline gboolean
muster_slot_is_unit (const MusterSlot *slot)
{
  return slot->kind == MUSTER_SLOT_CORE || slot->kind == MUSTER_SLOT_BONUS;
}

static inline gboolean
muster_slot_is_variant (const MusterSlot *slot)
{
  return slot->row != slot->index;
}

static inline gboolean
muster_slot_is_row (const MusterSlot *slot)
{
  return muster_slot_is_unit (slot) && !muster_slot_is_variant (slot);
}

/* Whether the list, and not the player, sets its count. */
static inline gboolean
muster_slot_is_fixed (const MusterSlot *slot)
{
  return slot->kind == MUSTER_SLOT_CORE && !muster_slot_is_variant (slot);
}

/* Whether the player says how many of it the army has. */
static inline gboolean
muster_slot_is_counted (const MusterSlot *slot)
{
  return (muster_slot_is_unit (slot) && !muster_slot_is_fixed (slot)) ||
         slot->kind == MUSTER_SLOT_TERRAIN || slot->kind == MUSTER_SLOT_AMOUNT;
}

/* The name to show: a unit's own or else its type's, and Muster's own words translated. */
const char *muster_slot_get_name (const MusterSlot *slot);

/* Returns a new string that tells the slot from the others in a sentence: “HC Skilpors”. */
char *muster_slot_dup_label (const MusterSlot *slot);

const char *muster_slot_get_glyph (const MusterSlot *slot);
