#pragma once

#include "storage/muster-list-json.h"

/* What a player has ticked in a form: rows, variants, terrain, extras and switches. It becomes one
 * of the list's groups when the form is saved. */
typedef struct
{
  const MusterList *list;
  const MusterGroup *origin; /* the group that it was read from, or NULL */
  gboolean *ticked;          /* for each slot. A row's own slot is its units of no variant */
  char *name;                /* the player's plural and singular; empty to go by the rows */
  char *one;
} MusterTroops;

/* It borrows @list, and @group, which may be NULL. */
MusterTroops *muster_troops_new (const MusterList *list, const MusterGroup *group);
void muster_troops_free (MusterTroops *self);

void muster_troops_tick_group (MusterTroops *self, const MusterGroup *group);
guint muster_troops_count (const MusterTroops *self);
gboolean muster_troops_overlap (const MusterTroops *a, const MusterTroops *b);

/* Returns new words that tell what is ticked from the rest of the list: “bonus HC Nobles or Woods”.
 */
char *muster_troops_describe (const MusterTroops *self);

/* The same with “and”. */
char *muster_troops_describe_all (const MusterTroops *self);

/* Returns the new name that stands after the number @count in a sentence. */
char *muster_troops_dup_name (const MusterTroops *self, int count);

/* Returns the new id of a group in @json with these members and names, which it adds if there is
 * none. No group is ever altered, since others may rely on it. */
char *muster_troops_write (const MusterTroops *self, JsonObject *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterTroops, muster_troops_free)
