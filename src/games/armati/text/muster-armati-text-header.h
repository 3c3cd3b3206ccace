#pragma once

#include "core/muster-game.h"
#include "import/muster-text-lines.h"

/* What stands above the rows: the ratings, the name with its years, the period and the like. Its
 * strings are its own, and NULL until they have been read. */
typedef struct
{
  int ratings[MUSTER_MAX_RATINGS]; /* or MUSTER_UNKNOWN */
  MusterYears years;
  int edition;     /* an index, if the text says; else -1 */
  char key_legend; /* from “Key Units = &”, or 0 */
  gboolean has_labelled_name;
  char *name;
  char *period;
  char *source;
  char *page;
  char *player;
  char *club;
} Header;

enum
{
  EDITION_2ND,
  EDITION_ADVANCED,
};

void muster_armati_header_init (Header *self);
void muster_armati_header_clear (Header *self);

/* How many of the four ratings @text gives. */
guint muster_armati_header_count_ratings (const char *text);

/* Whether @text gives the ratings, or begins to, and is not a note that speaks of them. */
gboolean muster_armati_header_has_ratings (const char *text);

/* Whether @text is nothing but ratings, or a cell of them such as “BP:”. */
gboolean muster_armati_header_is_cell (const char *text);

/* Whether @text is a fact such as “Period: Antiquity”, “Edition: 2nd” or “712-774 AD”. */
gboolean muster_armati_header_is_fact (const char *text);

/* Reads the ratings, and any period and name before them. */
void
muster_armati_header_read_ratings (Header *self, const MusterTextLines *lines, const char *text);
void muster_armati_header_read_fact (Header *self, const MusterTextLines *lines, const char *text);
void muster_armati_header_read_name (Header *self, const MusterTextLines *lines, const char *text);

/* Notes the edition that a title names. */
void muster_armati_header_read_title (Header *self, const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Header, muster_armati_header_clear)
