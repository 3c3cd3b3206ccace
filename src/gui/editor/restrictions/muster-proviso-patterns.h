#pragma once

#include "storage/proviso/muster-proviso.h"

/* What the chooser offers: a kind of proviso as players know it, and how its form begins. The
 * prose is untranslated. */
typedef struct
{
  const char *id;      /* by which a game's idioms refer to it */
  const char *section; /* where a new one begins; otherwise NULL */
  const char *title;   /* NULL if it is the game's to give, as it may in any case */
  MusterProvisoKind kind;
  const char *troops[2]; /* the titles of the first and the second troops */
  /* Fills in a new form. Returns FALSE if the list's game has no such thing. May be NULL. */
  gboolean (*prepare) (MusterProviso *proviso);
  gboolean begins_with_terrain; /* whether the first troops are terrain */
} MusterProvisoPattern;

/* It ends with a NULL id. */
extern const MusterProvisoPattern muster_proviso_patterns[];

/* The plainest pattern of a kind. */
const MusterProvisoPattern *muster_proviso_pattern_for_kind (MusterProvisoKind kind);

/* These are translated. The title is NULL, and the example empty, if the game gives none. */
const char *muster_proviso_pattern_get_title (const MusterProvisoPattern *self,
                                              const MusterGame *game);
const char *muster_proviso_pattern_get_example (const MusterProvisoPattern *self,
                                                const MusterGame *game);

/* The title and the example under which the chooser points to a row's variants. */
void muster_proviso_patterns_describe_variants (const MusterGame *game,
                                                const char **title,
                                                const char **example);

/* Returns a new proviso, or NULL if the list's game has no idiom for the pattern. */
MusterProviso *muster_proviso_pattern_begin (const MusterProvisoPattern *self, MusterList *list);

/* Ticks the rows that bore the mark of @note, where they are likely to belong in a new @proviso. */
void muster_proviso_pattern_tick_marked (const MusterProvisoPattern *self,
                                         MusterProviso *proviso,
                                         const MusterProviso *note);
