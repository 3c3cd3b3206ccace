#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-replace.h"
#include "cli/muster-cli-source.h"
#include "storage/muster-amendments.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"
#include "storage/muster-stored-army.h"

static MusterList *
make_own (MusterList *list, GError **error)
{
  g_autoptr (JsonObject) json = NULL;
  g_autofree char *uuid = NULL;
  g_autofree char *id = NULL;

  if (muster_list_is_own (list))
    return muster_list_ref (list);

  json = muster_list_to_json (list);
  uuid = muster_file_derive_uuid (list->whole_hash, strlen (list->whole_hash));
  id = g_strconcat (MUSTER_OWN_LIST_PREFIX, uuid, NULL);
  json_object_set_string_member (json, "id", id);

  return muster_list_from_json (json, error);
}

static gboolean
differ_only_by_amendment (MusterList *a, MusterList *b)
{
  g_autoptr (MusterList) first = muster_amendments_apply (a);
  g_autoptr (MusterList) second = muster_amendments_apply (b);

  return g_str_equal (first->whole_hash, second->whole_hash);
}

static gboolean
add_list (const char *name, MusterList *list, MusterPlayer *player, GError **error)
{
  MusterOwnLists *lists = muster_cli_get_own_lists ();
  MusterList *known = muster_own_lists_lookup (lists, list->id);

  muster_cli_tell_faults (name, list, player);
  if (known == NULL || differ_only_by_amendment (known, list))
    return muster_own_lists_put (lists, list, error);

  muster_cli_warn (_ ("%s: You already have this list as “%s”, in another version, which is kept."),
                   name, known->name);
  return TRUE;
}

static gboolean
add_army (const MusterArmyData *army, GError **error)
{
  g_autoptr (GBytes) contents = muster_army_file_format (army, error);
  g_autofree char *folder = muster_file_build_data_path (MUSTER_ARMY_FOLDER);
  g_autofree char *uuid = NULL;
  g_autofree char *path = NULL;

  if (contents == NULL)
    return FALSE;

  uuid = muster_file_derive_uuid (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  path = g_strconcat (folder, "/", uuid, ".json", NULL);
  if (!g_file_test (path, G_FILE_TEST_EXISTS) &&
      !(muster_file_make_parents (path, error) && muster_file_write (path, contents, error)))
    {
      muster_file_prefix_error (error, path);
      return FALSE;
    }

  muster_cli_warn (_ ("The army “%s” is in your library, as %s"), army->name, path);
  return TRUE;
}

static gboolean
import_part (const MusterCliSource *source,
             guint part,
             MusterList *list,
             MusterPlayer *player,
             GError **error)
{
  MusterPartKind kind = muster_reading_get_part (source->reading, part)->kind;
  g_autoptr (MusterArmyData) army = NULL;

  if (kind != MUSTER_PART_ENTRY && !add_list (source->name, list, player, error))
    return FALSE;
  if (kind != MUSTER_PART_LIST)
    army = muster_cli_source_make_army (source, part, list, player);
  if (army != NULL && !add_army (army, error))
    return FALSE;

  muster_cli_print_line ("%s", list->id);
  return TRUE;
}

/* Every part finds its list before anything is added. */
static gboolean
import_text (const MusterCliSource *source, MusterPlayer *player, GError **error)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);

  for (guint i = source->first_part; i < source->end_part; i++)
    {
      MusterList *list = muster_cli_source_get_list (source, i, error);

      if (list == NULL)
        {
          muster_cli_source_prefix_error (source, i, error);
          return FALSE;
        }
      g_ptr_array_add (lists, list);
    }

  for (guint i = 0; i < lists->len; i++)
    if (!import_part (source, source->first_part + i, lists->pdata[i], player, error))
      return FALSE;

  return TRUE;
}

/* A sent army holds its list, so only the army is added. */
static gboolean
import_arrivals (const MusterCliSource *source, GError **error)
{
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);

  for (guint i = source->first_part; i < source->end_part; i++)
    {
      MusterArmyData *army = muster_cli_source_get_arrival (source, i, error);

      if (army == NULL)
        {
          muster_file_prefix_error (error, source->name);
          return FALSE;
        }
      g_ptr_array_add (armies, army);
    }

  for (guint i = 0; i < armies->len; i++)
    {
      MusterArmyData *army = armies->pdata[i];

      if (!add_army (army, error))
        return FALSE;
      muster_cli_print_line ("%s", army->list->id);
    }

  return TRUE;
}

static gboolean
import_json (const MusterCliSource *source, MusterPlayer *player, GError **error)
{
  g_autoptr (MusterList) own = make_own (source->list, error);
  g_autoptr (MusterList) list = own != NULL ? muster_cli_source_amend (source, own) : NULL;

  if (list == NULL || !add_list (source->name, list, player, error))
    return FALSE;

  muster_cli_print_line ("%s", list->id);
  return TRUE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (MusterCliTextOptions) options = { 0 };
  g_autofree char *replaced = NULL;
  g_auto (GStrv) answers = NULL;
  const GOptionEntry entries[] = {
    MUSTER_CLI_TEXT_ENTRIES (&options),
    MUSTER_CLI_LIST_ENTRY (&options),
    { "replace", 0, 0, G_OPTION_ARG_FILENAME, &replaced,
      N_ ("Update this own list, and keep what you have added to it"), N_ ("ID") },
    { "row", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &answers,
      N_ ("With --replace: what a row in doubt has become"), N_ ("OLD=NEW|keep|remove") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_import, args, entries, NULL, error);
  g_auto (MusterCliSource) source = { 0 };
  g_autoptr (MusterPlayer) player = NULL;

  if (operands == NULL ||
      !muster_cli_source_read (&source, operands[0], MUSTER_CLI_WANT_LIST, &options, error))
    return MUSTER_CLI_TROUBLE;

  if (replaced != NULL)
    return muster_cli_replace_list (&source, replaced, answers, error);
  if (source.army != NULL)
    return import_arrivals (&source, error) ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;

  player = muster_cli_load_player ();
  if (source.reading != NULL ? import_text (&source, player, error)
                             : import_json (&source, player, error))
    return MUSTER_CLI_DONE;

  return MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_import = {
  .name = "import",
  .operands = N_ ("FILE"),
  .summary = N_ ("Add a list, as text or JSON, to your own, and print its id"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
