#pragma once

#include <glib.h>

/* The cells that @text, which may be NULL, takes in a monospaced font: two for a wide character,
 * and none for a combining one. */
int muster_monospace_measure (const char *text);

/* Returns new lines of at most @width cells, broken at spaces where there are any. An empty or
 * NULL @text has no lines. */
GStrv muster_monospace_wrap (const char *text, int width);
