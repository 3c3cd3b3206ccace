#pragma once

#include "gui/import/muster-gloss.h"

/* The making of a text's glosses. */
typedef struct
{
  MusterGlosses *glosses;
  MusterImport *import;
  const MusterReading *reading;
  GArray *doubts; /* of MusterGloss, by line */
  guint n_doubts_placed;
  const MusterPartOutcome *outcome; /* of the part in hand */
  guint part;
  gboolean has_dates;
  gboolean has_core_title;
  gboolean has_bonus_title;
} Glossator;

static inline const char *
keep (Glossator *self, char *text)
{
  g_autofree char *taken = text;

  return g_string_chunk_insert (self->glosses->strings, taken);
}

static inline void
set_offer (MusterGloss *gloss, const char *offer, MusterAnswer answer)
{
  gloss->deed = offer != NULL ? MUSTER_DEED_ANSWER : MUSTER_DEED_NONE;
  gloss->offer = offer;
  gloss->answer = answer;
}

/* Gathers the reader's doubts and those about each outcome. */
void muster_glossator_collect_doubts (Glossator *self);

/* These add doubts to the glosses: those still due above @line, and the one about the divider. */
void muster_glossator_place_doubts_above (Glossator *self, guint line);
void muster_glossator_place_core_guess (Glossator *self);
