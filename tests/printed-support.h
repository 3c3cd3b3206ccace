#pragma once

#include "format-readers.h"
#include "pdf-support.h"
#include "sheet-support.h"

/* Markup of every format, and a formula. */
#define HOSTILE "=1 <b>&amp;|*x*`y` %s Ἀθῆναι"

/* Returns the new words of a sheet in any format but a picture or a code, with single spaces. */
char *read_printout (MusterArmyData *army, const char *kind_id, MusterFormatId format);

/* Writes each of the game's sheets in every format that can hold it. A PDF has at most @most_pages
 * on either paper, and what carries the army opens as the same army. */
void assert_prints_everything (MusterArmyData *army, guint most_pages);

/* Each sheet is tidy as a PDF, and those that have other formats hold @text unchanged. */
void assert_keeps_text (MusterArmyData *army, const char *text);
