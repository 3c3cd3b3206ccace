#include "config.h"

#include "gui/muster-settings.h"

/* Returns the new schema that stands beside a program in its build folder, or NULL. */
static GSettingsSchema *
find_uninstalled_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder =
      program != NULL ? g_canonicalize_filename ("../../../data", program) : NULL;
  g_autoptr (GSettingsSchemaSource) source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL)
                     : NULL;

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

GSettings *
muster_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_uninstalled_schema ();

      settings =
          schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
    }

  return settings;
}

char *
muster_settings_dup_path (const char *key)
{
  char *path;

  g_settings_get (muster_settings_get (), key, "^ay", &path);

  return path;
}

void
muster_settings_set_path (const char *key, const char *path)
{
  g_autofree char *last = muster_settings_dup_path (key);

  if (!g_str_equal (last, path))
    g_settings_set (muster_settings_get (), key, "^ay", path);
}

gboolean
muster_settings_get_kept_as_printed (const char *list_id)
{
  g_auto (GStrv) ids = g_settings_get_strv (muster_settings_get (), "kept-as-printed");

  return g_strv_contains ((const char *const *) ids, list_id);
}

void
muster_settings_set_kept_as_printed (const char *list_id, gboolean is_kept)
{
  g_auto (GStrv) ids = g_settings_get_strv (muster_settings_get (), "kept-as-printed");
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (char **id = ids; *id != NULL; id++)
    if (!g_str_equal (*id, list_id))
      g_ptr_array_add (kept, *id);
  if (is_kept)
    g_ptr_array_add (kept, (gpointer) list_id);
  g_ptr_array_add (kept, NULL);
  g_settings_set_strv (muster_settings_get (), "kept-as-printed",
                       (const char *const *) kept->pdata);
}

const MusterGame *
muster_settings_get_game (void)
{
  g_autofree char *id = g_settings_get_string (muster_settings_get (), "game");
  const MusterGame *game = muster_games_lookup (id);

  return game != NULL ? game : muster_games_get_all ()[0];
}

void
muster_settings_set_game (const MusterGame *game)
{
  g_settings_set_string (muster_settings_get (), "game", game->id);
}
