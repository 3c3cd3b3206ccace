#pragma once

#include <glib.h>

/* While one lives, its thread's words and numbers are those of no locale. It is for what programs
 * read. */
typedef struct MusterEnglish MusterEnglish;

MusterEnglish *muster_english_begin (void);
void muster_english_end (MusterEnglish *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterEnglish, muster_english_end)
