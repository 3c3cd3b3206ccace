#pragma once

#include <adwaita.h>

/* One thing in a review, which may be ticked or may ask a question. Every text is plain.
 *
 * “answered” is emitted when the tick or the answer has changed. */
#define MUSTER_TYPE_REVIEW_ROW (muster_review_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterReviewRow, muster_review_row, MUSTER, REVIEW_ROW, GtkListBoxRow)

#define MUSTER_REVIEW_UNANSWERED (-1)

/* @detail may be NULL. */
MusterReviewRow *muster_review_row_new (const char *title, const char *detail);
void muster_review_row_set_detail (MusterReviewRow *self, const char *detail);

/* Shows a sign that it is in order, or that it needs attention. The detail must say so too. */
void muster_review_row_mark (MusterReviewRow *self, gboolean is_in_order);

/* Puts @text under the detail, folded away under @label if it is long. */
void muster_review_row_add_lines (MusterReviewRow *self, const char *label, const char *text);

/* Setting the tick gives the row one. */
void muster_review_row_set_ticked (MusterReviewRow *self, gboolean is_ticked);
gboolean muster_review_row_is_ticked (MusterReviewRow *self);

/* Gives the row a menu of @answers, an array of strings that it keeps a reference to. */
void muster_review_row_ask (MusterReviewRow *self, GPtrArray *answers, int answer);
void muster_review_row_set_answer (MusterReviewRow *self, int answer);
int muster_review_row_get_answer (MusterReviewRow *self);
