#pragma once

#include <glib.h>

#define MUSTER_MAX_COUNT 999
#define MUSTER_MAX_BUDGET 99999
#define MUSTER_MAX_RATING 99
#define MUSTER_MAX_NAME_LENGTH 500
#define MUSTER_MAX_STATS 24
#define MUSTER_MAX_RATINGS 6
#define MUSTER_N_SIDES 2

/* A maximum or a rule value that no source gives. */
#define MUSTER_UNKNOWN G_MININT

typedef struct MusterArmyData MusterArmyData;
typedef struct MusterCounsel MusterCounsel;
typedef struct MusterEvent MusterEvent;
typedef struct MusterGame MusterGame;
typedef struct MusterList MusterList;
typedef struct MusterPatch MusterPatch;
typedef struct MusterPlay MusterPlay;
typedef struct MusterProfile MusterProfile;
typedef struct MusterReading MusterReading;
typedef struct MusterRoster MusterRoster;
typedef struct MusterRuleValues MusterRuleValues;
typedef struct MusterSheet MusterSheet;
typedef struct MusterSlot MusterSlot;
typedef struct MusterVerdict MusterVerdict;

/* Negative for BC. */
typedef struct
{
  gboolean known;
  int first;
  int last;
} MusterYears;

static inline gboolean
muster_years_contain (const MusterYears *years, int year)
{
  return years->known && year >= years->first && year <= years->last;
}

/* Something with a fixed id for files and a name for people. */
typedef struct
{
  const char *id;
  const char *name;
} MusterTerm;
