#include "benchmark.h"

#include "core/muster-roster.h"
#include "core/muster-text.h"
#include "games/muster-registry.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define SEED 1066
#define PURCHASES_TRIED 60

static char *scratch;
static gboolean missed;

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
try_purchase (MusterArmyData *army, GRand *rand, gboolean regardless)
{
  guint index = (guint) g_rand_int_range (rand, 0, (int) army->list->slots->len);
  MusterSlotKind kind = muster_list_get_slot (army->list, index)->kind;
  g_auto (MusterRoster) roster = { 0 };
  g_autofree int *larger = NULL;

  if (kind != MUSTER_SLOT_BONUS && kind != MUSTER_SLOT_TERRAIN)
    return;

  muster_roster_init (&roster, army->list, army->purchases, army->rules);
  larger = g_memdup2 (army->purchases, army->list->slots->len * sizeof (int));
  larger[index]++;
  if (regardless || (muster_roster_get_room (&roster, index) > 0 &&
                     muster_roster_try (&roster, larger, army->budget) != MUSTER_FIT_NO))
    army->purchases[index]++;
}

GArray *
benchmark_samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
benchmark_samples_add (GArray *samples, double sample)
{
  g_array_append_val (samples, sample);
}

double
benchmark_percentile (GArray *samples, double percent)
{
  guint rank = 1;

  g_assert (samples->len > 0);

  g_array_sort (samples, compare_samples);
  while (rank < samples->len && rank * 100.0 < percent * samples->len)
    rank++;

  return g_array_index (samples, double, rank - 1);
}

double
benchmark_median (GArray *samples)
{
  return benchmark_percentile (samples, 50);
}

double
benchmark_now (void)
{
  return (double) g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

void
benchmark_note (const char *what, double figure, const char *unit)
{
  g_print ("%s: %.4g %s\n", what, figure, unit);
}

void
benchmark_report (const char *what, double figure, double target, const char *unit)
{
  gboolean met = figure <= target;

  g_print ("%s: %.4g %s (at most %g: %s)\n", what, figure, unit, target, met ? "met" : "MISSED");
  missed |= !met;
}

const char *
benchmark_init (void)
{
  g_autoptr (GError) error = NULL;

  scratch = g_dir_make_tmp ("muster-benchmark-XXXXXX", &error);
  g_assert_no_error (error);
  g_setenv ("XDG_DATA_HOME", scratch, TRUE);
  g_setenv ("XDG_CONFIG_HOME", scratch, TRUE);
  muster_init ();

  return scratch;
}

int
benchmark_finish (void)
{
  remove_tree (scratch);
  g_clear_pointer (&scratch, g_free);

  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

MusterArmyData *
benchmark_new_army (MusterList *list, GRand *rand)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  MusterArmyData *army = muster_army_data_new (list, rules);

  for (guint i = 0; i < PURCHASES_TRIED; i++)
    try_purchase (army, rand, FALSE);
  if (g_rand_boolean (rand))
    try_purchase (army, rand, TRUE);

  return army;
}

void
benchmark_fill_folder_from (const char *folder, guint n_armies, const GPtrArray *lists)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  g_assert (lists->len > 0);
  g_mkdir_with_parents (folder, 0700);
  for (guint i = 0; i < n_armies; i++)
    {
      g_autoptr (MusterArmyData) army = benchmark_new_army (lists->pdata[i % lists->len], rand);
      g_autofree char *name = g_strdup_printf ("%s %u", army->name, i);
      g_autofree char *path = g_strdup_printf ("%s/army-%05u.json", folder, i);
      g_autoptr (GBytes) contents = NULL;
      g_autoptr (GError) error = NULL;

      muster_text_assign (&army->name, name);
      contents = muster_army_file_format (army, &error);
      g_assert_no_error (error);

      /* Saving would wait for the disk after every file. */
      g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                                (gssize) g_bytes_get_size (contents), G_FILE_SET_CONTENTS_NONE,
                                0600, &error);
      g_assert_no_error (error);
    }
}

void
benchmark_fill_folder (const char *folder, guint n_armies)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  /* A scenario is played, and no army on it is kept. */
  for (guint i = lists->len; i > 0; i--)
    if (((const MusterList *) lists->pdata[i - 1])->game->has_scenarios)
      g_ptr_array_remove_index (lists, i - 1);

  benchmark_fill_folder_from (folder, n_armies, lists);
}

double
benchmark_time_process (const char *const *argv, int max_status)
{
  g_autoptr (GError) error = NULL;
  double start = benchmark_now ();
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);

  g_assert_no_error (error);
  g_subprocess_wait (process, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), <=, max_status);

  return benchmark_now () - start;
}

void
benchmark_use_desktop_font (void)
{
  g_autofree char *folder = g_build_filename (scratch, "gtk-4.0", NULL);
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      !g_file_set_contents (path, "[Settings]\ngtk-font-name=Cantarell 11\n", -1, NULL))
    g_error ("Could not write %s", path);
}
