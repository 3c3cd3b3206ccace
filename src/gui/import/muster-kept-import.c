#include "gui/import/muster-kept-import.h"

#include "import/muster-text-decoder.h"
#include "storage/muster-file.h"

#include <errno.h>
#include <glib/gstdio.h>

MusterImport *
muster_kept_import_get (MusterWindow *window, const char *name)
{
  MusterImport *import = g_object_get_data (G_OBJECT (window), name);
  g_autofree char *path = muster_file_build_data_path (name);
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *text = NULL;

  if (import != NULL)
    return import;

  import = muster_import_new (muster_window_get_library (window));
  g_object_set_data_full (G_OBJECT (window), name, import, g_object_unref);
  contents = muster_file_read (path, NULL);
  text = contents != NULL ? muster_text_decode (contents, NULL) : NULL;
  if (text != NULL)
    muster_import_set_text (import, text);

  return import;
}

gboolean
muster_kept_import_save (MusterImport *import, const char *name, GError **error)
{
  const char *text = muster_import_get_text (import);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
  g_autofree char *path = muster_file_build_data_path (name);

  if (*text == '\0')
    return g_unlink (path) == 0 || errno == ENOENT || muster_file_fail (error, errno);

  return muster_file_make_parents (path, error) && muster_file_write (path, contents, error);
}
