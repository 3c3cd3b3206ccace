#pragma once

#include "storage/proviso/muster-proviso.h"

/* Every string here is new and translated. */

/* The sentence that the form's values make, with the player's names for troops. It is empty while a
 * figure is blank. */
char *muster_proviso_compose (const MusterProviso *self);

/* The same with every row spelt out, which is just what Muster checks. */
char *muster_proviso_explain (const MusterProviso *self);

/* The sentence that players see, or an option's name, which its swaps give if it has none. */
char *muster_proviso_dup_text (const MusterProviso *self);

/* A switch or a choice as a condition names it: “Date: 711 to 714”. */
char *muster_proviso_name_option (const MusterList *list, const char *id);

/* A choice's own name, or else its years or what it brings in. */
char *muster_proviso_name_choice (const MusterProvisoChoice *choice);
