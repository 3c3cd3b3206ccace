#pragma once

#include <glib.h>

/* One of the e-mails in a text. A text without headers is one letter. Lines count from 0. */
typedef struct
{
  guint first_line;
  guint body_line;
  guint end_line;
  guint signature_line; /* after which all is a signature; or end_line */
  GArray *courtesies;   /* of guint: the lines of its farewell, which say nothing of an army */
  char *sender;         /* or NULL, like the next */
  char *date;           /* YYYY-MM-DD */
} MusterLetter;

/* Returns a new array of at least one MusterLetter, which between them hold every line. */
GPtrArray *muster_letters_find (char *const *lines);

void muster_letter_free (MusterLetter *self);

gboolean muster_letter_is_courtesy (const MusterLetter *self, guint line);
