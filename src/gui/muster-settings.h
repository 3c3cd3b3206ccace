#pragma once

#include <gio/gio.h>

/* The app's settings, which live as long as the program. */
GSettings *muster_settings_get (void);

/* The path of the army that was open last, as a new string, empty if there was none. */
char *muster_settings_dup_last_army (void);
void muster_settings_set_last_army (const char *path);
