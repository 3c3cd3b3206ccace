#pragma once

#include "core/battle/muster-log-entry.h"

/* Returns the new entry in @text, which has passed muster_json_check() and is used up. @name, which
 * may be NULL, is the key under which it stands. Every change is within its field's range. */
MusterLogEntry *
muster_log_entry_read (char *text, const char *name, const MusterGame *game, GError **error);

/* Appends the entry as one line, without its end. */
void muster_log_entry_write (const MusterLogEntry *entry, const MusterGame *game, GString *text);
