#pragma once

#include "core/muster-list.h"

#define MUSTER_LIST_FOLDER "lists"

/* The folder of the player's own lists, as it stood when it was read. */
typedef struct
{
  GHashTable *files;   /* path → MusterShelfFile */
  GHashTable *by_id;   /* a list's id → the MusterShelfFile that stands for it */
  GPtrArray *problems; /* messages that name a file */
} MusterShelf;

typedef struct
{
  char *path;
  GBytes *contents;
  MusterList *list;
} MusterShelfFile;

/* Returns a new shelf. A file that is as @earlier, which may be NULL, has it is not parsed again.
 */
MusterShelf *muster_shelf_read (const MusterShelf *earlier);
void muster_shelf_free (MusterShelf *self);

/* Returns the list, which the shelf owns, or NULL. */
MusterList *muster_shelf_lookup (const MusterShelf *self, const char *id);

/* Writes @list over the file of its id, or to a new one. Errors name the file. */
gboolean muster_shelf_write (MusterShelf *self, MusterList *list, GError **error);

/* Makes @self what muster_shelf_dup_current() answers from. */
void muster_shelf_publish (const MusterShelf *self);

/* Returns a new reference to the player's list of that id, or NULL. It may be called from any
 * thread, and reads the folder if no shelf has been published. */
MusterList *muster_shelf_dup_current (const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterShelf, muster_shelf_free)
