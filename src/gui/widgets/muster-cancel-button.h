#pragma once

#include <gtk/gtk.h>

/* “Cancel” in a dialog's header bar, which closes it. In a narrow window it is a cross, to leave
 * room for the title. */
#define MUSTER_TYPE_CANCEL_BUTTON (muster_cancel_button_get_type ())
G_DECLARE_FINAL_TYPE (MusterCancelButton, muster_cancel_button, MUSTER, CANCEL_BUTTON, GtkBox)

/* For when leaving no longer cancels anything. @label has a mnemonic. */
void muster_cancel_button_set_label (MusterCancelButton *self, const char *label);
