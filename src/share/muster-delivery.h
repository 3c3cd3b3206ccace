#pragma once

#include "core/muster-army-data.h"

/* The way back in for what Muster has sent out: a PDF, a text or a code. */

typedef struct
{
  MusterArmyData *army;    /* NULL if this Muster lacks what its code was made with */
  char *lack;              /* which this then says */
  guint line;              /* of a text, from 0 */
  MusterArmyData *salvage; /* if only its rule values are lacking; see muster_army_code_salvage() */
} MusterArrival;

typedef struct
{
  GArray *arrivals; /* of MusterArrival, in order */

  /* What is left of a text without them and without any code, line for line, if that has rows of
   * its own. It is to be read as any other text is. Otherwise NULL. */
  char *rest;
  char *talk; /* the same, if it has no rows. Otherwise NULL */
  /* Why a code was set aside for the rows above it, or NULL. */
  const char *warning;
  guint warning_line;
} MusterDelivery;

/* Returns the new contents of a file, as muster_file_read() does; but a PDF may be larger. */
GBytes *muster_delivery_read_file (const char *path, GError **error);

/* These return a new delivery, which has an arrival or a rest. A text without a code is all rest.
 * Errors give the cause alone. */
MusterDelivery *muster_delivery_new (GBytes *contents, GError **error);
MusterDelivery *muster_delivery_new_for_text (const char *text, GError **error);

/* Returns the new army in an army's file, or the only one in a PDF, a text or a code.
 * Errors give the cause alone. */
MusterArmyData *muster_delivery_load_army (const char *path, GError **error);

void muster_delivery_free (MusterDelivery *self);

static inline const MusterArrival *
muster_delivery_get_arrival (const MusterDelivery *self, guint index)
{
  return &g_array_index (self->arrivals, MusterArrival, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDelivery, muster_delivery_free)
