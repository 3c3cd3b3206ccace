#pragma once

#include <glib.h>

/* An e-mail as a mail program saves it. */

typedef struct
{
  char *name;
  GBytes *contents;
} MusterAttachment;

/* Whether @contents begin with the headers of such a message. */
gboolean muster_mime_sniff (GBytes *contents);

/* Returns the message as a person reads it, as new UTF-8: a few headers, and its plain text.
 * @attachments gets a new array of MusterAttachment. */
char *muster_mime_unpack (GBytes *contents, GArray **attachments);
