#pragma once

#include "samples.h"
#include "storage/battle/muster-battle-file.h"

#define SAMPLE_BATTLE "battle-v1.jsonl"

/* Fills in an empty header: Lombards against Ilkhanids, from files of those names or NULL. */
void sample_begin_battle (MusterBattleHeader *header, const char *source_a, const char *source_b);

/* Returns such a battle, new, in the test's own folder. */
MusterBattleFile *sample_create_battle (void);

/* Returns the new battle in a file that must be readable. */
MusterBattleFile *sample_open_battle (const char *path);

gboolean sample_try (MusterBattleFile *file, const char *line, GError **error);

/* Gives a command that must succeed. */
void sample_do (MusterBattleFile *file, const char *line);

guint sample_count_entries (MusterBattleFile *file);
int sample_get_hits (MusterBattleFile *file, const char *unit);

/* Checks that a fresh reading of its file is whole, and gives the same battle. */
void sample_assert_on_disk (MusterBattleFile *file);

/* Changes a file in place, as a program that knows nothing of its lock would. */
void sample_overwrite (const char *path, const char *contents, gsize length);
