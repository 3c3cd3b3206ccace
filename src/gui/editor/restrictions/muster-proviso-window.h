#pragma once

#include "storage/muster-list-draft.h"
#include "storage/proviso/muster-proviso.h"

#include <adwaita.h>

/* The dialog that adds or edits a restriction, as one step of a draft.
 *
 * “lost” is emitted with a GPtrArray of the texts that went with a removed choice, and
 * “variants-wanted” when the player asks for what is made in a row's own form. */
#define MUSTER_TYPE_PROVISO_WINDOW (muster_proviso_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterProvisoWindow, muster_proviso_window, MUSTER, PROVISO_WINDOW, AdwWindow)

/* Begins with the chooser of kinds. Takes @note, which may be NULL, and settles it at the end. */
GtkWindow *
muster_proviso_window_new_to_add (GtkWidget *parent, MusterListDraft *draft, MusterProviso *note);

/* Takes @proviso. */
GtkWindow *muster_proviso_window_new_to_edit (GtkWidget *parent,
                                              MusterListDraft *draft,
                                              MusterProviso *proviso);
