#pragma once

#include "gui/upgrade/muster-review-row.h"

/* Shows what a change would do, in sections of rows, before the player accepts it. Every text is
 * plain, but for the labels of buttons, which have mnemonics. */
#define MUSTER_TYPE_REVIEW_WINDOW (muster_review_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterReviewWindow, muster_review_window, MUSTER, REVIEW_WINDOW, AdwWindow)

/* What the window is about. Each function is given the window's data. */
typedef struct
{
  void (*update) (gpointer data); /* when the window is presented, and after each answer */
  void (*accept) (gpointer data); /* which closes the window, if it is done */
  GDestroyNotify free;
} MusterReviewFuncs;

/* @funcs are static. */
MusterReviewWindow *muster_review_window_new (GtkWindow *parent,
                                              const char *title,
                                              const char *subtitle,
                                              const MusterReviewFuncs *funcs,
                                              gpointer data);
void muster_review_window_present (MusterReviewWindow *self);

/* Adds a section, which is in view while it has rows. Both texts may be NULL. */
GtkListBox *
muster_review_window_add_section (MusterReviewWindow *self, const char *title, const char *intro);
void muster_review_window_add_widget (MusterReviewWindow *self, GtkWidget *widget);

/* Gives a section a button that ticks all of its rows, or none. */
void muster_review_section_offer_all (GtkListBox *section);

MusterReviewRow *
muster_review_section_add (GtkListBox *section, const char *title, const char *detail);
void muster_review_section_append (GtkListBox *section, GtkWidget *row);
void muster_review_section_clear (GtkListBox *section);

/* Adds a row for each subject of an array of MusterDifference. */
void muster_review_section_add_differences (GtkListBox *section, const GPtrArray *differences);

/* Says at the foot what accepting would do, or with no @can_accept why it cannot be done yet. */
void muster_review_window_set_status (MusterReviewWindow *self,
                                      const char *status,
                                      const char *accept_label,
                                      gboolean can_accept);

/* For when leaving no longer cancels anything. */
void muster_review_window_set_cancel_label (MusterReviewWindow *self, const char *label);

/* Puts a second way out at the foot. @chosen is given the window's data. */
void muster_review_window_offer (MusterReviewWindow *self, const char *label, GCallback chosen);
