#pragma once

#include <glib.h>

/* Sets the locale and the text domain. Every program calls it first. */
void muster_init_locale (void);

/* Whether @text is NULL or empty. */
gboolean muster_text_is_empty (const char *text);

/* Frees the string in @field, and puts a copy of @text there, or an empty string for NULL. */
void muster_text_assign (char **field, const char *text);

/* Appends @text, after @separator unless @string is empty. An empty @text adds nothing. */
void muster_text_join (GString *string, const char *separator, const char *text);

/* Returns a new string in which line breaks and other control characters are spaces. */
char *muster_text_to_line (const char *text);

/* Returns a new string with at most the first @max_characters of @text. */
char *muster_text_cut (const char *text, int max_characters);

/* Orders the elements of an array of strings by their bytes. */
int muster_text_compare_elements (gconstpointer a, gconstpointer b);

/* Returns a new string without case or accents, for muster_text_matches(). */
char *muster_text_fold (const char *text);

/* The same with only the letters and digits, and one space between words. */
char *muster_text_to_words (const char *text);

/* Whether @folded_text holds every word of @folded_query. */
gboolean muster_text_matches (const char *folded_text, const char *folded_query);

/* Whether @text is a day of the calendar, as YYYY-MM-DD. */
gboolean muster_text_is_date (const char *text);

/* Returns such a date as a new string in the locale's way, or NULL if it is none. */
char *muster_text_format_date (const char *date);

/* Returns a new name for a file, safe on any file system, made from what a player typed.
 * @extension may be NULL. */
char *muster_text_to_file_name (const char *text, const char *extension);
