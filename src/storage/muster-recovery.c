#include "storage/muster-recovery.h"

#include "core/muster-error.h"
#include "storage/battle/muster-battle-item-private.h"
#include "storage/muster-army-file.h"
#include "storage/muster-event-file.h"

#include <glib/gi18n.h>

typedef struct
{
  char *name;
  char *rival_name; /* of the library's list or event with the same id */
  gboolean is_back;
} Identity;

static void
clear_identity (Identity *self)
{
  g_free (self->name);
  g_free (self->rival_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Identity, clear_identity)

static Identity
identify_army (G_GNUC_UNUSED MusterLibrary *library, const char *path)
{
  g_autoptr (MusterStoredArmy) stored = muster_stored_army_read (path);

  return (Identity){ .name = stored->data != NULL ? g_strdup (stored->data->name) : NULL };
}

static Identity
identify_battle (G_GNUC_UNUSED MusterLibrary *library, const char *path)
{
  MusterBattleSummary *summary = muster_battle_summary_read (path);
  Identity identity = { .name = g_strdup (summary->title) };

  muster_battle_summary_free (summary);

  return identity;
}

static Identity
identify_list (MusterLibrary *library, const char *path)
{
  g_autoptr (MusterList) list = muster_list_file_load (path, NULL);
  const MusterList *rival;

  if (list == NULL)
    return (Identity){ NULL };

  rival = muster_own_lists_lookup (muster_library_get_lists (library), list->id);

  return (Identity){ g_strdup (list->name), rival != NULL ? g_strdup (rival->name) : NULL,
                     rival != NULL && g_str_equal (rival->whole_hash, list->whole_hash) };
}

static Identity
identify_event (MusterLibrary *library, const char *path)
{
  g_autoptr (MusterEvent) event = muster_event_file_load (path, NULL);
  const MusterEvent *rival;

  if (event == NULL)
    return (Identity){ NULL };

  rival = muster_events_lookup (muster_library_get_events (library), event->id);

  return (Identity){ g_strdup (event->name), rival != NULL ? g_strdup (rival->name) : NULL,
                     muster_event_equal (rival, event) };
}

static Identity
identify (MusterLibrary *library, const MusterDeletion *deletion)
{
  static Identity (*const readers[MUSTER_N_BIN_KINDS]) (MusterLibrary *, const char *) = {
    [MUSTER_BIN_ARMY] = identify_army,
    [MUSTER_BIN_BATTLE] = identify_battle,
    [MUSTER_BIN_LIST] = identify_list,
    [MUSTER_BIN_EVENT] = identify_event,
  };

  /* A pipe would block its reader for ever. */
  if (!g_file_test (deletion->path, G_FILE_TEST_IS_REGULAR))
    return (Identity){ NULL };

  return readers[deletion->kind](library, deletion->path);
}

char *
muster_recovery_dup_name (MusterLibrary *library, const MusterDeletion *deletion)
{
  g_auto (Identity) identity = identify (library, deletion);

  if (identity.is_back)
    return NULL;

  return identity.name != NULL ? g_strdup (identity.name)
                               : g_filename_display_basename (deletion->path);
}

gboolean
muster_recovery_restore (MusterLibrary *library, const MusterDeletion *deletion, GError **error)
{
  g_auto (Identity) identity = identify (library, deletion);

  if (identity.rival_name == NULL)
    return muster_bin_restore (deletion, error);

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               _ ("You have another version of it, called “%s”. Delete that one first."),
               identity.rival_name);
  return FALSE;
}
