#pragma once

#include "desk/muster-checker.h"
#include "share/share-support.h"

/* What buys just 75 points of Lombards. */
#define LOMBARD_PURCHASES "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': true"

/* That army as a player might type it, after its name. */
#define LOMBARD_ROWS                                                                               \
  "CR H4 L2 BP 6 Init 5\n"                                                                         \
  "Core:\n"                                                                                        \
  "2 HC(d) * 5[1]0 +1 Lances\n"                                                                    \
  "4 HC(d!) * 4[1]0 +1 Lances\n"                                                                   \
  "2 SI 2[1]1 +2 Bows\n"                                                                           \
  "Bonus:\n"                                                                                       \
  "1 HC(d) * 5[1]0 +1 Lances 11\n"                                                                 \
  "3 HC(d!) * 4[1]0 +1 Lances 27\n"                                                                \
  "4 FT * 5[1]1 +1 Spears/Bows 32\n"                                                               \
  "2 SI 2[1]1 +2 Bows 4\n"                                                                         \
  "1 veteran unit 1\n"
#define LOMBARD_TEXT "Later Lombard Kingdom, 712-774 AD\n" LOMBARD_ROWS

/* An entry on a list that is like none of Muster's: 60 points, and a listed break point of 2. */
#define ISLANDER_TEXT                                                                              \
  "Atlantean Islanders\n"                                                                          \
  "CR H3 L3 BP 4 Init 4\n"                                                                         \
  "Core:\n"                                                                                        \
  "4 PH * 8[0]0 +1 Tridents\n"                                                                     \
  "2 CAM 3[0]0 +0 Nets\n"                                                                          \
  "Bonus:\n"                                                                                       \
  "4 PH * 8[0]0 +1 Tridents 44\n"                                                                  \
  "2 CAM 3[0]0 +0 Nets 16\n"                                                                       \
  "Total: 60\n"

/* Returns a new event of 75 points, for lists of any status. */
MusterEvent *desk_new_event (void);

/* These return new checks of the first army in what was sent. */
MusterCheck *desk_check_bytes (MusterEvent *event, GBytes *contents);
MusterCheck *desk_check_text (MusterEvent *event, const char *text);

/* Returns the new text of an army's file. */
char *desk_format_army (const MusterArmyData *army);

/* Returns a new PDF of no army of Muster's, with a line on its page for each of @text's. */
GBytes *desk_print_text (const char *text);

/* Returns a new PDF with the pages of @shown, which carries @carried. */
GBytes *desk_forge_pdf (MusterArmyData *shown, MusterArmyData *carried);

gboolean desk_has_pdftotext (void);

/* The first remark of that id, or NULL. */
const MusterRemark *desk_find_remark (const MusterCheck *check, const char *id);

/* On failure, these print the remarks. */
void desk_assert_outcome (const MusterCheck *check, MusterOutcome outcome);
void desk_assert_remark (const MusterCheck *check, const char *id, const char *words);
