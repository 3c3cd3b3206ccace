/* libFuzzer's way in to the targets. build-aux/fuzz runs it as
 * “fuzzer --target=NAME [FLAG…] CORPUS”, with a data folder of its own. */

#include "fuzz.h"

#include "games/muster-registry.h"

#include <stdint.h>

#define TARGET_FLAG "--target="
#define N_KEPT 512

int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);

static const FuzzTarget *target;
static GPtrArray *seeds;
static GBytes *taken[N_KEPT]; /* the latest inputs that the reader took */
static guint n_taken;

static void
plant_seeds (const char *corpus)
{
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);

      g_assert_true (g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL),
                                          (gssize) g_bytes_get_size (seeds->pdata[i]), NULL));
    }
}

static void
print_count (void)
{
  g_printerr ("stat::inputs_taken_by_reader:   %u\n", n_taken);
}

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  const char *flag = *argc > 1 && g_str_has_prefix ((*argv)[1], TARGET_FLAG) ? (*argv)[1] : NULL;
  const char *last = (*argv)[*argc - 1];

  for (const FuzzTarget *const *each = fuzz_targets; flag != NULL && *each != NULL; each++)
    if (g_str_equal ((*each)->name, flag + strlen (TARGET_FLAG)))
      target = *each;
  if (target == NULL || g_getenv ("XDG_DATA_HOME") == NULL)
    g_error ("Use build-aux/fuzz, with the name of a target");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  muster_init ();
  seeds = fuzz_begin (target);
  if (g_file_test (last, G_FILE_TEST_IS_DIR))
    plant_seeds (last);

  return atexit (print_count);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  if (target->run (input))
    {
      GBytes **place = &taken[n_taken++ % N_KEPT];

      g_clear_pointer (place, g_bytes_unref);
      *place = g_steal_pointer (&input);
    }

  return 0;
}

/* Each way of being refused earns an input a place in the corpus, which soon holds little else. So
 * half of the changes start from a sound input instead. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GBytes *other = seeds->pdata[g_rand_int_range (rand, 0, (int) seeds->len)];
  GBytes *sound = taken[g_rand_int_range (rand, 0, (int) CLAMP (n_taken, 1, N_KEPT))];
  g_autoptr (GString) text = NULL;

  if (sound != NULL && g_bytes_get_size (sound) <= max_size && g_rand_boolean (rand))
    {
      size = g_bytes_get_size (sound);
      memcpy (data, g_bytes_get_data (sound, NULL), size);
    }

  text = g_string_new_len ((const char *) data, (gssize) size);
  if (seed % 4 == 0 || !fuzz_mutate_json (rand, text, other) || text->len > max_size)
    return LLVMFuzzerMutate (data, size, max_size);

  memcpy (data, text->str, text->len);

  return text->len;
}
