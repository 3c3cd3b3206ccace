#pragma once

#include "gui/editor/restrictions/muster-proviso-patterns.h"

#include <adwaita.h>

/* The form of one restriction, effect, option or rule on divisions, above the sentence that it
 * makes. “changed” is emitted whenever the player changes the proviso. */
#define MUSTER_TYPE_PROVISO_FORM (muster_proviso_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterProvisoForm, muster_proviso_form, MUSTER, PROVISO_FORM, GtkBox)

/* Takes @proviso. */
MusterProvisoForm *muster_proviso_form_new (MusterProviso *proviso,
                                            const MusterProvisoPattern *pattern);

MusterProviso *muster_proviso_form_get_proviso (MusterProvisoForm *self);

/* Shows why the form could not be saved, until it next changes. */
void muster_proviso_form_show_error (MusterProvisoForm *self, const char *message);
