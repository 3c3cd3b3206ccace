#pragma once

#include "storage/muster-list-draft.h"

typedef enum
{
  MUSTER_VALUE_WORDS,
  MUSTER_VALUE_FIGURES,
  MUSTER_VALUE_LINES,
  MUSTER_VALUE_FLAG,   /* MUSTER_VALUE_SET or empty */
  MUSTER_VALUE_CHOICE, /* the id of one of choices, or empty */
} MusterValueKind;

#define MUSTER_VALUE_SET "yes"

/* One thing in a list that the player can change, read and written as text. Cells and forms are
 * views of these. Its strings are static or interned, and its prose is translated. */
typedef struct MusterListValue MusterListValue;
struct MusterListValue
{
  const char *name;
  const char *description; /* may be NULL */
  const char *absent;      /* what leaving it empty means, or NULL */
  MusterValueKind kind;
  const MusterTerm *choices; /* untranslated */
  const MusterType *types;   /* in place of choices */

  /* Returns a new string, or NULL for an empty one. */
  char *(*get) (const MusterListValue *self, const MusterList *list);
  /* Changes @json, which is that of @list. The error is a sentence for the player. */
  gboolean (*set) (const MusterListValue *self,
                   const MusterList *list,
                   JsonObject *json,
                   const char *text,
                   GError **error);

  /* Returns new words that stand in place of the description. May be NULL. */
  char *(*remark) (const MusterListValue *self, MusterList *list);

  /* For get and set. */
  const char *key;
  const char *slot_id;
  const MusterField *field;
  guint index;
};

/* Returns a new string, never NULL. */
char *muster_list_value_get (const MusterListValue *self, const MusterList *list);

/* Makes one step of it, unless @text is refused or changes nothing. */
gboolean muster_list_value_set (const MusterListValue *self,
                                MusterListDraft *draft,
                                const char *text,
                                GError **error);

/* Returns a new array of a choice's MusterTerms, translated, with “absent” first as the id "". */
GArray *muster_list_value_collect_choices (const MusterListValue *self);

/* These are for a value's “set”. */
gboolean
muster_value_parse_number (const char *text, int min, int max, int *number, GError **error);
gboolean muster_value_put_words (
    JsonObject *object, const char *key, const char *text, int max_length, GError **error);

/* An empty @text removes the key. */
gboolean
muster_value_put_count (JsonObject *object, const char *key, const char *text, GError **error);

/* Returns a new string, or NULL for MUSTER_UNKNOWN. */
char *muster_value_format_number (int number);
