#pragma once

#include <glib.h>

/* Returns the words on a PDF's pages as new UTF-8, by way of poppler's pdftotext. If that is not
 * installed, the error is MUSTER_ERROR_NOT_FOUND. It blocks for at most ten seconds. */
char *muster_pdf_text_read (GBytes *contents, GError **error);
