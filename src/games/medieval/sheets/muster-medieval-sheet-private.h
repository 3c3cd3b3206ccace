#pragma once

#include "games/common/sheets/muster-sheet-parts.h"
#include "games/medieval/muster-medieval.h"

/* These return new sheets, which are the same whichever side the army is. */
MusterSheet *muster_medieval_build_set_up_sheet (const MusterSheetOrder *order);
MusterSheet *muster_medieval_build_hits_sheet (const MusterSheetOrder *order);

/* The units of each type that a side has. */
typedef struct
{
  const char *name;
  const int *ratings;
  int counts[MUSTER_MEDIEVAL_N_TROOPS];
  int n_units; /* 0 if its forces are not known */
} MusterMedievalForce;

/* A scenario on its way to a sheet. */
typedef struct
{
  MusterSheet *sheet;
  const MusterList *scenario;
  const MusterRuleValues *rules;
  MusterMedievalSet set;
  MusterMedievalForce forces[MUSTER_N_SIDES];
  gboolean has_assumed; /* of the values that have been written so far */
  gboolean has_unknown;
} MusterMedievalPage;

/* Starts a new sheet with its heading. @kind names it. */
MusterMedievalPage muster_medieval_page_begin (const MusterSheetOrder *order, const char *kind);

/* Adds the foot, and returns the sheet. */
MusterSheet *muster_medieval_page_end (MusterMedievalPage *self);

/* Whether a side has a type, or may have it because its forces are not known. */
gboolean muster_medieval_page_may_field (const MusterMedievalPage *self,
                                         guint side,
                                         MusterMedievalTroops troops);

/* Returns the mark of an assumption if @rule is one, or else an empty text. */
const char *muster_medieval_page_mark (MusterMedievalPage *self, const MusterRule *rule);

/* A rule value as a cell: marked if it is assumed, and a blank if it is unknown. */
MusterPhrase muster_medieval_page_write_rule (MusterMedievalPage *self, const MusterRule *rule);

/* The same for a type's value in @column of the grid. It is a dash if the type has none. */
MusterPhrase muster_medieval_page_write_value (MusterMedievalPage *self,
                                               MusterMedievalTroops troops,
                                               const char *column);

/* Adds the table of what a side's units hit in the other's. For MUSTER_N_SIDES it is that of any
 * unit against any. Adds to @legend what its blanks and its shared columns stand for. */
void muster_medieval_page_add_matrix (MusterMedievalPage *self, guint side, GArray *legend);
