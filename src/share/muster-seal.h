#pragma once

#include "core/muster-army-data.h"
#include "share/muster-wire.h"

/* The code at the foot of a text holds its army, and a digest of the words above it, so that it
 * stands for the text only as long as nobody has changed that. */

/* Returns a new text: @text, and then the code of @army. */
char *muster_seal_text (const char *text, const MusterArmyData *army, GError **error);

/* What quoting and wrapping leave of a text. */
typedef struct
{
  GString *letters;
  GArray *places; /* of guint: for each byte of the letters, where it stands in the text */
} MusterGist;

void muster_gist_init (MusterGist *self, const char *text);
void muster_gist_clear (MusterGist *self);

/* Reads the seal with which a code's @body begins. @start is where the code stands in the text,
 * and is moved back to the start of what it seals. Returns FALSE if that has been changed. */
gboolean muster_seal_check (MusterWire *body, const MusterGist *gist, gsize *start);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterGist, muster_gist_clear)
