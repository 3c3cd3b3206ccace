#pragma once

#include <gio/gio.h>

/* The app's settings, which live as long as the program. */
GSettings *muster_settings_get (void);
