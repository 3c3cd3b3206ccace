#pragma once

#include "core/muster-slot.h"

/* In the order of muster_impetus_troop_types. */
typedef enum
{
  MUSTER_IMPETUS_CP,
  MUSTER_IMPETUS_CM,
  MUSTER_IMPETUS_CL,
  MUSTER_IMPETUS_CGP,
  MUSTER_IMPETUS_CGL,
  MUSTER_IMPETUS_CF,
  MUSTER_IMPETUS_FP,
  MUSTER_IMPETUS_FL,
  MUSTER_IMPETUS_T,
  MUSTER_IMPETUS_S,
  MUSTER_IMPETUS_EL,
  MUSTER_IMPETUS_ART,
  MUSTER_IMPETUS_W,
} MusterImpetusTroops;

extern const MusterType muster_impetus_troop_types[];

/* What a row's weapon, which is free text, means to the rules. */
typedef struct
{
  /* The id of its row in the grid “fire”. Without the class it is the start of one, as “crossbow”.
   * NULL if it has no missile weapon that Muster knows. */
  const char *missile;
  gboolean lacks_class;
  gboolean is_javelin; /* a blowpipe is not, although it uses that row */
  gboolean is_bow;
  gboolean is_crossbow;
  gboolean has_long_spear;
  gboolean has_pikes;
  gboolean has_pilum;
} MusterImpetusArms;

/* A list's own type is that of the type which it is like. */
MusterImpetusTroops muster_impetus_get_troops (const MusterType *type);
gboolean muster_impetus_is_chariot (MusterImpetusTroops troops);

/* Cavalry and chariots. */
gboolean muster_impetus_is_mounted (MusterImpetusTroops troops);

/* @weapon may be NULL. The strings are static. */
MusterImpetusArms muster_impetus_read_arms (const char *weapon);
