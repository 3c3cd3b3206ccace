#pragma once

#include <glib.h>

/* What the player has deleted, which waits in their data folder. The desktop's wastebasket is out
 * of a sandbox's reach. All of this blocks, and suits any thread. */
#define MUSTER_BIN_FOLDER "deleted"
#define MUSTER_BIN_DAYS 30

typedef enum
{
  MUSTER_BIN_ARMY,
  MUSTER_BIN_BATTLE,
  MUSTER_BIN_LIST,
  MUSTER_BIN_EVENT,
  MUSTER_N_BIN_KINDS,
} MusterBinKind;

typedef struct
{
  MusterBinKind kind;
  char *path;
  gint64 time; /* by the clock of that day, in seconds since 1970 */
} MusterDeletion;

/* Moves a file, if it is there, into the bin. Errors give the cause alone. */
gboolean muster_bin_put (MusterBinKind kind, const char *path, GError **error);

/* Returns a new array of MusterDeletion, the latest first. */
GPtrArray *muster_bin_list (void);

/* Moves the file back, under its old name if that is free. Errors give the cause alone. */
gboolean muster_bin_restore (const MusterDeletion *deletion, GError **error);

gboolean muster_bin_erase (const MusterDeletion *deletion, GError **error);

/* Adds the time since the last call to the age of each deletion, and erases those that are older
 * than MUSTER_BIN_DAYS. A leap of more than a week may be a wrong clock, and counts as a day. */
void muster_bin_expire (gint64 now);
