#pragma once

#include "core/muster-verdict.h"

extern const MusterGame muster_armati;

/* The places in MusterProfile.stats. */
enum
{
  MUSTER_ARMATI_FV_FRONT,
  MUSTER_ARMATI_FV_FLANK,
  MUSTER_ARMATI_FV_SPECIAL,
  MUSTER_ARMATI_PROT,
  MUSTER_ARMATI_KEY,
  MUSTER_ARMATI_DISMOUNT,
  MUSTER_ARMATI_BP, /* 0 unless the list overrides the type's */
  MUSTER_ARMATI_VETERAN,
  MUSTER_ARMATI_LIGHT_EXEMPT,
  MUSTER_ARMATI_DIVISION, /* 0 unless the list overrides the type's */
  MUSTER_ARMATI_IMPETUS,  /* a MusterArmatiSay */
  MUSTER_ARMATI_MUST_CHARGE,
  MUSTER_ARMATI_SHIELD_WALL, /* a MusterArmatiSay */
  MUSTER_ARMATI_FOOT_TYPE,   /* 0 unless the list gives a profile on foot, which is these eight */
  MUSTER_ARMATI_FOOT_FV_FRONT,
  MUSTER_ARMATI_FOOT_FV_FLANK,
  MUSTER_ARMATI_FOOT_FV_SPECIAL,
  MUSTER_ARMATI_FOOT_PROT,
  MUSTER_ARMATI_FOOT_KEY, /* a MusterArmatiSay; silence leaves it as on horseback */
  MUSTER_ARMATI_FOOT_BP,
  MUSTER_ARMATI_FOOT_WEAPON,
};

/* What a list says of something that the rules would otherwise settle. */
typedef enum
{
  MUSTER_ARMATI_SILENT,
  MUSTER_ARMATI_YES,
  MUSTER_ARMATI_NO,
} MusterArmatiSay;

/* The places in a roster's ratings. */
enum
{
  MUSTER_ARMATI_HEAVY,
  MUSTER_ARMATI_LIGHT,
  MUSTER_ARMATI_BREAK_POINT,
  MUSTER_ARMATI_INITIATIVE,
};

#define MUSTER_ARMATI_VETERAN_SLOT "veteran"
#define MUSTER_ARMATI_LIGHT_DIVISION_SLOT "extra-light-division"

/* Whether the list is for Advanced Armati, and not for the 2nd edition. */
gboolean muster_armati_is_advanced (const MusterList *list);

gboolean muster_armati_is_renaissance (const MusterList *list);

/* The number of key units in slots of one kind. */
int muster_armati_count_key (const MusterRoster *roster, MusterSlotKind kind);

/* Returns, as a new string, what is added to the break point: “bonus key ÷ 2, rounded down”. */
char *muster_armati_word_break_point_rule (const MusterRoster *roster);

/* The row of the unit that is named as the veteran, or NULL. */
const MusterSlot *muster_armati_get_veteran (const MusterRoster *roster);
