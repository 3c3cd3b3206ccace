#include "stores.h"

#include "storage/muster-litter.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* For each of the seven kinds. */
#define N_KILLS 30
#define SEED 1066

/* Tells @fd of each mark once it has been saved. */
static G_NORETURN void
save_until_killed (const StoreKind *kind, int mark, int fd)
{
  GObject *store = kind->open ();

  do
    store_save (kind, store, ++mark);
  while (write (fd, &mark, sizeof mark) == sizeof mark);

  _exit (1);
}

/* Returns the last mark that the saver acknowledged. Forking is safe because this process only
 * reads, and so has no threads. */
static int
kill_saver (const StoreKind *kind, int mark, double moment)
{
  gint64 start = g_get_monotonic_time ();
  int ends[2];
  int status;
  pid_t saver;

  g_assert_no_errno (pipe (ends));
  saver = fork ();
  g_assert_no_errno (saver);
  close (ends[saver == 0 ? 0 : 1]);
  if (saver == 0)
    save_until_killed (kind, mark, ends[1]);

  g_assert_cmpint (read (ends[0], &mark, sizeof mark), ==, sizeof mark);
  /* The moment is a share of the time that the first save took, so that it suits any disk. */
  g_usleep ((gulong) (moment * (double) (g_get_monotonic_time () - start)));
  g_assert_no_errno (kill (saver, SIGKILL));
  g_assert_no_errno (waitpid (saver, &status, 0));
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  while (read (ends[0], &mark, sizeof mark) > 0)
    continue;
  close (ends[0]);

  return mark;
}

static guint
count_files (gboolean hidden)
{
  g_autoptr (GPtrArray) paths = store_list_files ();
  guint count = 0;

  for (guint i = 0; i < paths->len; i++)
    count += (strrchr (paths->pdata[i], '/')[1] == '.') == hidden;

  return count;
}

static void
test_kill (const StoreKind *kind)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED + (guint32) (kind - store_kinds));
  int found = 0;

  for (int i = 0; i < N_KILLS; i++)
    {
      int acknowledged = kill_saver (kind, found, g_rand_double (rand));

      found = store_read (kind);
      g_assert_cmpint (found, >=, acknowledged);
      g_assert_cmpint (found, <=, acknowledged + 1);
      g_assert_cmpuint (count_files (FALSE), ==, 1);
    }
  g_test_message ("%d saves, and %u kills in the middle of a write", found, count_files (TRUE));

  muster_litter_sweep (g_get_real_time () / G_USEC_PER_SEC + 2 * MUSTER_LITTER_SECONDS);
  g_assert_cmpuint (count_files (TRUE), ==, 0);
  g_assert_cmpint (store_read (kind), ==, found);
}

static void
test_write_in_progress (void)
{
  g_autofree char *path = sample_write ("armies/.muster-AbC123", "{", -1);

  muster_litter_sweep (g_get_real_time () / G_USEC_PER_SEC);
  sample_assert_file_holds (path, "{");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  store_add_tests ("kill", test_kill);
  g_test_add_func ("/litter/write-in-progress", test_write_in_progress);

  return g_test_run ();
}
