#pragma once

#include "core/muster-army-data.h"

/* An army's file as it stood at one moment. These functions block, and suit any thread. */
typedef struct
{
  char *path;
  char *checksum;       /* of the contents; NULL if they could not be had */
  MusterArmyData *data; /* NULL if they are not an army */
  GError *error;        /* why reading or writing failed, without the path */
} MusterStoredArmy;

MusterStoredArmy *muster_stored_army_read (const char *path);

/* Writes @data, unless the file is there with a checksum other than @expected, which is NULL for a
 * new file. That fails with MUSTER_ERROR_CHANGED_OUTSIDE. */
MusterStoredArmy *
muster_stored_army_write (const char *path, MusterArmyData *data, const char *expected);

gboolean muster_stored_army_is_missing (const MusterStoredArmy *self);

void muster_stored_army_free (MusterStoredArmy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterStoredArmy, muster_stored_army_free)
