#pragma once

#include "gui/table/muster-tabletop.h"

/* One line that asks for an unknown rule value, and can be waved away. */
#define MUSTER_TYPE_ASKED_LINE (muster_asked_line_get_type ())
G_DECLARE_FINAL_TYPE (MusterAskedLine, muster_asked_line, MUSTER, ASKED_LINE, GtkBox)

/* @tabletop is borrowed. */
void
muster_asked_line_show (MusterAskedLine *self, MusterTabletop *tabletop, const MusterRule *rule);
