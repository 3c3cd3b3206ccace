#include "desk/muster-desk-record.h"

#include "storage/muster-json-reader.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

#define CHECKSUM_LENGTH 64
#define MAX_EXTENSION_LENGTH 8

static char *
dup_string (const MusterJson *object, const char *key)
{
  return g_strdup (muster_json_get_string_or (object, key, NULL));
}

static void
read_strings (GPtrArray *strings, const MusterJson *object, const char *key)
{
  MusterJson array = muster_json_member (object, key);

  for (guint i = 0, count = muster_json_count (&array, G_MAXINT); i < count; i++)
    {
      MusterJson place = muster_json_element (&array, i);

      g_ptr_array_add (strings, g_strdup (muster_json_to_string (&place)));
    }
}

static MusterDeskRecord *
read_record (const MusterJson *object)
{
  MusterDeskRecord *self = muster_desk_record_new ();
  MusterJson checksum = muster_json_member (object, "sha256");
  MusterJson received = muster_json_member (object, "received");
  MusterJson accepted = muster_json_member (object, "accepted");

  self->name = g_strdup (muster_json_get_string (object, "name"));
  self->checksum = g_strdup (muster_json_to_string (&checksum));
  if (strlen (self->checksum) != CHECKSUM_LENGTH ||
      strspn (self->checksum, G_CSET_DIGITS "abcdef") != CHECKSUM_LENGTH)
    muster_json_fail (&checksum, _ ("this should be 64 hexadecimal digits"));
  self->trouble = dup_string (object, "trouble");
  self->part = (guint) muster_json_get_int_or (object, "part", 1, G_MAXINT, 1) - 1;
  self->received = g_strdup (muster_json_to_date (&received));

  self->player = dup_string (object, "player");
  self->list = dup_string (object, "list");
  self->typed = dup_string (object, "typed");
  read_strings (self->ticked, object, "ticked");
  if (accepted.node != NULL)
    {
      self->reason = g_strdup (muster_json_get_string (&accepted, "reason"));
      self->digest = g_strdup (muster_json_get_string (&accepted, "findings"));
    }
  self->keeps_both = muster_json_get_flag (object, "keeps_both");
  self->is_replaced = muster_json_get_flag (object, "replaced");

  return self;
}

static JsonObject *
write_record (const MusterDeskRecord *self)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "sha256", self->checksum);
  muster_json_set_text (object, "trouble", self->trouble);
  if (self->part > 0)
    json_object_set_int_member (object, "part", self->part + 1);
  json_object_set_string_member (object, "received", self->received);

  muster_json_set_text (object, "player", self->player);
  if (self->list != NULL)
    json_object_set_string_member (object, "list", self->list);
  muster_json_set_text (object, "typed", self->typed);
  muster_json_add_strings (object, "ticked", self->ticked);
  if (self->reason != NULL)
    {
      JsonObject *accepted = muster_json_ensure_object (object, "accepted");

      json_object_set_string_member (accepted, "reason", self->reason);
      json_object_set_string_member (accepted, "findings", self->digest);
    }
  if (self->keeps_both)
    json_object_set_boolean_member (object, "keeps_both", TRUE);
  if (self->is_replaced)
    json_object_set_boolean_member (object, "replaced", TRUE);

  return object;
}

MusterDeskRecord *
muster_desk_record_new (void)
{
  MusterDeskRecord *self = g_new0 (MusterDeskRecord, 1);

  self->ticked = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
muster_desk_record_free (MusterDeskRecord *self)
{
  g_free (self->name);
  g_free (self->checksum);
  g_free (self->trouble);
  g_free (self->received);
  g_free (self->player);
  g_free (self->list);
  g_free (self->typed);
  g_ptr_array_unref (self->ticked);
  g_free (self->reason);
  g_free (self->digest);
  g_free (self);
}

/* The extension is kept so that another program can open the copy. */
char *
muster_desk_build_copy_path (const char *folder, const char *name, const char *checksum)
{
  const char *dot = strrchr (name, '.');
  gsize length = dot != NULL ? strspn (dot + 1, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS) : 0;
  gboolean is_plain = length > 0 && length <= MAX_EXTENSION_LENGTH && dot[1 + length] == '\0';
  g_autofree char *file = g_strconcat (checksum, is_plain ? dot : NULL, NULL);

  return g_build_filename (folder, "sent", file, NULL);
}

gboolean
muster_desk_file_parse (GBytes *contents, GPtrArray *records, GPtrArray *expected, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  MusterJsonReader reader;
  MusterJson root;
  MusterJson entries;

  if (node == NULL)
    return FALSE;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, MUSTER_DESK_FORMAT, MUSTER_DESK_VERSION);
  read_strings (expected, &root, "expected");
  entries = muster_json_member (&root, "entries");
  for (guint i = 0, count = muster_json_count (&entries, G_MAXINT); i < count; i++)
    {
      MusterJson place = muster_json_element (&entries, i);

      g_ptr_array_add (records, read_record (&place));
    }

  return muster_json_reader_end (&root, error);
}

GBytes *
muster_desk_file_format (const GPtrArray *records, const GPtrArray *expected)
{
  g_autoptr (JsonObject) object = muster_json_new_root (MUSTER_DESK_FORMAT, MUSTER_DESK_VERSION);

  muster_json_add_strings (object, "expected", expected);
  for (guint i = 0; i < records->len; i++)
    json_array_add_object_element (muster_json_ensure_array (object, "entries"),
                                   write_record (records->pdata[i]));

  return muster_json_format (object, 2);
}
