#pragma once

#include "gui/editor/restrictions/muster-proviso-patterns.h"

#include <adwaita.h>

/* The sections of a restriction's form. Each fills an empty box with cards, whose buttons remove a
 * part through the actions of MusterProvisoForm. */

/* The troops and figures, in the order of the sentence. */
void
muster_proviso_fill_rule (GtkBox *box, MusterProviso *proviso, const MusterProvisoPattern *pattern);

void muster_proviso_fill_choices (GtkBox *box, MusterProviso *proviso);
void muster_proviso_fill_condition (GtkBox *box, MusterProviso *proviso);
