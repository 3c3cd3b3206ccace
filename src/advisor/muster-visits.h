#pragma once

#include "advisor/muster-ranges.h"

/* The states that a search has been through. Two ways of filling the first slots that leave every
 * demand the same to ask lead on to the same armies, so only the weightier need be followed. */

typedef struct
{
  guint64 digest; /* two of those that can be remembered are alike once in 10⁸ searches */
  gint64 weight;
} MusterVisit;

typedef struct
{
  const MusterOutline *outline;
  const MusterRange *root;
  const guint *depths; /* at which each slot has been filled */
  GHashTable *seen;
} MusterVisits;

/* It borrows all three. */
void muster_visits_init (MusterVisits *self,
                         const MusterOutline *outline,
                         const MusterRange *root,
                         const guint *depths);
void muster_visits_clear (MusterVisits *self);

MusterVisit muster_visits_describe (const MusterVisits *self,
                                    guint depth,
                                    const MusterRange *ranges,
                                    gint64 weight);

/* For a search in which what has been spent matters for itself. */
void muster_visit_add_points (MusterVisit *visit, gint64 on_units, gint64 spent);

gboolean muster_visits_cover (const MusterVisits *self, const MusterVisit *visit);
void muster_visits_add (MusterVisits *self, const MusterVisit *visit);
