#pragma once

#include "core/muster-army-data.h"

/* An entry as new text for a narrow pane. */

/* Closes up the columns of a table that would wrap beyond reading. Each line keeps its number. */
char *muster_desk_text_narrow (const char *text);

/* The sheet of an army that came as a file or a code, which are not for reading. */
char *muster_desk_text_write_army (MusterArmyData *army);
