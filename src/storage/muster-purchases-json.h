#pragma once

#include "core/muster-army-data.h"
#include "storage/muster-json-reader.h"

/* Reads the member “purchases” of @object into an unshared army. */
void muster_purchases_read (MusterArmyData *army, const MusterJson *object);

/* Adds that member to @object. */
void muster_purchases_write (const MusterArmyData *army, JsonObject *object);
