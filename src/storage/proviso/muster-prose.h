#pragma once

#include "storage/proviso/muster-proviso.h"

/* The figures in a note or in a restriction's own sentence, to hold a form against. Years and the
 * figures of a profile are not among them. Published lists are in English, and so are the phrases
 * that it knows; in other languages it fills in nothing. */
typedef struct MusterProse MusterProse;

MusterProse *muster_prose_new (const MusterGame *game, const char *text);
void muster_prose_free (MusterProse *self);

/* Whether it is one sentence with one figure at most, and so likely to be one rule. */
gboolean muster_prose_is_simple (const MusterProse *self);

/* Gives a new @proviso the figure that the words leave in no doubt, and blanks any other. */
void muster_prose_fill_in (const MusterProse *self, MusterProviso *proviso);

/* Whether the words have figures, and @proviso's own is not one of them. */
gboolean muster_prose_disagrees (const MusterProse *self, const MusterProviso *proviso);

/* Whether it is one sentence, with no figure left over once @proviso is used too. */
gboolean muster_prose_is_covered_by (const MusterProse *self, const MusterProviso *proviso);

/* Strikes off the figures that @proviso has. */
void muster_prose_use (MusterProse *self, const MusterProviso *proviso);

/* Returns the figures that are not struck off as a new string, or NULL if there are none. */
char *muster_prose_list_unused (const MusterProse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterProse, muster_prose_free)
