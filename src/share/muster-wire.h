#pragma once

#include <glib.h>

/* The numbers and texts in a code's body. */

void muster_wire_put_number (GByteArray *bytes, guint32 number);
void muster_wire_put_text (GByteArray *bytes, const char *text);

/* Once a read has failed, the rest give 0 or an empty text. */
typedef struct
{
  const guint8 *data;
  gsize left;
  gboolean has_failed;
} MusterWire;

MusterWire muster_wire_begin (GBytes *bytes);

/* Fails on a number above @max. */
guint32 muster_wire_get_number (MusterWire *self, guint32 max);

/* Returns a new string. Fails unless it is UTF-8 without a NUL. */
char *muster_wire_get_text (MusterWire *self);

/* The first 32 bits of the SHA-256 of some text. */
guint32 muster_wire_digest (const char *text, gsize length);
