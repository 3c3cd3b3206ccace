#pragma once

#include "core/muster-verdict.h"

#include <gtk/gtk.h>

/* The words beside the headings of a list's tables. */

void muster_captions_show_core (GtkInscription *caption, const MusterRoster *roster);
void muster_captions_show_bonus (GtkInscription *caption, const MusterRoster *roster);

/* A preview has the list's limit, and nothing of what is bought. */
void muster_captions_show_terrain (GtkInscription *caption,
                                   const MusterRoster *roster,
                                   gboolean is_preview);

/* Hides @label unless the army's event gives terrain. */
void muster_captions_show_free_terrain (GtkLabel *label, const MusterVerdict *verdict);
