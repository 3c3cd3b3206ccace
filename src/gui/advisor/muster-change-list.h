#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* Fills @box, which is vertical, with a line and a glyph for each thing that @suggestion changes in
 * the army of @verdict. Returns them as new text, for screen readers. */
char *muster_change_list_show (GtkBox *box,
                               const MusterSuggestion *suggestion,
                               const MusterVerdict *verdict);
