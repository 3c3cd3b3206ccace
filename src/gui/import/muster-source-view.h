#pragma once

#include "import/muster-reading.h"

#include <gtk/gtk.h>

/* The text of a list, with its lines numbered and the doubtful ones marked. Its parent is a
 * GtkScrolledWindow. */
#define MUSTER_TYPE_SOURCE_VIEW (muster_source_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterSourceView, muster_source_view, MUSTER, SOURCE_VIEW, GtkTextView)

/* Lines are from 0. Of several marks on one, the first of the gravest is shown. @glyph is static.
 */
void muster_source_view_mark (MusterSourceView *self,
                              guint line,
                              MusterDoubtLevel level,
                              const char *glyph);
void muster_source_view_clear_marks (MusterSourceView *self);

guint muster_source_view_get_line (MusterSourceView *self);
void muster_source_view_go_to_line (MusterSourceView *self, guint line);

char *muster_source_view_dup_text (MusterSourceView *self);

/* Replaces the text in a step that can be undone, and goes to its start. */
void muster_source_view_replace (MusterSourceView *self, const char *text);
