#include "print/muster-glyph.h"
#include "storage/muster-catalogue.h"
#include "support.h"

static void
test_lists_are_whole (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  g_assert_cmpuint (lists->len, >=, 41);
  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];

      g_assert_true (muster_catalogue_lookup (list->id) == list);
      g_assert_cmpstr (list->source_name, !=, "");
      for (guint j = 0; j < list->slots->len; j++)
        g_assert_true (
            muster_glyph_exists (muster_slot_get_glyph (muster_list_get_slot (list, j))));
    }
}

/* A list that games.gresource.xml does not name would be left out without a word. */
static void
test_every_file_is_built_in (void)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *path =
          g_test_build_filename (G_TEST_DIST, "..", "data", "games", (*game)->id, "lists", NULL);
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
      g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (*game);
      guint n_files = 0;

      for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
        n_files += g_str_has_suffix (name, ".json");
      g_assert_cmpuint (lists->len, ==, n_files);
    }
}

static void
test_types_have_glyphs (void)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    for (const MusterType *type = (*game)->troop_types; type->id != NULL; type++)
      g_assert_true (muster_glyph_exists (type->glyph));
}

static void
test_missing_member_is_named (void)
{
  if (g_test_subprocess ())
    {
      MusterGame game = *muster_games_get_all ()[0];

      game.extras = NULL;
      muster_games_register ((const MusterGame *const[]){ &game, NULL });
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*has no extras*");
}

static void
test_unknown_lists (void)
{
  g_assert_null (muster_catalogue_lookup (""));
  g_assert_null (muster_catalogue_lookup ("armati"));
  g_assert_null (muster_catalogue_lookup ("armati/atlantis"));
  g_assert_null (muster_catalogue_lookup ("armati/../rules"));
}

static void
test_examples_are_legal (void)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      const MusterRuleBook *book = muster_catalogue_get_rules (*game);
      g_autoptr (MusterRuleValues) rules = muster_rule_values_new (book);
      g_autoptr (MusterArmyData) army = NULL;
      g_autoptr (MusterVerdict) verdict = NULL;

      g_assert_cmpuint (g_hash_table_size (book->by_id), ==, book->n_rules);
      if ((*game)->has_scenarios || (*game)->has_collections)
        continue;

      army = muster_catalogue_new_example (*game, rules);
      verdict = muster_verdict_new (army, rules);
      g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
      g_assert_cmpint (verdict->roster.spent, ==, army->budget);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/catalogue/lists-are-whole", test_lists_are_whole);
  g_test_add_func ("/catalogue/every-file-is-built-in", test_every_file_is_built_in);
  g_test_add_func ("/catalogue/types-have-glyphs", test_types_have_glyphs);
  g_test_add_func ("/catalogue/missing-member-is-named", test_missing_member_is_named);
  g_test_add_func ("/catalogue/unknown-lists", test_unknown_lists);
  g_test_add_func ("/catalogue/examples-are-legal", test_examples_are_legal);

  return g_test_run ();
}
