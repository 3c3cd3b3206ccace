#pragma once

#include "core/battle/muster-param.h"

/* Shorthand for a game's tables of fields. */

#define BY_HAND MUSTER_PARAM_BY_HAND
#define DERIVED MUSTER_PARAM_DERIVED
#define UNLISTED MUSTER_PARAM_UNLISTED
#define OPTION (MUSTER_PARAM_OPTION | BY_HAND)
#define UNKNOWABLE (MUSTER_PARAM_UNKNOWABLE | BY_HAND)

#define NUMBER(id, name, min, max, ...)                                                            \
  {                                                                                                \
    id, name, MUSTER_PARAM_NUMBER, min, max, __VA_ARGS__                                           \
  }
#define FLAG(id, name, ...)                                                                        \
  {                                                                                                \
    id, name, MUSTER_PARAM_FLAG, 0, 1, __VA_ARGS__                                                 \
  }
#define CHOICE(id, name, terms, flags)                                                             \
  {                                                                                                \
    id, name, MUSTER_PARAM_CHOICE, 0, 0, flags, terms                                              \
  }
