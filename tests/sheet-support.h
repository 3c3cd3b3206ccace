#pragma once

#include "support.h"

#include "share/muster-printout.h"

/* How often @part stands in @text. */
guint count_in (const char *text, const char *part);

/* Returns @text over and over, as a new string of @length characters. */
char *repeat_text (const char *text, guint length);

/* Returns a new army on the list in @json, which has single quotes for double ones. */
MusterArmyData *new_army_on (const char *json);

/* Confirms a rule value of @army. */
void confirm_rule (MusterArmyData *army, const char *id, int value);

/* Returns a new array with a whole, legal army on each list. */
GPtrArray *load_legal_armies (void);

/* An army in which every name and figure is as large as a file allows. */
MusterArmyData *new_extreme_army (void);

/* An army with @n of every bonus row, and one with @n_units in all. */
MusterArmyData *new_horde (const char *list_id, int n);
MusterArmyData *new_army_of (const char *list_id, int n_units);

/* Returns a new PDF of @sheet, which it frees. */
GBytes *print_sheet (MusterSheet *sheet, MusterPaper paper);

/* Returns a new file, or NULL if the format is refused for this kind of sheet. */
GBytes *
try_printout (MusterArmyData *army, const char *kind_id, MusterFormatId format, MusterPaper paper);
