#pragma once

#include "desk/muster-post.h"

#define MUSTER_DESK_FOLDER "desks"   /* in the player's data folder */
#define MUSTER_DESK_FILE "desk.json" /* in a folder there, named with its event's id */

/* The folder in which one desk is kept. Reference-counted. Its functions block, suit any thread,
 * and name the file in their errors. */
typedef struct MusterDeskDrawer MusterDeskDrawer;

MusterDeskDrawer *muster_desk_drawer_new (const char *event_id);
MusterDeskDrawer *muster_desk_drawer_ref (MusterDeskDrawer *self);
void muster_desk_drawer_unref (MusterDeskDrawer *self);

const char *muster_desk_drawer_get_folder (const MusterDeskDrawer *self);

/* As muster_desk_file_parse(). A desk that has no file yet is empty. */
gboolean muster_desk_drawer_read (MusterDeskDrawer *self,
                                  GPtrArray *records,
                                  GPtrArray *expected,
                                  GError **error);

/* Writes the desk's file, unless one with a later @serial has been written. A version that another
 * program has put there is first set aside under another name. */
gboolean
muster_desk_drawer_write (MusterDeskDrawer *self, GBytes *contents, guint serial, GError **error);

/* Whether the desk's file is as it was last read or written. */
gboolean muster_desk_drawer_is_untouched (MusterDeskDrawer *self);

/* A copy that cannot be written, or that goes missing, is written with the desk's file. */
gboolean muster_desk_drawer_keep_post (MusterDeskDrawer *self, MusterPost *post, GError **error);

/* Returns the new post of a kept copy, which says so if that is missing or has been changed. */
MusterPost *
muster_desk_drawer_fetch_post (MusterDeskDrawer *self, const char *name, const char *checksum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDeskDrawer, muster_desk_drawer_unref)
