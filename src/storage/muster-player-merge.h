#pragma once

#include "storage/muster-player.h"

/* Gives @ours what @theirs has changed since @base. Returns FALSE if both have changed one thing in
 * different ways, which then stays as @ours has it. */
gboolean muster_player_merge (MusterPlayer *ours, MusterPlayer *base, MusterPlayer *theirs);
