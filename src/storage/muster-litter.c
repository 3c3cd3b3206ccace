#include "storage/muster-litter.h"

#include "storage/muster-file.h"

#include <glib/gstdio.h>

static void
sweep_folder (const char *folder, gint64 now, GQueue *waiting)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = NULL;
      GStatBuf status;

      if (muster_file_has_extension (name, "json") || muster_file_has_extension (name, "jsonl"))
        continue;

      path = g_build_filename (folder, name, NULL);
      if (g_lstat (path, &status) != 0)
        continue;

      if (S_ISDIR (status.st_mode) && *name != '.')
        g_queue_push_tail (waiting, g_steal_pointer (&path));
      else if (g_pattern_match_simple (MUSTER_TEMPORARY_PREFIX "??????", name) &&
               now - status.st_mtime > MUSTER_LITTER_SECONDS)
        g_unlink (path);
    }
}

void
muster_litter_sweep (gint64 now)
{
  GQueue waiting = G_QUEUE_INIT;

  g_queue_push_tail (&waiting, muster_file_build_data_path (NULL));
  while (!g_queue_is_empty (&waiting))
    {
      g_autofree char *folder = g_queue_pop_head (&waiting);

      sweep_folder (folder, now, &waiting);
    }
}
