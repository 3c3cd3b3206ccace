#pragma once

#include "import/muster-reader.h"

/* What any game's text says of a list as a whole: its name, its years and its source. Muster writes
 * them in English, whatever the locale, so that any copy of it reads them back. */

#define MUSTER_ERA_PATTERN "(?:\\s*(b\\.? ?c\\.?(?:e\\.?)?)|\\s*a\\.? ?d\\.?|\\s*c\\.?e\\.?)"
#define MUSTER_YEAR_PATTERN "(?:(?:c\\.|ca\\.|a\\.?d\\.?) ?)?(\\d{1,4})" MUSTER_ERA_PATTERN "?"
#define MUSTER_SPAN_PATTERN                                                                        \
  "(?<!\\w)" MUSTER_YEAR_PATTERN "\\s*(?:-|to)\\s*" MUSTER_YEAR_PATTERN "(?!\\w)"

/* Takes the years from a match of MUSTER_SPAN_PATTERN, unless they run backwards. */
void muster_years_set (MusterYears *self, const MusterCaptures *span);

/* Reads the years in @name, and blanks them if they end it. */
void muster_years_take (MusterYears *self, char *name);

/* Returns a new string, empty if they are not known. */
char *muster_years_write (const MusterYears *self);

/* It borrows its strings, which are NULL until they have been read. */
typedef struct
{
  const char *name;
  MusterYears years;
  const char *source;
  const char *page;
  const char *url;
} MusterHeading;

/* Reads “AMAZON TRIBES 1350-1540 AD” as a name and years, and a name in quotes as it stands. */
void muster_heading_read_title (MusterHeading *self, const char *title, GStringChunk *strings);

/* Reads a book and a page, an address, or both. */
void muster_heading_read_source (MusterHeading *self, const char *text, GStringChunk *strings);

/* Returns the new JSON of a list with no rows. The lack of a name is remarked on at @line. */
JsonObject *muster_heading_to_json (const MusterHeading *self, MusterReading *reading, guint line);

/* Returns a new title that reads as the list's name and years, and never begins with a digit. */
char *muster_heading_write_title (const MusterList *list);

/* Appends a line “Note: …” for each of the list's notes, and “Gap: …” for each gap. */
void muster_heading_append_notes (GString *text, const MusterList *list);

/* Appends the line “Source: …”, if the list names one. */
void muster_heading_append_source (GString *text, const MusterList *list);

/* Appends the line “@label: @words”, in the characters that a reader keeps. */
void muster_text_append_fact (GString *text, const char *label, const char *words);
