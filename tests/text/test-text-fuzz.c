/* A short, seeded run of the fuzzer's target. */

#include "fuzz-text.h"
#include "text-support.h"

#define SEED 20031994
#define N_RUNS 2500
#define MAX_MUTATIONS 8

static const char *const corpus[] = {
  "cells.txt", "entry.txt",   "scenario.txt",      "sheet.txt",    "submission.txt",
  "web.txt",   "impetus.txt", "impetus-sheet.txt", "medieval.txt",
};

static const char *const words[] = {
  "\n",          "\t",    ",",   "\"",         "(",      ")",        "*",
  "#",           "+",     "-",   "999",        "0",      "or",       "é",
  "†",           "\xff",  "CR",  "Core:",      "Bonus:", "Max",      "2 GR",
  "HC",          "5[1]0", "(d)", ":",          "Key",    "\nOR\n",   "\n1 veteran\n",
  "99999999999", "VBU",   "(*)", " out, in: ", " and ",  "\nSide: ",
};

static gssize
pick (GRand *rand, gsize size)
{
  return g_rand_int_range (rand, 0, (gint32) size + 1);
}

static void
mutate (GRand *rand, GString *text, const char *other)
{
  gssize place = pick (rand, text->len);
  gssize start = pick (rand, strlen (other));

  switch (g_rand_int_range (rand, 0, 3))
    {
    case 0:
      g_string_erase (text, place, pick (rand, MIN (text->len - (gsize) place, 30)));
      break;
    case 1:
      g_string_insert (text, place, words[pick (rand, G_N_ELEMENTS (words) - 1)]);
      break;
    default:
      g_string_insert_len (text, place, other + start, pick (rand, strlen (other + start)));
    }
}

static void
test_mutations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (corpus); i++)
    g_ptr_array_add (texts, text_load (corpus[i]));

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autoptr (GString) text = g_string_new (texts->pdata[i % texts->len]);

      for (gssize n = pick (rand, MAX_MUTATIONS); n > 0; n--)
        mutate (rand, text, texts->pdata[pick (rand, texts->len - 1)]);
      g_assert_cmpint (LLVMFuzzerTestOneInput ((const uint8_t *) text->str, text->len), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/mutations", test_mutations);

  return g_test_run ();
}
