#pragma once

#include "core/muster-event.h"

/* The options that set an event's terms, kept until the event is known. */
typedef struct MusterCliEventTerms MusterCliEventTerms;

/* Adds a GOptionEntry for each to @entries. */
MusterCliEventTerms *muster_cli_event_terms_new (GArray *entries);
void muster_cli_event_terms_free (MusterCliEventTerms *self);

/* Checks the argument of --output, which must not be a list that the terms name. */
gboolean muster_cli_event_terms_check_output (const MusterCliEventTerms *self,
                                              const char *output,
                                              GError **error);

/* Changes an unshared event. Errors name the option. */
gboolean
muster_cli_event_terms_apply (const MusterCliEventTerms *self, MusterEvent *event, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCliEventTerms, muster_cli_event_terms_free)
