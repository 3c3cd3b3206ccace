#pragma once

#include "core/muster-slot.h"

#define MUSTER_MEDIEVAL_BLOCKS 4

/* In the order of the game's editions. */
typedef enum
{
  MUSTER_MEDIEVAL_BASE,
  MUSTER_MEDIEVAL_CRUSADES,
} MusterMedievalSet;

/* In the order of muster_medieval_troop_types. */
typedef enum
{
  MUSTER_MEDIEVAL_LIGHT_BOW_INFANTRY,
  MUSTER_MEDIEVAL_AUXILIA,
  MUSTER_MEDIEVAL_AUXILIA_BOW,
  MUSTER_MEDIEVAL_MEDIUM_INFANTRY,
  MUSTER_MEDIEVAL_WARRIOR,
  MUSTER_MEDIEVAL_CROSSBOW,
  MUSTER_MEDIEVAL_HEAVY_INFANTRY,
  MUSTER_MEDIEVAL_FOOT_KNIGHT,
  MUSTER_MEDIEVAL_ORDER_FOOT_KNIGHT,
  MUSTER_MEDIEVAL_LIGHT_CAVALRY,
  MUSTER_MEDIEVAL_LIGHT_BOW_CAVALRY,
  MUSTER_MEDIEVAL_TURCOPOLE,
  MUSTER_MEDIEVAL_MEDIUM_CAVALRY,
  MUSTER_MEDIEVAL_MEDIUM_BOW_CAVALRY,
  MUSTER_MEDIEVAL_HEAVY_CAVALRY,
  MUSTER_MEDIEVAL_HEAVY_BOW_CAVALRY,
  MUSTER_MEDIEVAL_KNIGHT_CAVALRY,
  MUSTER_MEDIEVAL_ORDER_KNIGHT_CAVALRY,
  MUSTER_MEDIEVAL_SUPER_HEAVY_CAVALRY,
  MUSTER_MEDIEVAL_N_TROOPS,
} MusterMedievalTroops;

/* The first three are also the colours of units. */
typedef enum
{
  MUSTER_MEDIEVAL_GREEN,
  MUSTER_MEDIEVAL_BLUE,
  MUSTER_MEDIEVAL_RED,
  MUSTER_MEDIEVAL_SWORDS,
  MUSTER_MEDIEVAL_FLAG,
  MUSTER_MEDIEVAL_HELMET,
  MUSTER_MEDIEVAL_N_FACES,
} MusterMedievalFace;

/* From the lowest. */
typedef enum
{
  MUSTER_MEDIEVAL_ARMOUR_LIGHT,
  MUSTER_MEDIEVAL_ARMOUR_MEDIUM,
  MUSTER_MEDIEVAL_ARMOUR_HEAVY,
  MUSTER_MEDIEVAL_ARMOUR_KNIGHT,
  MUSTER_MEDIEVAL_ARMOUR_SUPER_HEAVY,
} MusterMedievalArmour;

/* What is certain of a type. Its figures are rule values, in the grid “unit”. */
typedef struct
{
  MusterMedievalTroops troops;
  MusterMedievalFace colour;
  MusterMedievalArmour armour;
  gboolean is_mounted;
  guint sets; /* that have it, as bits */
} MusterMedievalTraits;

extern const MusterType muster_medieval_troop_types[];
extern const MusterTerm muster_medieval_faces[];
extern const char *const muster_medieval_face_glyphs[MUSTER_MEDIEVAL_N_FACES];
extern const MusterTerm muster_medieval_armours[];

static inline const MusterMedievalTraits *
muster_medieval_get_traits (const MusterType *type)
{
  return type->traits;
}
