#pragma once

#include "desk/muster-desk.h"

/* What leaves the desk. @entries, of MusterDeskEntry, is the desk or a sorted view of it. */

/* Returns the new reply to the entry's player, as plain text: the verdict, and what to change. The
 * search for the smallest changes is given up after a fifth of a second. */
char *muster_desk_write_reply (MusterDesk *desk, MusterDeskEntry *entry);

/* Returns the table as new CSV, with a line for each player who has yet to send a list. */
char *muster_desk_write_csv (MusterDesk *desk, GListModel *entries);

/* Returns a new array of MusterVerdict, for MusterPrintout.armies. It leaves out the entries that
 * are replaced, and those that have not been checked unless they are accepted, as their sheets
 * would say “Legal”. @n_left_out, which may be NULL, counts the second kind. */
GPtrArray *muster_desk_collect_sheets (GListModel *entries, guint *n_left_out);
