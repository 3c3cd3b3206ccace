#include "fuzz.h"

#include "share/muster-wire.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"

#define LISTS_PER_GAME 3

const FuzzTarget *const fuzz_targets[] = {
  &fuzz_army, &fuzz_list, &fuzz_pack, &fuzz_event, &fuzz_battle,
  &fuzz_code, &fuzz_pdf,  &fuzz_text, NULL,
};

static gboolean ignores_digests;

/* The linker's --wrap sends Muster's calls to the second. */
guint32 real_digest (const char *text, gsize length) __asm__("__real_muster_wire_digest");
guint32 wrap_digest (const char *text, gsize length) __asm__("__wrap_muster_wire_digest");

guint32
wrap_digest (const char *text, gsize length)
{
  return ignores_digests ? 0 : real_digest (text, length);
}

GPtrArray *
fuzz_begin (const FuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  /* The desk would give each PDF to pdftotext, which is not Muster's to test. */
  g_setenv ("PATH", g_get_user_data_dir (), TRUE);
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  ignores_digests = target->ignores_digests;
  target->add_seeds (seeds);

  return seeds;
}

GBytes *
fuzz_load (const char *path)
{
  g_autofree char *whole = g_build_filename (TESTS_FOLDER, path, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *contents = muster_file_read (whole, &error);

  g_assert_no_error (error);

  return contents;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
fuzz_add_files (GPtrArray *seeds, const char *folder, const char *pattern)
{
  g_autofree char *whole = g_build_filename (TESTS_FOLDER, folder, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (whole, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_pattern_match_simple (pattern, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_ptr_array_sort (paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (seeds, fuzz_load (paths->pdata[i]));
}

static MusterArmyData *
new_army (MusterList *list)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  MusterArmyData *army = muster_army_data_new (list, rules);

  for (guint i = 0; i < list->slots->len; i += 2)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_BONUS)
      army->purchases[i] = 1;

  return army;
}

GPtrArray *
fuzz_collect_armies (void)
{
  GPtrArray *armies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  g_autoptr (GBytes) deck = fuzz_load ("data/deck-v1.json");

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (*game);

      for (guint i = 0; i < lists->len; i += lists->len / LISTS_PER_GAME + 1)
        g_ptr_array_add (armies, new_army (lists->pdata[i]));
    }
  g_ptr_array_add (armies, muster_army_file_parse (deck, NULL));

  return armies;
}
