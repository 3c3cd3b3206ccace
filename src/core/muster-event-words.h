#pragma once

#include "core/muster-event.h"

/* An event in the player's language. Every string returned is new. */

/* One of an event's terms, as “Points” and “75”. */
typedef struct
{
  const char *id;
  char *title;
  char *text;
} MusterEventTerm;

/* Returns a new array of MusterEventTerm: what the event sets, without its name. */
GArray *muster_event_list_terms (const MusterEvent *self);

/* Has those of @terms that count lists name them instead, from among @lists. */
void muster_event_name_exceptions (const MusterEvent *self, GArray *terms, const GPtrArray *lists);

/* How many of @lists the event allows, and how many are in doubt. */
char *muster_event_count_lists (const MusterEvent *self, const GPtrArray *lists);

/* A short line on a list that the event does not rule out: its years, and how it comes to be in. */
char *muster_event_caption_list (const MusterEvent *self, const MusterList *list);

/* Reads two years, each as “1066”, “200 BC” or “-200”, or two empty texts for none. */
gboolean muster_event_parse_years (const char *first, const char *last, MusterYears *years);

/* Returns one of @years as that reads it; empty if they are not known. */
char *muster_event_spell_year (const MusterYears *years, int year);

/* Returns the date in the locale's way, or NULL if the event has none. */
char *muster_event_format_date (const MusterEvent *self);

/* The name, and the date if there is one. */
char *muster_event_dup_title (const MusterEvent *self);

/* The points, periods and years on one line. */
char *muster_event_dup_summary (const MusterEvent *self);

/* Returns the free terrain as “Gentle rise, 2 × Woods”, or NULL if there is none or @self is NULL.
 * With a @roster, the core piece is named. */
char *muster_event_format_terrain (const MusterEvent *self, const MusterRoster *roster);

/* What differs in @newer, a line for each term; empty if nothing does. */
char *muster_event_describe_changes (const MusterEvent *older, const MusterEvent *newer);

/* Joins the names of periods. */
char *muster_periods_format (const GPtrArray *periods);
