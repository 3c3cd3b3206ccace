#pragma once

#include <glib.h>

/* An e-mail, or a mailbox of them, as a mail program saves it. */

typedef struct
{
  char *name;
  GBytes *contents;
  guint line; /* of the text, from 0, at which its message begins */
} MusterAttachment;

/* Whether @contents begin with the headers of such a message. */
gboolean muster_mime_sniff (GBytes *contents);

/* Returns the message as a person reads it, as new UTF-8: a few headers, and its plain text.
 * @attachments gets a new array of MusterAttachment. NULL if it has more parts than any mail needs.
 */
char *muster_mime_unpack (GBytes *contents, GArray **attachments);
