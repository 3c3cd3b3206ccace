#pragma once

#include "core/muster-event.h"

/* The options that set an event's terms, kept until the event is known. */
typedef struct MusterCliEventTerms MusterCliEventTerms;

/* Adds a GOptionEntry for each to @entries. */
MusterCliEventTerms *muster_cli_event_terms_new (GArray *entries);
void muster_cli_event_terms_free (MusterCliEventTerms *self);

/* Changes an unshared event. Errors name the option. */
gboolean
muster_cli_event_terms_apply (const MusterCliEventTerms *self, MusterEvent *event, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCliEventTerms, muster_cli_event_terms_free)
