#pragma once

#include "gui/table/muster-tabletop.h"
#include "storage/muster-library.h"

#include <adwaita.h>

/* The library beside the open army. */
#define MUSTER_TYPE_WINDOW (muster_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

MusterWindow *muster_window_new (GtkApplication *application, MusterLibrary *library);

MusterLibrary *muster_window_get_library (MusterWindow *self);

/* The open entry, or NULL. */
MusterEntry *muster_window_get_entry (MusterWindow *self);

/* Opens @entry, and takes the player to it. */
void muster_window_show_entry (MusterWindow *self, MusterEntry *entry);

/* Takes the player to the page of the event of that id, if the library has it. */
void muster_window_show_event (MusterWindow *self, const char *id);

/* Puts a battle on the table, which takes the whole window. */
void muster_window_show_battle (MusterWindow *self, MusterBattleFile *file);

/* The battle on the table, or NULL. */
MusterTabletop *muster_window_get_tabletop (MusterWindow *self);

/* Opens an army, a battle, a list, an event or a club pack, or says why it cannot. */
void muster_window_open_file (MusterWindow *self, GFile *file);

/* Opens the army that was open last time, and the battle if one was on the table. */
void muster_window_restore (MusterWindow *self);
