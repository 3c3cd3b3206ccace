#pragma once

#include "core/muster-army-data.h"

#include <adwaita.h>

/* The notes of an army's list, and the player's own, which it edits through “army.set-notes”. */
#define MUSTER_TYPE_NOTES (muster_notes_get_type ())
G_DECLARE_FINAL_TYPE (MusterNotes, muster_notes, MUSTER, NOTES, GtkBox)

void muster_notes_show (MusterNotes *self, const MusterArmyData *army);
void muster_notes_focus (MusterNotes *self);
