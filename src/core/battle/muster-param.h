#pragma once

#include "core/battle/muster-subject.h"
#include "core/muster-game.h"

/* How an int stands for each kind of value. 0 is “none” wherever there is such a thing. */
typedef enum
{
  MUSTER_PARAM_NUMBER,
  MUSTER_PARAM_FLAG,
  MUSTER_PARAM_CHOICE, /* an index into choices */
  MUSTER_PARAM_PHASE,  /* an index into the game's phases */
  MUSTER_PARAM_TYPE,   /* 1 + an index into the game's types of troops */
  MUSTER_PARAM_TEXT,   /* a GQuark; one line, of at most max characters */
  MUSTER_PARAM_SIDE,   /* 1 + a MusterSubject */
  MUSTER_PARAM_UNIT,   /* 1 + a MusterSubject */
  MUSTER_PARAM_UNITS,  /* a GQuark of ids with commas between them */
} MusterParamKind;

typedef enum
{
  MUSTER_PARAM_REQUIRED = 1 << 0,
  MUSTER_PARAM_UNKNOWABLE = 1 << 1, /* a number that may be MUSTER_UNKNOWN, spelt “?” */
  MUSTER_PARAM_BY_HAND = 1 << 2,    /* a field that the action “set” takes */
  MUSTER_PARAM_OPTION = 1 << 3,     /* a field of the battle that is offered at its start */
  MUSTER_PARAM_STRANGER = 1 << 4,   /* a field that is asked of a side without an army */
  MUSTER_PARAM_DERIVED = 1 << 5,    /* a field that follows from others, and is never stored */
  MUSTER_PARAM_UNLISTED = 1 << 6, /* an argument that forms leave out, or a field that JSON does */
  MUSTER_PARAM_RESULT = 1 << 7,   /* one of an action's ways of being told how the dice fell */
  /* A field that is not shown while its unit is covered, or an argument that is never shown again.
   */
  MUSTER_PARAM_SECRET = 1 << 8,
} MusterParamFlags;

/* A named value: an argument of an action, or a field of a subject. A table of them ends with a
 * NULL id, and its prose is untranslated. */
typedef struct
{
  const char *id;
  const char *name;
  MusterParamKind kind;
  int min;
  int max;
  MusterParamFlags flags;
  const MusterTerm *choices;
  int initial;
  int offset; /* of a derived field that is set by hand: the field that takes the difference */
} MusterParam;

/* Returns the entry, or NULL. */
const MusterParam *muster_params_lookup (const MusterParam *params, const char *id);

/* Returns the ids as a new string, with commas between them. */
char *muster_params_join_ids (const MusterParam *params);

/* Reads a value as commands and files spell it. Units need only be well formed. The error gives
 * the cause alone. */
gboolean muster_param_parse (
    const MusterParam *self, const MusterGame *game, const char *text, int *value, GError **error);

/* Returns the new text that reads back as @value. */
char *muster_param_format (const MusterParam *self, const MusterGame *game, int value);

/* Reads a value of the kind MUSTER_PARAM_UNITS. */
MusterUnits muster_param_to_units (int value);
