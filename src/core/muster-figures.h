#pragma once

#include "core/muster-verdict.h"

/* An army's points and ratings in words, for any game. The strings that are not const are new. */

/* Its notation, or else its name. */
const char *muster_rating_get_label (const MusterRating *rating);

/* Whether a rating is a figure of its own: not a flag, a printed claim or unknown. */
gboolean muster_roster_has_figure (const MusterRoster *roster, guint rating);

/* What the list prints for a derived rating if its rows come to something else; otherwise 0. */
int muster_roster_get_misprint (const MusterRoster *roster, guint rating);

/* Returns a figure as “VDT 14”, or “VDT 14, printed as 15”. */
char *muster_roster_dup_figure (const MusterRoster *roster, guint rating);

/* Whether the game measures an army by its first rating, as others do by points. */
gboolean muster_game_is_sized_by_rating (const MusterGame *game);

/* Returns “70 of 75 points”, or “70/75” if @brief. Without points: “VDT 16”, or “12 units”. */
char *muster_verdict_dup_size (const MusterVerdict *verdict, gboolean brief);

/* Where the rules give no budget, an army has none until its player sets one. */
gboolean muster_verdict_has_budget (const MusterVerdict *verdict);

/* Returns the new text “12 units”, or for a collection “12 cards”. */
char *muster_game_count_units (const MusterGame *game, int n_units);

/* The few letters that stand for a type in a narrow column. */
const char *muster_type_get_tag (const MusterType *type);
