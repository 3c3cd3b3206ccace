#pragma once

#include "cli/muster-cli-source.h"

/* A text without points can be read as a list or as an entry. One that bears a known list's name
 * and fails as an entry on it must not pass by being taken for a list of its own. */

/* Returns a new reference to @list, which is the text's first chosen part; or, if that would fail
 * as an entry, a copy on which every army is to be checked by hand, and says so. */
MusterList *muster_cli_doubt_namesake (const MusterCliSource *source,
                                       MusterList *list,
                                       MusterPlayer *player,
                                       GError **error);
