#include "storage/muster-stored-army.h"

#include "core/muster-error.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

static char *
compute_checksum (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
}

static gboolean
check_unchanged (const char *path, const char *expected, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *checksum = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  contents = muster_file_read_regular (path, NULL);
  checksum = contents != NULL ? compute_checksum (contents) : NULL;
  if (checksum != NULL && g_strcmp0 (checksum, expected) == 0)
    return TRUE;

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE,
                       _ ("Another program has changed the file"));
  return FALSE;
}

MusterStoredArmy *
muster_stored_army_read (const char *path)
{
  MusterStoredArmy *self = g_new0 (MusterStoredArmy, 1);
  g_autoptr (GBytes) contents = muster_file_read_regular (path, &self->error);

  self->path = g_strdup (path);
  if (contents != NULL)
    {
      self->checksum = compute_checksum (contents);
      self->data = muster_army_file_parse (contents, &self->error);
    }

  return self;
}

MusterStoredArmy *
muster_stored_army_write (const char *path, MusterArmyData *data, const char *expected)
{
  MusterStoredArmy *self = g_new0 (MusterStoredArmy, 1);
  g_autoptr (GBytes) contents = muster_army_file_format (data, &self->error);

  self->path = g_strdup (path);
  self->data = muster_army_data_ref (data);
  if (contents != NULL && check_unchanged (path, expected, &self->error) &&
      muster_file_make_parents (path, &self->error) &&
      muster_file_write (path, contents, &self->error))
    self->checksum = compute_checksum (contents);

  return self;
}

gboolean
muster_stored_army_is_missing (const MusterStoredArmy *self)
{
  return g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

void
muster_stored_army_free (MusterStoredArmy *self)
{
  g_free (self->path);
  g_free (self->checksum);
  g_clear_pointer (&self->data, muster_army_data_unref);
  g_clear_error (&self->error);
  g_free (self);
}
