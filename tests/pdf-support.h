#pragma once

#include <glib.h>

/* Returns what @command prints when it is given @pdf, about which it must have no complaint. */
char *read_pdf (GBytes *pdf, const char *command);

/* Returns a new copy of @text with single spaces for all that is blank. */
char *squeeze_blanks (const char *text);

/* The text in the order that it was drawn, squeezed likewise. */
char *read_text (GBytes *pdf);

/* Asserts that every word is where a printer can put it, and clear of the others. */
void assert_tidy (GBytes *pdf);

/* Asserts that each font is embedded, cut down and mapped to Unicode. */
void assert_fonts_embedded (GBytes *pdf);

typedef struct
{
  char text[32]; /* cut short, if need be */
  guint page;    /* from 0 */
  double left, top, right, bottom;
} PdfWord;

/* Returns a new array of every word, with its place in points. */
GArray *read_words (GBytes *pdf);
