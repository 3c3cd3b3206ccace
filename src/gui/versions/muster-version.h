#pragma once

#include "storage/muster-library.h"

typedef enum
{
  MUSTER_VERSION_PLAYER,
  MUSTER_VERSION_NOTEBOOK,
  MUSTER_VERSION_DESK,
  MUSTER_VERSION_LIST,
  MUSTER_VERSION_EVENT,
} MusterVersionKind;

/* A file that Muster or a sync tool kept from a conflict, beside the one that is in use. Armies and
 * battles have none: every file of theirs is in the sidebar. */
typedef struct
{
  MusterVersionKind kind;
  char *path;
  char *used_path; /* which need not exist */
} MusterVersion;

/* Returns a new array of MusterVersion, without those that equal the file in use. */
GPtrArray *muster_versions_find (MusterLibrary *library);

/* Returns the new id of a desk's event. */
char *muster_version_dup_event_id (const MusterVersion *self);

/* Puts this version in use, and keeps the one that was as another. Errors name the file. */
gboolean muster_version_use (const MusterVersion *self, GError **error);

gboolean muster_version_erase (const MusterVersion *self, GError **error);
