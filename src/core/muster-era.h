#pragma once

#include <glib.h>

/* Returns a copy of the typed years @text with “BC” and “AD” in place of the user’s words for them,
 * so that years are read as they are shown. */
char *muster_era_put_in_english (const char *text);
