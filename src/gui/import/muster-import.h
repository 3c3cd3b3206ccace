#pragma once

#include "gui/import/muster-outcome.h"

/* A text on its way in: the text, what the player has settled about it, and what comes of both.
 * “changed” is emitted after each change, when all that the getters returned before has gone. */
#define MUSTER_TYPE_IMPORT (muster_import_get_type ())
G_DECLARE_FINAL_TYPE (MusterImport, muster_import, MUSTER, IMPORT, GObject)

MusterImport *muster_import_new (MusterLibrary *library);
MusterLibrary *muster_import_get_library (MusterImport *self);

/* An empty text also forgets what was settled. */
void muster_import_set_text (MusterImport *self, const char *text);
const char *muster_import_get_text (MusterImport *self);

void muster_import_answer (MusterImport *self, const MusterAnswer *answer);

/* Leaves the question of @answer to the reader again. */
void muster_import_withdraw (MusterImport *self, const MusterAnswer *answer);

/* Change the choices in place, and then update. */
MusterPartChoices *muster_import_get_choices (MusterImport *self, guint part);
void muster_import_update (MusterImport *self);

/* A blank text has neither a reading nor an error, and any other has one of them. */
const MusterReading *muster_import_get_reading (MusterImport *self);
const GError *muster_import_get_error (MusterImport *self);

guint muster_import_count_parts (MusterImport *self);
const MusterPartOutcome *muster_import_get_outcome (MusterImport *self, guint part);
