#pragma once

#include "core/muster-text.h"
#include "core/muster-verdict.h"

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” is not in: %s", G_STRLOC, part, text);                                    \
  }                                                                                                \
  G_STMT_END

/* Starts GLib's test framework, with folders of its own for each test, and Muster. */
void test_init (int *argc, char ***argv);

/* Returns a new army on a catalogue list. @purchases are the members of an army file's “purchases”
 * with single quotes for double ones, as in “'b1': 2, 'veteran': 'c1'”. */
MusterArmyData *test_new_army (const char *list_id, const char *purchases);

/* Returns the new sheet of @army, judged by its own rule values. */
MusterSheet *test_build_sheet (MusterArmyData *army);

/* Returns a new array of every game's lists. */
GPtrArray *test_get_lists (void);

/* A value that @slot can hold, mostly a small one. */
int test_random_purchase (GRand *rand, const MusterList *list, const MusterSlot *slot);

/* Returns a new army, legal or not, on any list and with awkward texts. */
MusterArmyData *test_new_random_army (GRand *rand);
