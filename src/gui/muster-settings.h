#pragma once

#include "core/muster-game.h"

#include <gio/gio.h>

/* The app's settings, which live as long as the program. */
GSettings *muster_settings_get (void);

/* The game that the player chose last, or else the first. */
const MusterGame *muster_settings_get_game (void);
void muster_settings_set_game (const MusterGame *game);

/* For a key that holds a file's path, which is empty for none. The string is new. */
char *muster_settings_dup_path (const char *key);
void muster_settings_set_path (const char *key, const char *path);

/* Whether the player has declined the official amendment to an own list. */
gboolean muster_settings_get_kept_as_printed (const char *list_id);
void muster_settings_set_kept_as_printed (const char *list_id, gboolean is_kept);
