#pragma once

#include "storage/muster-library.h"

G_BEGIN_DECLS

/* A list model of each MusterEntry that holds every word of a search. It keeps the armies' texts
 * folded and side by side, as GtkFilterListModel takes most of a frame to visit 10,000. */
#define MUSTER_TYPE_ARMY_MATCHES (muster_army_matches_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyMatches, muster_army_matches, MUSTER, ARMY_MATCHES, GObject)

/* To be called once. @entries are @library's, in the order wanted, and there are none yet. */
void
muster_army_matches_follow (MusterArmyMatches *self, MusterLibrary *library, GListModel *entries);

void muster_army_matches_search (MusterArmyMatches *self, const char *folded_query);

/* Returns the position of @entry, or G_MAXUINT. */
guint muster_army_matches_find (MusterArmyMatches *self, MusterEntry *entry);

G_END_DECLS
