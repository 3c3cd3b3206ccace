#pragma once

#include <glib.h>

/* Returns what @command prints when it is given @pdf, about which it must have no complaint. */
char *read_pdf (GBytes *pdf, const char *command);

/* The text in the order that it was drawn, with single spaces for all that is blank. */
char *read_text (GBytes *pdf);

/* Asserts that every word is where a printer can put it, and clear of the others. */
void assert_tidy (GBytes *pdf);
