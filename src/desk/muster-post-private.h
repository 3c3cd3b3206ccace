#pragma once

#include "desk/muster-post.h"

/* Returns a submission that the post owns, to be filled in. */
MusterSubmission *muster_post_add_submission (MusterPost *self, MusterLetter *letter, guint line);

/* Makes @text the post's, and finds the armies in it. */
void muster_post_read_text (MusterPost *self, const char *text);

/* Keeps the first cause. */
void muster_post_fail (MusterPost *self, const char *trouble);
