#include "stores.h"

#include "desk/muster-desk.h"
#include "games/armati/muster-armati.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-library.h"
#include "storage/muster-list-json.h"
#include "storage/muster-notebook.h"

#include <glib/gstdio.h>

#define MARK "mark-"

static GObject *
open_armies (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autofree char *folder = muster_file_build_data_path (MUSTER_ARMY_FOLDER);
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", NULL);
  MusterLibrary *library = muster_library_new (player);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    g_assert_nonnull (muster_library_open (library, paths->pdata[i], NULL));

  return G_OBJECT (library);
}

static MusterEntry *
dup_entry (GObject *store)
{
  return g_list_model_get_item (muster_library_get_entries (MUSTER_LIBRARY (store)), 0);
}

static gboolean
save_army (GObject *store, const char *text, GError **error)
{
  g_autoptr (MusterEntry) entry = dup_entry (store);

  if (entry == NULL)
    {
      g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b1': 1");

      entry = g_object_ref (muster_library_add (MUSTER_LIBRARY (store), army));
    }

  muster_army_set_name (muster_entry_get_army (entry), text);
  if (muster_entry_flush (entry))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, muster_entry_get_save_problem (entry));
  return FALSE;
}

static char *
dup_army_text (GObject *store)
{
  g_autoptr (MusterEntry) entry = dup_entry (store);

  return entry != NULL ? g_strdup (muster_entry_get_name (entry)) : NULL;
}

static GObject *
open_battle (void)
{
  g_autofree char *path = muster_file_build_data_path ("battles/battle.jsonl");
  g_auto (MusterBattleHeader) header = { 0 };

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return G_OBJECT (sample_open_battle (path));

  sample_begin_battle (&header, NULL, NULL);
  g_assert_true (muster_file_make_parents (path, NULL));

  return G_OBJECT (muster_battle_file_create (path, &header, NULL));
}

static gboolean
save_battle (GObject *store, const char *text, GError **error)
{
  g_autofree char *line = g_strconcat ("note text=", text, NULL);

  return sample_try (MUSTER_BATTLE_FILE (store), line, error);
}

static char *
dup_battle_text (GObject *store)
{
  g_autofree char *text =
      sample_read_path (muster_battle_file_get_path (MUSTER_BATTLE_FILE (store)));

  return g_strdup (g_strrstr_len (text, strrchr (text, '\n') - text, MARK));
}

static GObject *
open_lists (void)
{
  MusterOwnLists *lists = muster_own_lists_new ();
  g_autoptr (GPtrArray) problems = muster_own_lists_get_problems (lists);

  g_assert_cmpuint (problems->len, ==, 0);

  return G_OBJECT (lists);
}

static gboolean
save_list (GObject *store, const char *text, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_to_json (muster_catalogue_lookup (LOMBARDS));
  g_autoptr (MusterList) list = NULL;

  muster_list_json_make_own (json);
  json_object_set_string_member (json, "id", STORE_LIST_ID);
  json_object_set_string_member (json, "name", text);
  list = muster_list_from_json (json, NULL);

  return muster_own_lists_put (MUSTER_OWN_LISTS (store), list, error);
}

static char *
dup_list_text (GObject *store)
{
  const MusterList *list = muster_own_lists_lookup (MUSTER_OWN_LISTS (store), STORE_LIST_ID);

  return list != NULL ? g_strdup (list->name) : NULL;
}

static GObject *
open_player (void)
{
  MusterPlayer *player = muster_player_new ();

  g_assert_true (muster_player_load (player, NULL));

  return G_OBJECT (player);
}

static gboolean
save_player (GObject *store, const char *text, GError **error)
{
  muster_player_set_identity (MUSTER_PLAYER (store), text, "");

  return muster_player_save (MUSTER_PLAYER (store), error);
}

static char *
dup_player_text (GObject *store)
{
  return g_strdup (muster_player_get_name (MUSTER_PLAYER (store)));
}

static GObject *
open_notebook (void)
{
  MusterNotebook *notebook = muster_notebook_new ();

  g_assert_true (muster_notebook_load (notebook, NULL));

  return G_OBJECT (notebook);
}

static gboolean
save_jotting (GObject *store, const char *text, GError **error)
{
  g_autoptr (MusterJotting) jotting = muster_jotting_new (&muster_armati, STORE_PROMPT_ID);

  muster_text_assign (&jotting->note, text);

  return muster_notebook_put (MUSTER_NOTEBOOK (store), jotting, error);
}

static char *
dup_jotting_text (GObject *store)
{
  g_autoptr (MusterJotting) jotting =
      muster_notebook_dup (MUSTER_NOTEBOOK (store), &muster_armati, STORE_PROMPT_ID);

  return g_strdup (jotting->note);
}

