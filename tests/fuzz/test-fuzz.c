/* Each of the fuzzer's targets on its seeds, on all that it has ever found, and on a few seeded
 * changes to them. */

#include "fuzz.h"
#include "support.h"

#define SEED 20031994
#define N_RUNS 200
#define N_THOROUGH_RUNS 10000
#define MAX_MUTATIONS 3

static gssize
pick (GRand *rand, gsize size)
{
  return g_rand_int_range (rand, 0, (gint32) size + 1);
}

/* Each line of libFuzzer's dictionary is a word in quotation marks, with escapes as in C. */
static GPtrArray *
load_words (const FuzzTarget *target)
{
  g_autofree char *path = g_strdup_printf ("fuzz/dictionaries/%s.dict", target->name);
  g_autoptr (GBytes) contents = fuzz_load (path);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (contents, NULL), "\n", -1);
  GPtrArray *words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (char **line = lines; *line != NULL; line++)
    if (**line == '"')
      {
        GString *word = g_string_new (NULL);

        for (const char *c = *line + 1; c[1] != '\0'; c++)
          if (g_str_has_prefix (c, "\\x"))
            {
              g_string_append_c (
                  word, (char) (g_ascii_xdigit_value (c[2]) * 16 + g_ascii_xdigit_value (c[3])));
              c += 3;
            }
          else if (*c != '\\')
            g_string_append_c (word, *c);
          else
            g_string_append_c (word, *++c);
        g_ptr_array_add (words, g_string_free_to_bytes (word));
      }

  return words;
}

static void
mutate (GRand *rand, GString *text, GBytes *other, GBytes *word)
{
  gssize place = pick (rand, text->len);
  gsize size;
  const char *data = g_bytes_get_data (other, &size);
  gssize start = pick (rand, size);

  if (pick (rand, 3) > 0 && fuzz_mutate_json (rand, text, other))
    return;

  switch (pick (rand, 3))
    {
    case 0:
      g_string_erase (text, place, pick (rand, MIN (text->len - (gsize) place, 30)));
      break;
    case 1:
      g_string_insert_len (text, place, g_bytes_get_data (word, NULL),
                           (gssize) g_bytes_get_size (word));
      break;
    case 2:
      if ((gsize) place < text->len)
        text->str[place] ^= (char) (1 << pick (rand, 2));
      break;
    default:
      g_string_insert_len (text, place, data + start, pick (rand, size - (gsize) start));
    }
}

static void
test_target (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) inputs = fuzz_begin (target);
  g_autoptr (GPtrArray) words = load_words (target);
  g_autofree char *findings = g_strconcat (target->name, "-*", NULL);
  guint n_runs = g_test_thorough () ? N_THOROUGH_RUNS : N_RUNS;
  guint n_seeds = inputs->len;
  guint n_taken = 0;

  fuzz_add_files (inputs, "fuzz/findings", findings);
  for (guint i = 0; i < inputs->len; i++)
    if (!target->run (inputs->pdata[i]) && i < n_seeds)
      g_error ("The reader refuses seed %u", i);

  for (guint i = 0; i < n_runs; i++)
    {
      GBytes *original = inputs->pdata[pick (rand, inputs->len - 1)];
      GString *text = g_string_new_len (g_bytes_get_data (original, NULL),
                                        (gssize) g_bytes_get_size (original));
      g_autoptr (GBytes) input = NULL;

      for (gssize n = pick (rand, MAX_MUTATIONS - 1); n >= 0; n--)
        {
          GBytes *other = inputs->pdata[pick (rand, inputs->len - 1)];

          mutate (rand, text, other, words->pdata[pick (rand, words->len - 1)]);
        }
      input = g_string_free_to_bytes (text);
      n_taken += (guint) target->run (input);
    }

  /* Otherwise the changes would test only the first of the reader's checks. */
  g_test_message ("The reader took %u of %u", n_taken, n_runs);
  g_assert_cmpuint (n_taken, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const FuzzTarget *const *target = fuzz_targets; *target != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", (*target)->name, NULL);

      g_test_add_data_func (path, *target, test_target);
    }

  return g_test_run ();
}
