#pragma once

#include "cli/muster-cli-command.h"
#include "cli/muster-cli-report.h"
#include "cli/muster-cli-source.h"

/* “check --event”: judges each file, or each in a folder, as the checker's desk does. */
MusterCliStatus muster_cli_check_for_event (const char *event_path,
                                            char *const *operands,
                                            const MusterCliTextOptions *options,
                                            void (*print) (const MusterCliReport *report),
                                            GError **error);
