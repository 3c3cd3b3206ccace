#pragma once

#include "core/muster-list.h"

/* What the player is looking for in the catalogue. A part that is NULL or unknown matches all. */
typedef struct
{
  const MusterGame *game;
  const char *folded_words;
  const MusterTerm *edition;
  const char *period;
  int year;
  gboolean tournament_only;
} MusterListQuery;

/* Reads “1066”, “200 BC” or “-200”; anything else is MUSTER_UNKNOWN. */
int muster_list_query_parse_year (const char *text);

/* The words are sought in the list's name, periods and rows. An undated list suits any year. */
gboolean muster_list_query_matches (const MusterListQuery *self, const MusterList *list);

/* The first game other than its own that has a built-in list with the query's words, or NULL. */
const MusterGame *muster_list_query_find_elsewhere (const MusterListQuery *self);

/* Higher for a better match: one that has the year, or the words in its name alone. */
int muster_list_query_rank (const MusterListQuery *self, const MusterList *list);
