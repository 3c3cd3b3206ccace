#include "battle-samples.h"

#include <glib/gstdio.h>

static const MusterState *
get_state (MusterBattleFile *file)
{
  return muster_battle_get_state (muster_battle_file_get_battle (file));
}

void
sample_begin_battle (MusterBattleHeader *header, const char *source_a, const char *source_b)
{
  g_autoptr (GError) error = NULL;

  header->armies[0] = test_new_army (LOMBARDS, "'b1': 1, 'b2': 3");
  header->armies[1] = test_new_army (ILKHANIDS, "");
  header->sources[0] = g_strdup (source_a);
  header->sources[1] = g_strdup (source_b);
  muster_battle_header_begin (header, NULL, NULL, &error);
  g_assert_no_error (error);
}

MusterBattleFile *
sample_create_battle (void)
{
  g_autofree char *path = sample_write ("battle.jsonl", "", 0);
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (GError) error = NULL;
  MusterBattleFile *file;

  sample_begin_battle (&header, "lombards.json", NULL);
  file = muster_battle_file_create (path, &header, &error);
  g_assert_no_error (error);

  return file;
}

MusterBattleFile *
sample_open_battle (const char *path)
{
  g_autoptr (GError) error = NULL;
  MusterBattleFile *file = muster_battle_file_open (path, &error);

  g_assert_no_error (error);

  return file;
}

gboolean
sample_try (MusterBattleFile *file, const char *line, GError **error)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  MusterRequest request = { command };
  gboolean done = muster_battle_file_do (file, &request, error);

  g_clear_pointer (&request.answers, g_ptr_array_unref);

  return done;
}

void
sample_do (MusterBattleFile *file, const char *line)
{
  g_autoptr (GError) error = NULL;

  sample_try (file, line, &error);
  g_assert_no_error (error);
}

guint
sample_count_entries (MusterBattleFile *file)
{
  return muster_battle_get_n_entries (muster_battle_file_get_battle (file));
}

int
sample_get_hits (MusterBattleFile *file, const char *unit)
{
  return muster_state_get (get_state (file), muster_subject_parse (unit), MUSTER_UNIT_HITS);
}

void
sample_assert_on_disk (MusterBattleFile *file)
{
  g_autoptr (MusterBattleFile) again = sample_open_battle (muster_battle_file_get_path (file));

  g_assert_null (muster_battle_file_get_warning (again));
  g_assert_cmpuint (sample_count_entries (again), ==, sample_count_entries (file));
  g_assert_true (muster_state_equal (get_state (again), get_state (file)));
}

void
sample_overwrite (const char *path, const char *contents, gsize length)
{
  FILE *stream = g_fopen (path, "w");

  g_assert_nonnull (stream);
  g_assert_cmpuint (fwrite (contents, 1, length, stream), ==, length);
  g_assert_no_errno (fclose (stream));
}
