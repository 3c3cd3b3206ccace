#pragma once

#include "core/muster-army-data.h"
#include "storage/muster-json-reader.h"

/* Reads the member “line” of @object, if it has one, into an unshared army. */
void muster_postings_read (MusterArmyData *army, const MusterJson *object);

/* Adds that member to @object, if the army remembers a line. */
void muster_postings_write (const MusterArmyData *army, JsonObject *object);
