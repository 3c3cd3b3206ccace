#pragma once

#include "core/muster-list.h"

#include <json-glib/json-glib.h>

#define MUSTER_LIST_FORMAT "muster-list"
#define MUSTER_LIST_VERSION 1

/* These bound the work of reading and judging any list, and keep every total within an int. */
#define MUSTER_MAX_ROWS 500
#define MUSTER_MAX_SLOTS 1000
#define MUSTER_MAX_ITEMS 200
#define MUSTER_MAX_LIST_TEXT_LENGTH 2000

/* Returns a new list, whose origin is still to be set. @name, which may be NULL, is the key under
 * which @node stands in its file. The format is in docs/list-format.md. */
MusterList *muster_list_read (JsonNode *node, const char *name, GError **error);
