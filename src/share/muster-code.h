#pragma once

#include <glib.h>

/* Bytes spelt as one word that survives a chat or an e-mail: “muster1-LABEL-BODY”, in small
 * letters, digits and hyphens, and ending with a checksum. See docs/file-formats.md. */

typedef struct
{
  char *label;
  GBytes *body;
  gsize start; /* where it stands in its text, in bytes */
  gsize end;
} MusterCode;

/* Returns the new word. @label is of small letters, digits and hyphens. */
char *muster_code_spell (const char *label, const GByteArray *body);

/* Returns where the first thing that begins as a code does stands in @text, or NULL. */
const char *muster_code_find (const char *text);

/* Reads the code that muster_code_find() found at @start of @text. It may have been broken over
 * lines, and quoted. Even on failure, the start and the end say what it seems to cover. */
gboolean muster_code_read (MusterCode *self, const char *text, gsize start, GError **error);

void muster_code_clear (MusterCode *self);

/* Says that a code is mistyped or cut off, and returns FALSE. */
gboolean muster_code_refuse (GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCode, muster_code_clear)
