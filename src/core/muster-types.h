#pragma once

#include <glib.h>

#define MUSTER_MAX_COUNT 999
#define MUSTER_MAX_BUDGET 99999
#define MUSTER_MAX_RATING 99
#define MUSTER_MAX_NAME_LENGTH 200
#define MUSTER_MAX_STATS 12
#define MUSTER_MAX_RATINGS 6

/* A maximum or a rule value that no source gives. */
#define MUSTER_UNKNOWN G_MININT

typedef struct MusterArmyData MusterArmyData;
typedef struct MusterGame MusterGame;
typedef struct MusterList MusterList;
typedef struct MusterProfile MusterProfile;
typedef struct MusterRoster MusterRoster;
typedef struct MusterRuleValues MusterRuleValues;
typedef struct MusterSheet MusterSheet;
typedef struct MusterSlot MusterSlot;
typedef struct MusterVerdict MusterVerdict;

/* Something with a fixed id for files and a name for people. */
typedef struct
{
  const char *id;
  const char *name;
} MusterTerm;
