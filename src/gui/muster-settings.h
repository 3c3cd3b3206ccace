#pragma once

#include <gio/gio.h>

/* The app's settings, which live as long as the program. */
GSettings *muster_settings_get (void);

/* For a key that holds a file's path, which is empty for none. The string is new. */
char *muster_settings_dup_path (const char *key);
void muster_settings_set_path (const char *key, const char *path);
