#pragma once

#include "core/muster-list.h"

#include <gio/gio.h>

/* The player's own lists, a file each.
 *
 * “changed” is emitted after any change, whoever made it. Before it comes “list-changed” with the
 * id of each list that has come, gone or changed, or with NULL if any may have. “conflict” is
 * emitted with the copy in which another program's version of a list has been kept. */
#define MUSTER_TYPE_OWN_LISTS (muster_own_lists_get_type ())
G_DECLARE_FINAL_TYPE (MusterOwnLists, muster_own_lists, MUSTER, OWN_LISTS, GObject)

/* It reads the folder when first asked. */
MusterOwnLists *muster_own_lists_new (void);

/* Follows the changes that other programs make to the folder. */
void muster_own_lists_watch (MusterOwnLists *self);

/* Returns a new array of references, by name. */
GPtrArray *muster_own_lists_get_all (MusterOwnLists *self);

/* These return NULL, or a list that lasts until the next change. The second looks among the
 * built-in lists too. */
MusterList *muster_own_lists_lookup (MusterOwnLists *self, const char *id);
MusterList *muster_own_lists_find_latest (MusterOwnLists *self, const char *id);

/* Adds @list, or replaces the one of its id, and has it on the disk on return. A version that
 * another program has written since the folder was last read is kept as a list of its own. */
gboolean muster_own_lists_put (MusterOwnLists *self, MusterList *list, GError **error);

/* The same for one who holds a list for long, such as an editor. @base is the version that it last
 * took from the store or put there, and any other is kept. */
gboolean muster_own_lists_put_over (MusterOwnLists *self,
                                    MusterList *list,
                                    const MusterList *base,
                                    GError **error);

/* Moves the list's file to the bin, with any other of its id. Putting the list back undoes it. */
gboolean muster_own_lists_remove (MusterOwnLists *self, const char *id, GError **error);

/* Returns a new reference to an array of messages, which name the files that cannot be used. */
GPtrArray *muster_own_lists_get_problems (MusterOwnLists *self);
