#pragma once

#include "core/muster-army-data.h"
#include "share/muster-wire.h"

/* Armies' whole files, lists included, compressed as the body of a code. */

#define MUSTER_PARCEL_LABEL "file"

/* Appends @armies, of MusterArmyData, to @body. */
gboolean muster_parcel_write (const GPtrArray *armies, GByteArray *body, GError **error);

/* Returns the new code that holds @armies and nothing else. */
char *muster_parcel_encode (const GPtrArray *armies, GError **error);

/* Returns a new array of at least one MusterArmyData. */
GPtrArray *muster_parcel_read (const MusterWire *body, GError **error);

/* Returns the new contents, with a NUL after them, of the zlib stream that @data begins with; or
 * NULL if it is damaged or too long. It takes the bytes that it made from @allowance. */
GBytes *muster_parcel_inflate (const guint8 *data, gsize size, gsize *allowance);
