#pragma once

#include "gui/import/muster-gloss.h"

#include <adwaita.h>

/* The glosses of a text, as a list. “gloss-chosen” is emitted with the MusterGloss that the player
 * has moved to, and “gloss-activated” with one whose offer is taken, or that is activated. */
#define MUSTER_TYPE_PREVIEW (muster_preview_get_type ())
G_DECLARE_FINAL_TYPE (MusterPreview, muster_preview, MUSTER, PREVIEW, AdwBin)

/* @glosses must last until the next call has returned. */
void muster_preview_show (MusterPreview *self, const MusterGlosses *glosses);

/* Puts a unit's figures under its name. */
void muster_preview_set_compact (MusterPreview *self, gboolean compact);

/* Selects the gloss of @line and brings it into view, with no signal. */
void muster_preview_follow_line (MusterPreview *self, guint line);

/* Goes to the next doubt, or with a @step of -1 to the one before, round and round. */
void muster_preview_step_to_doubt (MusterPreview *self, int step);
