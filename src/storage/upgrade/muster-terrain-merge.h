#pragma once

#include "storage/upgrade/muster-match.h"

#include <json-glib/json-glib.h>

/* Gives @json, of the earlier list, the terrain of @fresh, where the text gave any. Either may lose
 * the option by which an army names a core piece that its text left open. */
void muster_list_merge_terrain (const MusterMatch *match, JsonObject *json, JsonObject *fresh);
