#pragma once

#include "core/muster-verdict.h"

#define MUSTER_IMPETUS_MAX_STAT 30

/* The extra that picks the general's unit. */
#define MUSTER_IMPETUS_GENERAL_SLOT "general"

/* The rule value on the edition in play. Its choices are these. */
#define MUSTER_IMPETUS_EDITION_RULE "edition"
enum
{
  MUSTER_IMPETUS_2006,
  MUSTER_IMPETUS_2008,
};

/* Places in MusterProfile.stats. */
enum
{
  MUSTER_IMPETUS_MOVE,
  MUSTER_IMPETUS_VBU,
  MUSTER_IMPETUS_BONUS,
  MUSTER_IMPETUS_VD,
  MUSTER_IMPETUS_VD_WITH_GENERAL, /* 0 if it is the same */
  MUSTER_IMPETUS_LEADS,           /* the general may join it */
  MUSTER_IMPETUS_IMPETUOUS,
  MUSTER_IMPETUS_SHIELDWALL,
  MUSTER_IMPETUS_SCHILTRON,
  MUSTER_IMPETUS_PAVISE,
  MUSTER_IMPETUS_DOUBLE_MOVE,
  MUSTER_IMPETUS_WESTERN, /* mounted archers who shoot only when stationary */
  MUSTER_IMPETUS_STEADY,  /* a MusterImpetusSteadiness */
};

/* How much of their impetus bonus impetuous foot keep against a unit. */
typedef enum
{
  MUSTER_IMPETUS_KEEP_ALL,
  MUSTER_IMPETUS_KEEP_HALF,
  MUSTER_IMPETUS_KEEP_NONE,
} MusterImpetusSteadiness;

/* Places in the ratings. */
enum
{
  MUSTER_IMPETUS_VDT,
  MUSTER_IMPETUS_BREAK_POINT,
  MUSTER_IMPETUS_PRINTED_VDT,
  MUSTER_IMPETUS_PRINTED_BREAK_POINT,
};

extern const MusterGame muster_impetus;

/* Muster knows the rules of the first edition only. */
static inline gboolean
muster_impetus_is_first_edition (const MusterList *list)
{
  return list->edition == muster_impetus.editions;
}

/* The routed VD that break an army. */
static inline int
muster_impetus_get_break_point (int vdt)
{
  return (vdt + 1) / 2;
}

int muster_impetus_get_vd (const MusterProfile *profile, gboolean has_general);
