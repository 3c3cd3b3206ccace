#pragma once

#include "import/muster-reading.h"
#include "model/samples.h"

#define TEXT_HEADER "Hill Kings CR: H:4; L:3; BP:2; Init:5\n"

/* Returns the new text of a file in tests/text/corpus. */
char *text_load (const char *name);

/* These return a new reading, which must succeed. */
MusterReading *text_read (const char *text);
MusterReading *text_read_with (const char *text, const MusterAnswer *answer);

/* The first part's list. */
MusterList *text_get_list (const MusterReading *reading);

/* Returns the first part as a new text in the submission format. */
char *text_format (const MusterReading *reading);

/* The first doubt of that kind, or NULL. */
const MusterDoubt *text_find_doubt (const MusterReading *reading, const char *id);