static MusterEvent *
new_event (const char *name)
{
  MusterEvent *event =
      muster_event_new (&muster_armati, muster_catalogue_get_rules (&muster_armati));

  muster_text_assign (&event->id, STORE_EVENT_ID);
  muster_text_assign (&event->name, name);

  return event;
}

static GObject *
open_events (void)
{
  MusterEvents *events = muster_events_new ();
  g_autoptr (GPtrArray) problems = muster_events_get_problems (events);

  g_assert_cmpuint (problems->len, ==, 0);

  return G_OBJECT (events);
}

static gboolean
save_event (GObject *store, const char *text, GError **error)
{
  g_autoptr (MusterEvent) event = new_event (text);

  return muster_events_revise (MUSTER_EVENTS (store), event, error);
}

static char *
dup_event_text (GObject *store)
{
  const MusterEvent *event = muster_events_lookup (MUSTER_EVENTS (store), STORE_EVENT_ID);

  return event != NULL ? g_strdup (event->name) : NULL;
}

static GObject *
open_desk (void)
{
  g_autoptr (MusterEvent) event = new_event ("Spring Open");
  MusterDesk *desk = muster_desk_open (event, NULL, NULL, NULL);

  g_assert_nonnull (desk);

  return G_OBJECT (desk);
}

static gboolean
save_desk (GObject *store, const char *text, GError **error)
{
  muster_desk_set_expected (MUSTER_DESK (store), (const char *const[]){ text, NULL });

  return muster_desk_flush (MUSTER_DESK (store), error);
}

static char *
dup_desk_text (GObject *store)
{
  const char *const *players = muster_desk_get_expected (MUSTER_DESK (store));

  return players != NULL ? g_strdup (players[0]) : NULL;
}

const StoreKind store_kinds[] = {
  { "army", open_armies, save_army, dup_army_text },
  { "battle", open_battle, save_battle, dup_battle_text },
  { "list", open_lists, save_list, dup_list_text },
  { "player", open_player, save_player, dup_player_text },
  { "notebook", open_notebook, save_jotting, dup_jotting_text },
  { "event", open_events, save_event, dup_event_text },
  { "desk", open_desk, save_desk, dup_desk_text },
  { NULL },
};

/* Each folder comes after what it holds. */
static GPtrArray *
list_everything (void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  GQueue waiting = G_QUEUE_INIT;

  g_queue_push_tail (&waiting, muster_file_build_data_path (NULL));
  while (!g_queue_is_empty (&waiting))
    {
      char *path = g_queue_pop_head (&waiting);
      g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
      const char *name;

      g_ptr_array_insert (paths, 0, path);
      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        g_queue_push_tail (&waiting, g_build_filename (path, name, NULL));
    }

  return paths;
}

void
store_add_tests (const char *group, void (*test) (const StoreKind *kind))
{
  for (const StoreKind *kind = store_kinds; kind->name != NULL; kind++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", group, kind->name);

      g_test_add_data_func (path, kind, (GTestDataFunc) test);
    }
}

gboolean
store_try (const StoreKind *kind, GObject *store, int mark, GError **error)
{
  g_autofree char *text = g_strdup_printf (MARK "%d", mark);

  return kind->save (store, text, error);
}

void
store_save (const StoreKind *kind, GObject *store, int mark)
{
  g_autoptr (GError) error = NULL;

  store_try (kind, store, mark, &error);
  g_assert_no_error (error);
}

int
store_read (const StoreKind *kind)
{
  g_autoptr (GObject) store = kind->open ();
  g_autofree char *text = kind->dup_text (store);

  if (text == NULL || !g_str_has_prefix (text, MARK))
    return 0;

  return (int) g_ascii_strtoll (text + strlen (MARK), NULL, 10);
}

GPtrArray *
store_list_files (void)
{
  GPtrArray *paths = list_everything ();

  for (guint i = paths->len; i > 0; i--)
    if (!g_file_test (paths->pdata[i - 1], G_FILE_TEST_IS_REGULAR))
      g_ptr_array_remove_index (paths, i - 1);

  return paths;
}

guint
store_count_files_with (const char *part)
{
  g_autoptr (GPtrArray) paths = store_list_files ();
  guint count = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;

      /* A file that is being written is about to go. */
      if (strstr (paths->pdata[i], "/" MUSTER_TEMPORARY_PREFIX) == NULL)
        text = sample_read_path (paths->pdata[i]);
      count += text != NULL && strstr (text, part) != NULL;
    }

  return count;
}

void
store_remove_folder (void)
{
  g_autoptr (GPtrArray) paths = list_everything ();

  for (guint i = 0; i < paths->len; i++)
    g_assert_no_errno (g_remove (paths->pdata[i]));
}

const StoreKind *
store_get_kind (const char *name)
{
  const StoreKind *kind = store_kinds;

  while (!g_str_equal (kind->name, name))
    kind++;

  return kind;
}
