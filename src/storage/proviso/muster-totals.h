#pragma once

#include "storage/proviso/muster-proviso.h"

/* What a list's rows come to, in a game whose ratings are derived from them. Every string here is
 * new and translated. Totals are empty in any other game. */

/* A derived rating of the army as listed, before any option. */
int muster_totals_get_rating (MusterList *list, guint rating);

/* “8 units · VDT 14, printed as 15 · Breaks at 7”. */
char *muster_totals_describe (MusterList *list);

/* What the switch or the choice @id does to those: “8 → 7 units · VDT 16 → 15 · Breaks at 8”. */
char *muster_totals_describe_option (MusterList *list, const char *id);

/* muster_proviso_explain() for a proviso as it is saved, with each swap and what it comes to. */
char *muster_totals_explain (const MusterProviso *proviso);
