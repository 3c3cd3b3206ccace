#pragma once

#include "support.h"

#define LOMBARDS "armati/lombard-later-712-774"
#define ILKHANIDS "armati/ilkhanid-iraqi-iranian"
#define NUMIDIANS "armati/aa-numidians"

#define spin_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* These return the new text of any file, and of one in tests/data. */
char *sample_read_path (const char *path);
char *sample_read (const char *name);

/* The same, with the first @before, which must be there, replaced. In both texts single quotes
 * stand for double ones. */
char *sample_edit (const char *name, const char *before, const char *after);

/* Writes a file into the test's own folder, and returns its new path. */
char *sample_write (const char *name, const char *contents, gssize length);

/* Returns a new army, or NULL. */
MusterArmyData *sample_parse_army (const char *text, GError **error);

/* Returns a new army on list-v1.json. @purchases are as for test_new_army(). */
MusterArmyData *sample_new_army (const char *purchases);

const MusterRule *sample_get_rule (const char *id);

/* Returns new Armati values, of which one is set. */
MusterRuleValues *sample_new_rules (const char *id, const char *value, MusterRuleState state);

/* Gives an unshared army a value of its own. */
void sample_set_rule (MusterArmyData *army, const char *id, const char *value);

void sample_assert_file_holds (const char *path, const char *expected);

/* A signal's handler, to be connected swapped. */
void sample_count (guint *counter);
