#pragma once

#include "storage/proviso/muster-proviso.h"

/* What the chooser offers: a kind of proviso as players know it, and how its form begins. The
 * prose is untranslated. */
typedef struct
{
  const char *section; /* where a new one begins; otherwise NULL */
  const char *title;
  const char *example;
  MusterProvisoKind kind;
  const char *troops[2]; /* the titles of the first and the second troops */
  /* Fills in a new form. Returns FALSE if the list's game has no such thing. May be NULL. */
  gboolean (*prepare) (MusterProviso *proviso);
  guint marked; /* which troops a note’s marked rows are likely to be */
} MusterProvisoPattern;

/* It ends with a NULL title. */
extern const MusterProvisoPattern muster_proviso_patterns[];

/* The plainest pattern of a kind. */
const MusterProvisoPattern *muster_proviso_pattern_for_kind (MusterProvisoKind kind);

/* Returns a new proviso, or NULL if the pattern does not suit the list's game. */
MusterProviso *muster_proviso_pattern_begin (const MusterProvisoPattern *self, MusterList *list);
