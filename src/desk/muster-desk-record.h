#pragma once

#include <glib.h>

/* The desk's file, whose format is in docs/file-formats.md. */
#define MUSTER_DESK_FORMAT "muster-desk"
#define MUSTER_DESK_VERSION 1

/* All that the file holds of an entry. */
typedef struct
{
  char *name;
  char *checksum;
  char *trouble; /* why the desk has no copy of what was sent; otherwise NULL */
  guint part;
  char *received;
  /* What the organiser has said. Any string may be NULL. */
  char *player;
  char *list;
  char *typed;
  GPtrArray *ticked; /* of the rows' words */
  char *reason;
  char *digest; /* of the check that was accepted */
  gboolean keeps_both;
  gboolean is_replaced;
} MusterDeskRecord;

MusterDeskRecord *muster_desk_record_new (void);
void muster_desk_record_free (MusterDeskRecord *self);

/* Returns the new path, in the desk's @folder, of the copy of a file that was sent. */
char *muster_desk_build_copy_path (const char *folder, const char *name, const char *checksum);

/* Adds to @records, of MusterDeskRecord, and to @expected, of new strings. Errors give the place
 * and the cause. */
gboolean
muster_desk_file_parse (GBytes *contents, GPtrArray *records, GPtrArray *expected, GError **error);

/* Returns the new contents of the file. */
GBytes *muster_desk_file_format (const GPtrArray *records, const GPtrArray *expected);
