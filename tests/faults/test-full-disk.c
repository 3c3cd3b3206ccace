#include "disk.h"
#include "stores.h"

#include "storage/muster-library.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>

/* Its file is some bytes longer than that of the mark 1. */
#define LONG_MARK 1000000

/* Unlike a real disk, this cuts a write short at any byte, and works on every system. */
static void
leave_room (rlim_t bytes)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static char *
read_only_file (void)
{
  g_autoptr (GPtrArray) paths = store_list_files ();

  g_assert_cmpuint (paths->len, ==, 1);

  return sample_read_path (paths->pdata[0]);
}

static void
fail_to_save (const StoreKind *kind, GObject *store, gsize room, const char *old)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *found = NULL;
  gboolean saved;

  leave_room (room);
  saved = store_try (kind, store, LONG_MARK, &error);
  leave_room (RLIM_INFINITY);

  g_assert_false (saved);
  assert_contains (error->message, g_strerror (EFBIG));
  g_assert_null (strstr (error->message, ".muster-"));
  found = read_only_file ();
  g_assert_cmpstr (found, ==, old);
}

static void
test_full_disk (const StoreKind *kind)
{
  g_autoptr (GObject) store = kind->open ();
  g_autofree char *old = NULL;

  store_save (kind, store, 1);
  old = read_only_file ();
  fail_to_save (kind, store, 0, old);
  fail_to_save (kind, store, strlen (old) / 2, old);
  fail_to_save (kind, store, strlen (old) + 3, old);

  store_save (kind, store, LONG_MARK);
  g_free (read_only_file ());
  g_assert_cmpint (store_read (kind), ==, LONG_MARK);
}

static void
test_no_space (const StoreKind *kind)
{
  g_autoptr (GObject) store = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GError) error = NULL;
  int mark = 1;

  if (!disk_mount ())
    return;

  store = kind->open ();
  store_save (kind, store, mark);
  disk_fill ();

  /* A battle goes on to the end of its file's last block. */
  while (store_try (kind, store, mark + 1, &error))
    mark++;
  paths = store_list_files ();
  g_assert_cmpuint (paths->len, ==, 1);
  assert_contains (error->message, g_strerror (ENOSPC));
  g_assert_cmpint (store_read (kind), ==, mark);

  /* An army's file is named by the view that shows the cause. */
  if (!g_str_equal (kind->name, "army"))
    assert_contains (error->message, (const char *) paths->pdata[0]);

  disk_make_room ();
  store_save (kind, store, LONG_MARK);
  g_assert_cmpint (store_read (kind), ==, LONG_MARK);
  disk_unmount ();
}

static void
test_army_tries_again (void)
{
  const StoreKind *kind = store_get_kind ("army");
  g_autoptr (GObject) library = kind->open ();
  g_autoptr (MusterEntry) entry = NULL;

  leave_room (0);
  store_try (kind, library, 1, NULL);
  leave_room (RLIM_INFINITY);
  entry = g_list_model_get_item (muster_library_get_entries (MUSTER_LIBRARY (library)), 0);
  g_assert_nonnull (muster_entry_get_save_problem (entry));

  spin_until (muster_entry_get_save_problem (entry) == NULL);
  g_assert_cmpint (store_read (kind), ==, 1);
}

static void
test_player_is_saved_on_quitting (void)
{
  const StoreKind *kind = store_get_kind ("player");
  g_autoptr (GObject) player = kind->open ();
  g_autoptr (MusterLibrary) library = muster_library_new (MUSTER_PLAYER (player));

  leave_room (0);
  store_try (kind, player, 1, NULL);
  leave_room (RLIM_INFINITY);
  g_assert_cmpint (store_read (kind), ==, 0);

  muster_library_flush (library);
  g_assert_cmpint (store_read (kind), ==, 1);
}

int
main (int argc, char **argv)
{
  disk_init ();
  test_init (&argc, &argv);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  store_add_tests ("full-disk", test_full_disk);
  store_add_tests ("no-space", test_no_space);
  g_test_add_func ("/room-again/army", test_army_tries_again);
  g_test_add_func ("/room-again/player", test_player_is_saved_on_quitting);

  return g_test_run ();
}
