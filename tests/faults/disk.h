#pragma once

#include <glib.h>

/* A tiny file system that really fills up, in a mount namespace that only this process and its
 * children see. */

/* Call it before there are threads. It does nothing where the system does not allow it. */
void disk_init (void);

/* Puts the present test's data on such a disk, or else skips the test and returns FALSE. */
gboolean disk_mount (void);
void disk_unmount (void);

void disk_fill (void);
void disk_make_room (void);

/* For this process alone. */
void disk_set_read_only (gboolean is_read_only);
