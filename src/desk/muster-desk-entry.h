#pragma once

#include "desk/muster-check.h"
#include "desk/muster-post.h"

/* One row of the desk: an army as it was sent, what the organiser has said of it, and its check.
 *
 * For sorters and bindings it has the read-only properties “title”, “player”, “received” and
 * “list-name” (strings), and “points”, “break-point” and “outcome” (integers). “changed” is emitted
 * after any change. The desk keeps each change at once. */
#define MUSTER_TYPE_DESK_ENTRY (muster_desk_entry_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskEntry, muster_desk_entry, MUSTER, DESK_ENTRY, GObject)

/* What was sent. */
MusterPost *muster_desk_entry_get_post (MusterDeskEntry *self);

/* Returns the new path of the desk's copy of that, to show or to open elsewhere; or NULL. */
char *muster_desk_entry_dup_path (MusterDeskEntry *self);

/* The text in which the remarks' lines count: the typed one, or else the post's; or NULL. */
const char *muster_desk_entry_get_text (MusterDeskEntry *self);

/* The army with the sender's own copy of its list, if it came as a file, a code or Muster's PDF. */
MusterArmyData *muster_desk_entry_get_sent_army (MusterDeskEntry *self);

/* Never NULL. It lasts until the next “changed”. */
MusterCheck *muster_desk_entry_get_check (MusterDeskEntry *self);

/* Returns the new army, under the event's terms and with the player's name, for a sheet, a
 * comparison or a battle; or NULL if nothing was read. */
MusterArmyData *muster_desk_entry_dup_army (MusterDeskEntry *self);

/* The player, or else the name of the file. */
const char *muster_desk_entry_get_title (MusterDeskEntry *self);

/* Empty if nobody knows. Setting an empty name goes back to the one that the entry gives. */
const char *muster_desk_entry_get_player (MusterDeskEntry *self);
void muster_desk_entry_set_player (MusterDeskEntry *self, const char *player);

/* As YYYY-MM-DD. The setter returns FALSE for what is no such date. */
const char *muster_desk_entry_get_received (MusterDeskEntry *self);
gboolean muster_desk_entry_set_received (MusterDeskEntry *self, const char *date);

/* The id of the list that the organiser says it is on; MUSTER_NO_LIST for none of the organiser's;
 * or NULL to leave it to Muster. */
#define MUSTER_NO_LIST ""
const char *muster_desk_entry_get_chosen_list (MusterDeskEntry *self);
void muster_desk_entry_choose_list (MusterDeskEntry *self, const char *id);

/* Text that is checked in place of what was sent, or NULL. Setting it takes a few milliseconds. */
const char *muster_desk_entry_get_typed (MusterDeskEntry *self);
void muster_desk_entry_set_typed (MusterDeskEntry *self, const char *text);

/* @row is an index into the check's book_rows. A tick lapses if its row changes. */
gboolean muster_desk_entry_is_ticked (MusterDeskEntry *self, guint row);
void muster_desk_entry_set_ticked (MusterDeskEntry *self, guint row, gboolean is_ticked);

/* Accepts the entry in spite of its findings. A NULL or empty @reason takes that back. If the army
 * or the findings then change, it is no longer accepted, and the reason stays for showing so. */
void muster_desk_entry_accept (MusterDeskEntry *self, const char *reason);
gboolean muster_desk_entry_is_accepted (MusterDeskEntry *self);
const char *muster_desk_entry_get_reason (MusterDeskEntry *self);

/* The translated name of its outcome, or “Accepted” or “Replaced”. */
const char *muster_desk_entry_get_verdict_name (MusterDeskEntry *self);

/* The same player's earlier entry, while the organiser has yet to say whether this one replaces it;
 * otherwise NULL. See muster_desk_settle(). */
MusterDeskEntry *muster_desk_entry_get_rival (MusterDeskEntry *self);

/* A replaced entry stays on the desk, but is left out of the table's file and the sheets. */
gboolean muster_desk_entry_is_replaced (MusterDeskEntry *self);
