#pragma once

#include "cli/muster-cli-command.h"
#include "cli/muster-cli-source.h"

/* Brings the own list @id up to date from @source, tells of each difference, and prints the id.
 * @answers, which may be NULL, settle rows in doubt, as “b2=b3”, “b2=keep” or “b2=remove”. */
MusterCliStatus muster_cli_replace_list (const MusterCliSource *source,
                                         const char *id,
                                         char **answers,
                                         GError **error);
