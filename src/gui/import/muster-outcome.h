#pragma once

#include "import/muster-claim.h"
#include "storage/muster-amendments.h"
#include "storage/muster-library.h"

/* What the player has set for one part of a text, beside the text. NULL leaves a thing as read. */
typedef struct
{
  char *name;
  char *book;
  char *page;
  const MusterTerm *status;
  char *claimed_id; /* of an entry's list */
  gboolean declines_amendment;
  guint bonus_line; /* the rows above this line are the core; 0 leaves that to the reader */
} MusterPartChoices;

void muster_part_choices_clear (MusterPartChoices *self);

/* What one part of a text would add to the library. */
typedef struct
{
  const MusterPart *part;
  MusterList *list; /* the part's, with the player's choices */
  char *problem;    /* why they cannot be applied, or NULL */

  const MusterAmendment *amendment; /* NULL if none bears on the list */
  GPtrArray *changes;

  MusterList *nearest; /* the list that an entry is most like, or NULL */
  MusterList *claimed; /* the one that it is on, beyond doubt or by the player's word; or NULL */

  MusterArmyData *army; /* NULL for a list, and for an entry without one */
  GPtrArray *mismatches;
} MusterPartOutcome;

void muster_part_outcome_init (MusterPartOutcome *self,
                               const MusterReading *reading,
                               guint part,
                               const MusterPartChoices *choices,
                               MusterLibrary *library);
void muster_part_outcome_clear (MusterPartOutcome *self);

/* Returns a new array of the player's own lists of @game, and then the built-in ones. */
GPtrArray *muster_library_collect_lists (MusterLibrary *library, const MusterGame *game);
