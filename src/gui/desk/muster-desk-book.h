#pragma once

#include "desk/muster-desk-entry.h"

#include <adwaita.h>

/* The rows of an entry whose list the organiser lacks, to be ticked against the book. It is hidden
 * for any other entry. */
#define MUSTER_TYPE_DESK_BOOK (muster_desk_book_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskBook, muster_desk_book, MUSTER, DESK_BOOK, GtkBox)

/* Call it again after each change to @entry. */
void muster_desk_book_show (MusterDeskBook *self, MusterDeskEntry *entry);

/* Whether @entry has a list to adopt, and every row is ticked. */
gboolean muster_desk_book_may_adopt (MusterDeskEntry *entry);
