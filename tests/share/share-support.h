#pragma once

#include "share/muster-delivery.h"
#include "share/muster-printout.h"
#include "support.h"

#define LOMBARDS "armati/lombard-later-712-774"

/* These return a new army. A full one has all that its list offers, up to each row's limit. */
MusterArmyData *share_new_full_army (MusterList *list);
MusterArmyData *share_new_random_army (GRand *rand, MusterList *list);
MusterArmyData *share_new_lombards (void);
MusterArmyData *share_new_on_own_list (void);

/* Returns the new export of @armies, which end with NULL, as the sheet called @kind. */
GBytes *share_export (const char *kind, MusterFormatId format, MusterArmyData *const *armies);
char *share_export_text (MusterArmyData *army, MusterFormatId format);

/* Asserts that @contents open as @armies without their notes, and as nothing else. */
void share_assert_opens_as (GBytes *contents, MusterArmyData *const *armies);
void share_assert_text_opens_as (const char *text, MusterArmyData *army);

/* Returns the new contents of a file in tests/data. */
GBytes *share_read_sample (const char *name);

/* Returns a new copy of @text in which the first @before, which must be there, is @after. */
char *share_replace (const char *text, const char *before, const char *after);

/* Changes, drops or cuts off a few of the bytes. */
void share_mutate (GRand *rand, GByteArray *bytes);
