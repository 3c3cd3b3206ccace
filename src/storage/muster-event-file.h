#pragma once

#include "core/muster-event.h"
#include "storage/muster-json-reader.h"

/* The format is in docs/file-formats.md. All of these may be called from any thread. */
#define MUSTER_EVENT_FORMAT "muster-event"
#define MUSTER_EVENT_VERSION 1
#define MUSTER_EVENT_EXTENSION "json"

/* Whether @contents say that they are an event, sound or not. */
gboolean muster_event_file_sniff (GBytes *contents);

/* Returns a new event. Errors give the place and the cause. */
MusterEvent *muster_event_file_parse (GBytes *contents, GError **error);

/* Returns the new contents of the event's file, or NULL if they could not be read back. */
GBytes *muster_event_file_format (const MusterEvent *event, GError **error);

/* Its errors name the file too. */
MusterEvent *muster_event_file_load (const char *path, GError **error);

/* The terms alone, as an army's file holds them. The first returns NULL if it fails at @object. */
MusterEvent *muster_event_terms_read (const MusterJson *object);
JsonObject *muster_event_terms_write (const MusterEvent *event);
